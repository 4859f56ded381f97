"""The default models, built beside the first server so that each is served once it is ready."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from verbspace.cli.build import build
from verbspace.cli.home import chosen_home

if TYPE_CHECKING:
    from verbspace.store.home import Home

POLL_SECONDS = 0.1


def start_if_due(home: "Home", environment: dict[str, str]) -> "subprocess.Popen[bytes] | None":
    """Returns once there is a model to serve. The build stops when its process is dropped."""
    from verbspace.store.first_build import FirstBuild

    if not FirstBuild(home).is_due():
        return None
    # In another process, so that the server keeps none of the build's memory or threads.
    command = [sys.executable, "-m", "verbspace", "first-build"]
    builder = subprocess.Popen(command, env=environment, stdin=subprocess.PIPE)
    if not home.pointers():
        for module in ("verbspace.api.app", "spacy"):  # the server needs them next
            import_module(module)
    while not home.pointers():
        with suppress(subprocess.TimeoutExpired):
            if builder.wait(POLL_SECONDS) and not home.pointers():
                sys.exit(1)  # the build has said why
    return builder


def first_build() -> None:
    """Build the default models that are still missing, for as long as standard input is open."""
    from verbspace.store.first_build import FirstBuild

    def end_with_the_server() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(1)  # a build that is killed spoils nothing

    threading.Thread(target=end_with_the_server, daemon=True).start()
    os.nice(5)  # queries come first
    with FirstBuild(chosen_home()).under_way() as missing:
        if missing:
            build(missing)
