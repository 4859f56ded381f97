"""`verbspace serve`: gunicorn, beside the first build if one is due."""

import os
from collections.abc import Iterator
from contextlib import suppress
from shlex import quote
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote as escape

from typer import BadParameter, Option

from verbspace.cli.first_build import start_if_due
from verbspace.shipped import recipe_fingerprint

if TYPE_CHECKING:
    from verbspace.store.release import Release

# Workers already fill the cores, and OpenMP threads in a parent hang the searches of its forks.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
PORT = 8000


def _port(given: str | int) -> int:
    text = str(given).strip()
    if text.startswith("tcp://"):  # Kubernetes sets it so, for a Service that is named verbspace
        return PORT
    if not (text.isdecimal() and int(text) <= 65535):
        raise BadParameter(f"'{given}' is not a number from 0 to 65535.")
    return int(text)


def serve(
    host: Annotated[str, Option(envvar="VERBSPACE_HOST")] = "127.0.0.1",
    port: Annotated[int, Option(envvar="VERBSPACE_PORT", parser=_port, metavar="PORT")] = PORT,
    workers: Annotated[int, Option(envvar="VERBSPACE_WORKERS", min=1)] = min(
        os.cpu_count() or 1, 4
    ),
) -> None:
    """Serve every model. If there is none, build the default ones and serve each when ready."""
    inherited = dict(os.environ)
    os.environ.update(ONE_THREAD)  # numpy and FAISS read these once, when they are imported
    from verbspace.api.server import gunicorn
    from verbspace.api.settings import Settings
    from verbspace.store.home import Home

    settings = Settings.from_environment()
    gunicorn.listen(host, port).close()  # a busy port should not cost a whole build to find
    _builder = start_if_due(Home(settings.home), inherited)
    from verbspace.api.app import create_app

    gunicorn.log_as_json()
    app = create_app(settings)
    state = app.extensions["verbspace"]
    for release in state.registry.releases.values():
        release.model.load()
    listener = gunicorn.listen(host, port)
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    hello = "\n".join(greeting(address, state.registry.releases, bool(settings.api_keys)))
    if awaited := state.registry.awaited:
        hello += f"\nStill being built, and served when ready: {', '.join(awaited)}."

    def greet() -> None:
        with suppress(OSError):  # the log's disk may be full
            print(hello, flush=True)

    gunicorn.run(app, listener, workers, greet, state.start_worker)


def greeting(address: str, releases: dict[str, "Release"], keyed: bool) -> Iterator[str]:
    yield f"verbspace is at {address} (explorer: /, API reference: /docs). Try:"
    curl = "curl -H 'X-API-Key: YOUR_KEY'" if keyed else "curl"
    for name, release in releases.items():
        model, words = release.model, release.model.space.vocabulary.words
        verb = model.language.sample_verb
        word = verb if verb in words else words[0]
        typed = word if word.isalnum() else escape(word)
        paths = [f"neighbours?word={typed}"]
        paths += [
            f"classify/{classifier}?word={typed}"
            for classifier in list(model.classifiers)[:1]
            if not model.roles
        ]
        if model.roles and verb in model.roles.tables.verbs:
            paths.append(f"verb?word={verb}")
        yield from (f"  {curl} {quote(f'{address}/v1/{name}/{path}')}" for path in paths)
    if outdated := " ".join(name for name, release in releases.items() if _is_outdated(release)):
        yield f"Older than their recipes: {outdated}. To update them: verbspace build {outdated}"


def _is_outdated(release: "Release") -> bool:
    """Whether it is a default model whose recipe, word lists or tables have changed since."""
    built_from = release.manifest.get("default_recipe")
    default = built_from is not None and release.name == release.manifest["language"]
    return default and built_from != recipe_fingerprint(release.name)
