"""A real Dask scheduler with two workers."""

import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pytest

import tiny
from processes import command, environment, eventually, free_port, running
from verbspace.building.corpus import counting
from verbspace.building.corpus.cluster import Cluster
from verbspace.errors import VerbspaceError
from verbspace.languages import language_of
from verbspace.readers import shards
from verbspace.readers.corpus import Corpus
from verbspace.semantics.roles.features import features
from verbspace.store.home import Home

DASK = [sys.executable, "-m", "dask"]
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def start_cluster(stack, workers, **options):
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    listen = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    stack.enter_context(running([*DASK, "scheduler", "--port", port, *listen], **QUIET))
    worker = [*DASK, "worker", address, "--no-nanny", "--nthreads", 1, *listen]
    return address, [
        stack.enter_context(running(worker, **QUIET, **options)) for _ in range(workers)
    ]


def count(corpus, cluster):
    paths, frequency = counting.tokenise(corpus, cluster, lemmas=False)
    return counting.co_occurrences(paths, sorted(frequency), cluster, window=2).toarray()


def test_a_cluster_that_loses_a_worker_gives_the_local_counts(tmp_path, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_CHARACTERS", 20_000)
    chance = np.random.default_rng(0)
    lines = (" ".join(chance.choice(list(tiny.ENGLISH), 12)) + ".\n" for _ in range(12_000))
    (tmp_path / "a.txt").write_text("".join(lines))
    corpus = Corpus([tmp_path / "a.txt"], language_of("xx"))
    with Cluster(tmp_path / "local") as local:
        expected = count(corpus, local)

    with ExitStack() as stack:
        address, (victim, _) = start_cluster(stack, workers=2)
        remote = stack.enter_context(Cluster(tmp_path / "remote", address))
        eventually(lambda: len(remote.client.nthreads()) == 2, 60)
        all_shards = corpus.shards

        def shards_with_a_death():
            for number, shard in enumerate(all_shards()):
                if number == 12:
                    victim.kill()
                yield shard

        monkeypatch.setattr(corpus, "shards", shards_with_a_death)
        assert np.array_equal(count(corpus, remote), expected)
        assert victim.poll() == -9

    monkeypatch.setattr(corpus, "shards", all_shards)
    with Cluster(tmp_path / "remote", address) as finished:  # the scheduler has gone
        assert np.array_equal(count(corpus, finished), expected)


def test_workers_with_no_model_annotate_as_this_machine_does(home, tmp_path):
    (tmp_path / "a.txt").write_text(tiny.STORY * 600)
    line = "annotate", "en", "roles", tmp_path / "a.txt"
    with ExitStack() as stack:
        address, _ = start_cluster(stack, workers=1, env=environment(tmp_path / "no models"))
        remote = command(home.root, *line, "--scheduler", address)
    assert remote.stdout.count('"label":"verb"') > 3000, remote.stderr
    assert remote.stdout == command(home.root, *line).stdout


def test_a_scheduler_that_is_not_there_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("verbspace.building.corpus.cluster.CONNECT_SECONDS", 1)
    with (
        Cluster(tmp_path, f"tcp://127.0.0.1:{free_port()}") as cluster,
        pytest.raises(VerbspaceError, match="No Dask scheduler"),
    ):
        _ = cluster.client


def test_an_english_corpus_gets_role_tables_of_its_own(tmp_path):
    (tmp_path / "story.txt").write_text(tiny.STORY * 20)
    result = command(
        tmp_path,
        "build",
        "story",
        "--language",
        "en",
        "--corpus",
        tmp_path / "story.txt",
        "--dimensions",
        8,
    )
    assert result.returncode == 0, result.stderr
    model = Home(tmp_path).open("story").model
    assert model.layers() == ["aspect", "transitivity", "roles"]
    assert "steal" in tiny.words(
        features(model.roles.tables, ["arrest"], "patient", method="full")[0]
    )
