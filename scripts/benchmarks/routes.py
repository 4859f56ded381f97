"""Every route on its own, and memory under a mix of them."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from benchmarks.harness import Call, get, heading, post, row
from benchmarks.serving import FREQUENT, chance, example_pairs, sample, verbspace
from verbspace.readers.corpus import Corpus
from verbspace.semantics.model import Model
from verbspace.semantics.roles.typicality import typicality

TEXT_CHARACTERS, TEXTS_TIMED = 20_000, 15
BY_VERB = ("roles/features", "roles/fillers", "roles/frames", "roles/examples")

Texts = dict[str, list[str]]
"""For each model, passages of prose. Caches would flatter a text that repeats."""


def passages(name: str, model: Model, folder: Path) -> list[str]:
    """From the starts of the corpus files whose names begin with the model's."""
    corpus = Corpus(sorted(folder.glob(f"{name}*")), model.language)
    found = []
    for path in corpus.files:
        text = "\n\n".join(islice(chain.from_iterable(corpus.documents(path)), 5000))
        starts = range(0, len(text) - TEXT_CHARACTERS, TEXT_CHARACTERS)
        found += [text[start : start + TEXT_CHARACTERS] for start in starts]
    return chance.sample(found, min(TEXTS_TIMED, len(found)))


def single_word_routes(model: Model) -> Iterator[tuple[str, list[str], dict[str, object]]]:
    """Each route with words that it can answer, and its other parameters."""
    words, verbs = sample(model.space, 10_000), sample(model.space, 10_000, pos="VERB")
    yield "neighbours", words, {}
    yield "neighbours", words, {"lemmas": "true"}
    yield "neighbours", words, {"pos": "ADV"}
    yield "neighbours", words, {"exclude": "antonym"}
    yield "vector", words, {}
    for classifier in model.classifiers:
        yield f"classify/{classifier}", verbs, {}
        yield f"classify/{classifier}", verbs, {"use_dictionary": "false"}
    for name, relation in list(model.relations.items())[::2]:
        yield (
            f"relations/{name}",
            verbs if relation.partners else chance.choices(list(relation.words), k=len(words)),
            {},
        )
    if model.roles:
        nouns = sample(model.space, 10_000, FREQUENT, "NOUN")
        yield "roles/of", nouns, {}
        tables = model.roles.tables
        known = chance.choices(list(tables.verbs), k=10_000)
        yield "roles/fit", nouns, {"verb": model.language.sample_verb, "role": "patient"}
        yield "roles/fillers", known, {"role": "patient"}
        yield "roles/frames", known, {}
        yield "roles/examples", known, {}
        yield "verb", known, {}
        if tables.features:
            yield "roles/features", known, {"role": "patient"}
            sampled = sample(model.space, 10_000, FREQUENT, "ADJ")
            judged = typicality(model.space, tables, "arrest", "patient", sampled)
            known = [found["word"] for found in judged if isinstance(found, dict)]  # no numerals
            adjectives = chance.choices(known, k=10_000)
            yield "roles/typicality", adjectives, {"verb": "arrest", "role": "patient"}


def route_calls(
    name: str, route: str, words: list[str], options: dict[str, object]
) -> tuple[list[Call], Call]:
    one = "verb" if route in BY_VERB else "word"
    singles = [get(f"{name}/{route}", **{one: word}, **options) for word in words]
    return singles, post(f"{name}/{route}", **{f"{one}s": words}, **options)


def costly_calls(name: str, model: Model, texts: list[str]) -> Iterator[tuple[str, list[Call]]]:
    space = model.space
    yield (
        "unknown word, with suggestions",
        [get(f"{name}/neighbours", word=f"{w}{w[-1]}ъ") for w in sample(space, 50)],
    )
    yield (
        "`auto`, 50 examples and 10 words",
        [
            post(f"{name}/analogy", examples=example_pairs(space), words=sample(space, 10))
            for _ in range(20)
        ],
    )
    yield (
        "`auto`, 4 examples and 1 word",
        [
            post(f"{name}/analogy", examples=example_pairs(space, 4), words=sample(space, 1))
            for _ in range(30)
        ],
    )
    yield (
        "antonym of an unlisted word",
        [get(f"{name}/relations/antonym", word=word) for word in sample(space, 30)],
    )
    yield (
        "nearest, 3 words",
        [
            post(f"{name}/nearest", positive=sample(space, 2), negative=sample(space, 1))
            for _ in range(30)
        ],
    )
    yield (
        "neighbours, 1,000 candidates",
        [
            post(f"{name}/neighbours", words=sample(space, 1), candidates=sample(space, 1000))
            for _ in range(10)
        ],
    )
    yield (
        "odd-one-out, 5 words",
        [post(f"{name}/odd-one-out", words=sample(space, 5)) for _ in range(30)],
    )
    yield (
        "words, by prefix",
        [get(f"{name}/words", prefix=word[:2], limit=10) for word in sample(space, 30)],
    )
    classes = [sample(space, 150, FREQUENT) for _ in range(10)]
    labelled = [
        {label: list(dict.fromkeys(words))[i::3] for i, label in enumerate("abc")}
        for words in classes
    ]
    yield (
        "POST classify, 150 examples",
        [post(f"{name}/classify", examples=e, words=sample(space, 100)) for e in labelled],
    )
    yield "discover", [get(f"{name}/discover/{next(iter(model.classifiers))}")] * 10
    for layer in model.layers()[-1:] if texts else ():
        yield (
            f"annotate {layer}, {TEXT_CHARACTERS:,} characters",
            [post(f"{name}/annotate", text=text, layer=layer) for text in texts],
        )


def every_route(models: dict[str, Model], texts: Texts, seconds: int) -> None:
    with verbspace() as server:
        heading("Model", "Route", "GET, requests/s", "POST of 10,000, ms")
        for name, model in models.items():
            for route, words, options in single_word_routes(model):
                singles, batch = route_calls(name, route, words, options)
                title = " ".join(
                    [route, *(f"{k}={v}" for k, v in options.items() if k not in ("verb", "role"))]
                )
                row(
                    name,
                    title,
                    server.rate(singles, max(seconds // 2, 1)),
                    server.milliseconds([batch]),
                )
        heading("Model", "Request", "Median, ms")
        for name, model in models.items():
            for title, calls in costly_calls(name, model, texts.get(name, [])):
                row(name, title, f"{server.milliseconds(calls):.1f}")


def mixed_calls(models: dict[str, Model], texts: Texts) -> list[Call]:
    calls = []
    for name, model in models.items():
        for route, words, options in single_word_routes(model):
            calls += route_calls(name, route, words[:2000], options)[0]
            calls += [
                route_calls(name, route, words[i : i + 100], options)[1]
                for i in range(0, 1000, 100)
            ]
        calls += [
            call
            for _, costly in list(costly_calls(name, model, texts.get(name, [])))[1:]
            for call in costly
        ]
    chance.shuffle(calls)
    return calls


def memory(models: dict[str, Model], texts: Texts, seconds: int, periods: int = 1) -> None:
    """Four workers under a mix of every route."""
    calls = mixed_calls(models, texts)
    heading("Four workers", "Requests/s", "Failed", "PSS, MB", "A worker's own, MB")
    with verbspace(workers=4, VERBSPACE_CACHE_SECONDS="3600") as server:
        row(f"ready after {server.start_seconds:.1f} s", "", "", *server.megabytes())
        for period in range(1, periods + 1):
            chance.shuffle(calls)
            row(
                f"after {period * seconds} s of mixed load",
                *server.load(calls, seconds),
                *server.megabytes(),
            )
