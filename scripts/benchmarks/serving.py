"""verbspace against gensim, hnswlib, usearch and pgvector."""

import os
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.graphs import GRAPHS
from benchmarks.harness import VERBSPACE, Call, Server, get, heading, post, row, started
from verbspace.cli.serve import ONE_THREAD
from verbspace.semantics.model import Model
from verbspace.semantics.space.ranking import Options, nearest, ranked
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.terms import Term

FREQUENT = 50_000
CHECKED = 1_000
chance = random.Random()


def rival(*arguments: str) -> AbstractContextManager[Server]:
    path = os.pathsep.join([str(Path(__file__).parents[1]), *sys.path])
    line = [sys.executable, "-m", "benchmarks.rivals", *arguments]
    return started(line, PYTHONPATH=path, **ONE_THREAD)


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


def recall(
    server: Server, name: str, space: Space, words: Sequence[str], unfiltered: bool = False
) -> float:
    rows = list(map(space.vocabulary.require, words[:CHECKED]))
    shared = 0
    terms = [Term.at(space, row) for row in rows]
    lists = ranked(space, terms, Options(exact=True, unfiltered=unfiltered))
    for word, (exact, _) in zip(words, lists, strict=False):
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
    triples = list(zip(pairs, sample(space, 2000, FREQUENT), strict=True))
    for work, calls in {
        "GET analogy": [get(f"{name}/analogy", a=a, a_prime=b, b=c) for (a, b), c in triples],
        "POST nearest": [
            post(f"{name}/nearest", positive=[b, c], negative=[a]) for (a, b), c in triples
        ],
    }.items():
        rates = [server.rate(calls, seconds) for server in (ours, gensim)]
        agreement = _agreement(space, ours, gensim, calls[:CHECKED])
        yield f"{work}, requests/s", rates[0], rates[1], agreement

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

    for size in (1, 10):
        yield (
            f"LRCos, 50 examples and {size} a request, questions/s",
            size * ours.rate(questions(size), seconds),
            size * gensim.rate(questions(size), seconds),
            "",
        )


def _agreement(space: Space, ours: Server, gensim: Server, calls: Sequence[Call]) -> str:
    """With those of gensim's words that our filter does not hide."""
    firsts = shared = total = 0
    for call in calls:
        mine, theirs = ([r["word"] for r in s.ask(call)["results"]] for s in (ours, gensim))
        theirs = [word for word in theirs if word in mine or space.vocabulary.is_shown(word)]
        firsts += mine[:1] == theirs[:1]
        shared, total = shared + len({*mine} & {*theirs}), total + len(theirs)
    return f"first {firsts / len(calls):.3f}, top ten {shared / total:.3f}"


def against_graphs(name: str, space: Space, seconds: int) -> None:
    """Each rival keeps ever more candidates, until its recall is ours or it gives up."""
    words = sample(space, 30_000)
    calls = [get(f"{name}/neighbours", word=word) for word in words]
    heading("Server", "Requests/s", "Recall@10")
    with verbspace() as ours:
        wanted = recall(ours, name, space, words)
        row("verbspace", ours.rate(calls, seconds), f"{wanted:.3f}")
    for library, graph in GRAPHS.items():
        with TemporaryDirectory() as folder:
            graph.build(space.vectors, path := Path(folder, library))
            for candidates in (50, 200, 800, 3200):
                with rival("hnsw", library, name, str(path), str(candidates)) as server:
                    found = recall(server, name, space, words, unfiltered=True)
                    row(f"{library}, ef {candidates}", server.rate(calls, seconds), f"{found:.3f}")
                if found >= wanted:
                    break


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
            f"CREATE TABLE verbspace_benchmark "
            f"(word text PRIMARY KEY, vector vector({space.vectors.shape[1]}))"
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
                    found = recall(server, "en", space, words, unfiltered=True)
                    row(
                        f"pgvector HNSW, ef_search {candidates}",
                        server.rate(calls, seconds),
                        f"{found:.3f}",
                    )
                if found >= 0.99:
                    break
        finally:
            database.execute("DROP TABLE verbspace_benchmark")
