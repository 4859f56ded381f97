"""verbspace against gensim and pgvector, then every route on its own."""

import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from benchmarks.harness import VERBSPACE, Call, Server, get, heading, post, row, started
from verbspace.semantics.model import Model
from verbspace.semantics.neighbours import nearest
from verbspace.semantics.space import Space
from verbspace.serving import ONE_THREAD

FREQUENT = 50_000
CHECKED = 1_000
TEXTS = {
    "en": "The officer arrested a thief who had stolen the car, and the judge released him. ",
    "ru": "Мы стали печь хлеб, а он нашёл рецепт и долго читал его вслух. ",
    "ja": "彼は本を開いて、静かに読み始めたが、すぐに眠ってしまった。",
}
chance = random.Random()


def rival(*arguments: str) -> AbstractContextManager[Server]:
    return started(
        [sys.executable, str(Path(__file__).with_name("rivals.py")), *arguments], **ONE_THREAD
    )


def verbspace(workers: int = 2, **settings: str) -> AbstractContextManager[Server]:
    return started([*VERBSPACE, "serve", "--workers", str(workers)], **settings)


def sample(space: Space, count: int, among: int | None = None, pos: str | None = None) -> list[str]:
    rows = range(min(among or len(space.vectors), len(space.vectors)))
    allowed = [row for row in rows if space.vocabulary.tag(row) == pos] if pos else rows
    return space.vocabulary.words.take(chance.choices(allowed, k=count))


def example_pairs(space: Space, count: int = 50) -> list[list[str]]:
    rows = chance.sample(range(200, 10_000), count)
    return [
        space.vocabulary.words.take([a, hits[0]])
        for a, (hits, _) in zip(rows, nearest(space, rows, 1), strict=True)
    ]


def recall(server: Server, name: str, space: Space, words: Sequence[str]) -> float:
    rows = list(map(space.vocabulary.require, words[:CHECKED]))
    shared = 0
    for word, (exact, _) in zip(words, nearest(space, rows, 10, exact=True), strict=False):
        found = {
            result["word"] for result in server.ask(get(f"{name}/neighbours", word=word))["results"]
        }
        shared += len(found.intersection(space.vocabulary.words.take(exact)))
    return shared / (10 * len(rows))


def against_gensim(models: dict[str, Model], seconds: int) -> None:
    heading("Model", "Work", "verbspace", "gensim", "Ratio", "Equal answers")
    with verbspace() as ours, rival("index-only") as index_only:
        for name, model in models.items():
            with rival("gensim", name) as gensim:
                for work, mine, theirs, agreement in _contests(
                    name, model.space, ours, index_only, gensim, seconds
                ):
                    row(name, work, mine, theirs, f"{mine / theirs:.0f}x", agreement)


def _contests(
    name: str, space: Space, ours: Server, index_only: Server, gensim: Server, seconds: int
) -> Iterator[tuple[str, float, float, str]]:
    path, whole = f"{name}/neighbours", sample(space, 30_000)
    scan = gensim.rate([get(path, word=word) for word in whole], seconds)  # the same for any word
    for work, server, words in (
        ("frequent words", ours, sample(space, 30_000, FREQUENT)),
        ("whole vocabulary", ours, whole),
        ("FAISS alone", index_only, whole),
    ):
        rate = server.rate([get(path, word=word) for word in words], seconds)
        yield (
            f"GET neighbours, {work}, requests/s",
            rate,
            scan,
            f"recall {recall(server, name, space, words):.3f}",
        )

    # A batch of 1,000 would keep gensim busy for longer than the run. Its cost a word is the same.
    rates = [
        size * server.rate([post(path, words=sample(space, size)) for _ in range(100)], seconds)
        for server, size in ((ours, 1000), (gensim, 5))
    ]
    yield "POST neighbours, words/s", rates[0], max(rates[1], scan), ""

    pairs = example_pairs(space, 2000)
    calls = [
        get(f"{name}/analogy", a=a, a_prime=b, b=c)
        for (a, b), c in zip(pairs, sample(space, 2000, FREQUENT), strict=True)
    ]
    tops = [
        [server.ask(call)["results"][0]["word"] for server in (ours, gensim)]
        for call in calls[:500]
    ]
    same = sum(mine == theirs for mine, theirs in tops) / len(tops)
    yield (
        "GET analogy, requests/s",
        ours.rate(calls, seconds),
        gensim.rate(calls, seconds),
        f"top answer {same:.3f}",
    )

    def questions(size: int) -> list[Call]:
        """Each request has examples of its own, so nothing that was learnt can be reused."""
        return [
            post(
                f"{name}/analogy",
                examples=chance.sample(pairs, 50),
                words=chance.sample(whole, size),
                method="lrcos",
            )
            for _ in range(300)
        ]

    plain = gensim.rate(questions(1), seconds)
    for size in (1, 10):
        yield (
            f"LRCos, 50 examples and {size} a request, questions/s",
            size * ours.rate(questions(size), seconds),
            plain,
            "",
        )


