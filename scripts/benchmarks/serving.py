"""verbspace against gensim and pgvector."""

import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from benchmarks.harness import VERBSPACE, Call, Server, get, heading, post, row, started
from verbspace.cli.serve import ONE_THREAD
from verbspace.semantics.model import Model
from verbspace.semantics.space.ranking import nearest
from verbspace.semantics.space.search import Space

FREQUENT = 50_000
CHECKED = 1_000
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

    for size in (1, 10):
        yield (
            f"LRCos, 50 examples and {size} a request, questions/s",
            size * ours.rate(questions(size), seconds),
            size * gensim.rate(questions(size), seconds),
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
