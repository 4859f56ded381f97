"""The other servers of the benchmark, behind the same Flask and gunicorn as verbspace."""

import threading
from pathlib import Path
from typing import Any

import numpy as np
import typer
from flask import Flask, request
from gensim.models import KeyedVectors
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from benchmarks.graphs import GRAPHS
from verbspace.api.app import create_app
from verbspace.api.server import gunicorn
from verbspace.api.settings import Settings
from verbspace.store.home import Home, default_home

WORKERS = 2
cli = typer.Typer(add_completion=False)


def _app() -> Flask:
    app = Flask(__name__)
    app.add_url_rule("/ready", "ready", dict)
    return app


def _results(found: Any) -> dict[str, Any]:
    return {"results": [{"word": word, "score": float(score)} for word, score in found]}


@cli.command()
def gensim(name: str, port: int = 0) -> None:
    space, app = Home(default_home()).open(name).model.space, _app()
    vectors = KeyedVectors(space.vectors.shape[1])
    vectors.add_vectors(list(space.vocabulary.words), np.array(space.vectors))
    vectors.fill_norms()

    @app.get("/v1/<model>/neighbours")
    def neighbours(model: str) -> Any:
        return _results(vectors.most_similar(request.args["word"]))

    @app.post("/v1/<model>/neighbours")
    def batch(model: str) -> Any:
        words = request.get_json(force=True)["words"]
        return {"items": [_results(vectors.most_similar(word)) for word in words]}

    @app.get("/v1/<model>/analogy")
    def analogy(model: str) -> Any:
        a, a_prime, b = (request.args[part] for part in ("a", "a_prime", "b"))
        return _results(vectors.most_similar([a_prime, b], [a]))

    @app.post("/v1/<model>/nearest")
    def nearest(model: str) -> Any:
        return _results(vectors.most_similar(**request.get_json(force=True)))

    @app.post("/v1/<model>/analogy")
    def lrcos(model: str) -> Any:
        """One fit and one scan for the class a request, then one scan for each question."""
        body, items = request.get_json(force=True), []
        sources, targets = (vectors[side] for side in zip(*body["examples"], strict=True))
        drawn = vectors.vectors[np.random.default_rng(0).integers(len(vectors), size=len(sources))]
        points = np.vstack([targets, sources, drawn])
        fitted = LogisticRegression(class_weight="balanced")
        fitted.fit(points, np.arange(len(points)) < len(targets))
        chances = expit(vectors.vectors @ fitted.coef_[0].astype(np.float32) + fitted.intercept_[0])
        for word in body["words"]:
            scores = chances * (vectors.vectors @ vectors[word])
            best = np.argpartition(-scores, 11)[:11]
            items.append(_results((vectors.index_to_key[row], scores[row]) for row in best))
        return {"items": items}

    gunicorn.run(app, gunicorn.listen("127.0.0.1", port), WORKERS)


@cli.command()
def index_only(port: int = 0) -> None:
    """verbspace without its neighbour tables, so that FAISS answers every query."""
    app = create_app(Settings(default_home()))
    for release in app.extensions["verbspace"].registry.releases.values():
        release.model.space.table = None
    gunicorn.run(app, gunicorn.listen("127.0.0.1", port), WORKERS)


@cli.command()
def hnsw(library: str, name: str, graph: Path, candidates: int, port: int = 0) -> None:
    space, app = Home(default_home()).open(name).model.space, _app()
    search = GRAPHS[library].searcher(graph, space.vectors.shape[1], candidates)
    words = list(space.vocabulary.words)
    rows = {word: row for row, word in enumerate(words)}

    @app.get("/v1/<model>/neighbours")
    def neighbours(model: str) -> Any:
        own = rows[request.args["word"]]
        hits = zip(*search(space.vectors[own], 11), strict=True)
        return _results([(words[row], 1 - distance) for row, distance in hits if row != own][:10])

    gunicorn.run(app, gunicorn.listen("127.0.0.1", port), WORKERS)


@cli.command()
def pgvector(address: str, candidates: int, port: int = 0) -> None:
    import psycopg

    app, own = _app(), threading.local()
    query = """
        SELECT word, -(vector <#> (SELECT vector FROM verbspace_benchmark WHERE word = %(word)s))
        FROM verbspace_benchmark
        ORDER BY vector <#> (SELECT vector FROM verbspace_benchmark WHERE word = %(word)s) LIMIT 11
    """

    @app.get("/v1/<model>/neighbours")
    def neighbours(model: str) -> Any:
        if not hasattr(own, "database"):
            own.database = psycopg.connect(address, autocommit=True)
            own.database.execute(f"SET hnsw.ef_search = {candidates}")
        found = own.database.execute(query, request.args.to_dict(), prepare=True)
        return _results([row for row in found if row[0] != request.args["word"]][:10])

    gunicorn.run(app, gunicorn.listen("127.0.0.1", port), WORKERS)


if __name__ == "__main__":
    cli()