def against_pgvector(space: Space, address: str, seconds: int) -> None:
    import psycopg

    words = sample(space, 30_000)
    calls = [get("en/neighbours", word=word) for word in words]
    heading("Server", "Requests/s", "Recall@10")
    with verbspace() as ours, rival("index-only") as index_only:
        for title, server in (("verbspace", ours), ("verbspace, FAISS alone", index_only)):
            row(title, server.rate(calls, seconds), f"{recall(server, 'en', space, words):.3f}")
    with psycopg.connect(address, autocommit=True) as database:
        database.execute("CREATE EXTENSION IF NOT EXISTS vector; SET maintenance_work_mem = '2GB'")
        database.execute(
            f"CREATE TABLE verbspace_benchmark (word text PRIMARY KEY, vector vector({space.vectors.shape[1]}))"
        )
        try:
            with database.cursor().copy("COPY verbspace_benchmark FROM STDIN") as copy:
                for word, vector in zip(space.vocabulary.words, space.vectors, strict=True):
                    copy.write_row((word, str(vector.tolist())))
            database.execute(
                "CREATE INDEX ON verbspace_benchmark USING hnsw (vector vector_ip_ops); ANALYZE"
            )
            for candidates in (40, 200, 500, 1000):
                with rival("pgvector", address, str(candidates)) as server:
                    found = recall(server, "en", space, words)
                    row(
                        f"pgvector HNSW, ef_search {candidates}",
                        server.rate(calls, seconds),
                        f"{found:.3f}",
                    )
                if found >= 0.99:
                    break
        finally:
            database.execute("DROP TABLE verbspace_benchmark")


def single_word_routes(model: Model) -> Iterator[tuple[str, list[str], dict[str, object]]]:
    """Each route with words that it can answer, and its other parameters."""
    words, verbs = sample(model.space, 10_000), sample(model.space, 10_000, pos="VERB")
    yield "neighbours", words, {}
    yield "neighbours", words, {"lemmas": "true"}
    yield "neighbours", words, {"pos": "ADV"}
    yield "vector", words, {}
    for classifier in model.classifiers:
        yield f"classify/{classifier}", verbs, {}
        yield f"classify/{classifier}", verbs, {"use_dictionary": "false"}
    for relation in list(model.relations)[:1]:
        yield f"relations/{relation}", verbs, {}
    if model.roles:
        nouns = sample(model.space, 10_000, FREQUENT, "NOUN")
        yield "roles/of", nouns, {}
        yield "roles/fit", nouns, {"verb": "arrest", "role": "patient"}
        for route in ("features", "fillers"):
            yield (
                f"roles/{route}",
                chance.choices(list(model.roles.tables.verbs), k=10_000),
                {"role": "patient"},
            )


def route_calls(
    name: str, route: str, words: list[str], options: dict[str, object]
) -> tuple[list[Call], Call]:
    one = "verb" if route in ("roles/features", "roles/fillers") else "word"
    singles = [get(f"{name}/{route}", **{one: word}, **options) for word in words]
    return singles, post(f"{name}/{route}", **{f"{one}s": words}, **options)


def costly_calls(name: str, model: Model) -> Iterator[tuple[str, list[Call]]]:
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
    text = TEXTS[name] * (20_000 // len(TEXTS[name]))
    yield (
        "annotate, 20,000 characters",
        [post(f"{name}/annotate", text=text, layer=model.layers()[-1])] * 9,
    )


def every_route(models: dict[str, Model], seconds: int) -> None:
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
            for title, calls in costly_calls(name, model):
                row(name, title, f"{server.milliseconds(calls):.1f}")


def mixed_calls(models: dict[str, Model]) -> list[Call]:
    calls = []
    for name, model in models.items():
        for route, words, options in single_word_routes(model):
            calls += route_calls(name, route, words[:2000], options)[0]
            calls += [
                route_calls(name, route, words[i : i + 100], options)[1]
                for i in range(0, 1000, 100)
            ]
        calls += [call for _, costly in list(costly_calls(name, model))[1:] for call in costly]
    chance.shuffle(calls)
    return calls


def memory(models: dict[str, Model], seconds: int, periods: int = 1) -> None:
    """Four workers under a mix of every route."""
    calls = mixed_calls(models)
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
