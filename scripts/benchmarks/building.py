"""The build: the first start, a corpus against gensim's skip-gram, and large vector files."""

import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil
from gensim.models import KeyedVectors, Word2Vec
from gensim.test.utils import datapath
from threadpoolctl import threadpool_limits

from benchmarks.harness import VERBSPACE, get, heading, row
from benchmarks.serving import recall, sample, verbspace
from verbspace.building.corpus.counting import BREAK, read_tokens
from verbspace.evaluate.questions import ask, questions_of
from verbspace.evaluate.report import gold_files
from verbspace.evaluate.tasks import run_task
from verbspace.languages import CODES, language_of
from verbspace.readers.vectors import read_vectors
from verbspace.readers.word_lists import read_pairs
from verbspace.semantics.model import Model
from verbspace.store.home import Home, default_home


def timed_build(home: Path, *arguments: object) -> tuple[float, int]:
    """Seconds, and the peak PSS in MB of the command and its workers together."""
    settings = {"VERBSPACE_HOME": str(home), "VERBSPACE_CACHE": str(home / "cache")}
    begun, peak = time.perf_counter(), 0
    line = [*VERBSPACE, "build", *map(str, arguments)]
    process = psutil.Popen(line, env=os.environ | settings, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = (process, *process.children(recursive=True))
            peak = max(peak, sum(member.memory_full_info().pss for member in family))
        time.sleep(0.25)
    if process.returncode:
        raise SystemExit(f"The build failed: {' '.join(line)}")
    return time.perf_counter() - begun, peak >> 20


def first_start() -> None:
    heading("First start, downloads cached", "Seconds")
    cache = str(Home(default_home()).cache)
    with (
        tempfile.TemporaryDirectory() as home,
        verbspace(VERBSPACE_HOME=home, VERBSPACE_CACHE=cache) as server,
    ):
        begun = time.perf_counter() - server.start_seconds
        for name in CODES:
            while "results" not in server.ask(get(f"{name}/words", limit=1)):
                time.sleep(0.5)
            row(f"{name} answers", time.perf_counter() - begun)


@threadpool_limits.wrap(1)  # type: ignore[untyped-decorator]
def _quality(model: Model, bats: Path | None) -> list[str]:
    simlex = run_task(model, "similarity", Path(datapath("simlex999.txt"))).rows[0]["spearman"]
    relations = (read_pairs(file, model.language) for file in (gold_files(bats) if bats else ()))
    right = [
        hit
        for pairs in relations
        for hit in ask(model.space, questions_of(pairs), ["lrcos"])["lrcos"]
    ]
    return [f"{simlex:.3f}", f"{np.mean(right):.3f}" if right else ""]


def corpus(paths: Sequence[Path], bats: Path | None, rival: bool) -> None:
    heading("Method", "Tokens", "Words", "Seconds", "Peak MB", "SimLex-999", "BATS, LRCos")
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        seconds, peak = timed_build(
            home.root, "counts", "--language", "en", "--vectors-only", "--corpus", *paths
        )
        text, tokens = home.root / "tokens.txt", 0
        with text.open("w", encoding="utf-8") as file:
            for shard in home.root.glob("cache/tokens-*/*"):
                words, ids = read_tokens(shard)
                file.write(" ".join("\n" if words[i] == BREAK else words[i] for i in ids.tolist()))
                tokens += int(np.count_nonzero(ids != words.index(BREAK)))
        ours = home.open("counts").model
        row(
            "verbspace, text to release",
            f"{tokens:,}",
            f"{len(ours.space.vectors):,}",
            seconds,
            peak,
            *_quality(ours, bats),
        )
        if rival:
            begun = time.perf_counter()
            trained = Word2Vec(
                corpus_file=str(text), vector_size=300, sg=1, epochs=5, workers=os.cpu_count()
            )
            seconds = time.perf_counter() - begun
            trained.wv.save_word2vec_format(home.root / "skip-gram.bin", binary=True)
            timed_build(
                home.root,
                "rival",
                "--language",
                "en",
                "--vectors-only",
                "--vectors",
                home.root / "skip-gram.bin",
            )
            row(
                "gensim skip-gram, tokens to vectors",
                f"{tokens:,}",
                f"{len(trained.wv):,}",
                seconds,
                "",
                *_quality(home.open("rival").model, bats),
            )


def vector_files(model: Model, size: int) -> None:
    space = model.space
    heading("Vector file", "Result")
    with tempfile.TemporaryDirectory() as folder:
        text, large = Path(folder, "vectors.vec"), Path(folder, "large.bin")
        with text.open("w", encoding="utf-8") as file:
            file.write("50000 300\n")
            for word, vector in zip(
                space.vocabulary.words, space.vectors[:50_000].tolist(), strict=False
            ):
                print(word.replace(" ", "_"), *(f"{value:.4f}" for value in vector), file=file)
        for title, read in (
            ("verbspace", lambda path: read_vectors(path, language_of("en"))),
            ("gensim", KeyedVectors.load_word2vec_format),
        ):
            begun = time.perf_counter()
            read(text)
            row(f"50,000 rows of text, read by {title}", f"{time.perf_counter() - begun:.2f} s")

        # Blends of two real vectors, so that neighbourhoods are as crowded as real ones.
        chance = np.random.default_rng(0)
        with large.open("wb") as binary:
            binary.write(b"%d 300\n" % size)
            for start in range(0, size, 10_000):
                first, second = space.vectors[
                    chance.integers(len(space.vectors), size=(2, min(10_000, size - start)))
                ]
                binary.writelines(
                    b"w%d %b\n" % (start + i, v.tobytes())
                    for i, v in enumerate(first + 0.7 * second)
                )
        seconds, peak = timed_build(Path(folder), "large", "--language", "xx", "--vectors", large)
        built = Home(Path(folder)).open("large").model.space
        with verbspace(VERBSPACE_HOME=folder) as server:
            found = recall(server, "large", built, sample(built, 300))
        row(f"{size:,} vectors", f"built in {seconds:.0f} s and {peak:,} MB; recall@10 {found:.3f}")
