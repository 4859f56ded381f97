"""A recipe in, a published release out."""

from datetime import UTC, datetime
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from verbspace.building.classifiers import Trainer, check_labels
from verbspace.building.cleaning import clean
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.corpus.count_model import check_corpus, count_vectors
from verbspace.building.discovery import discoveries
from verbspace.building.indexing import index_space
from verbspace.building.progress import say, step
from verbspace.building.recipe import Recipe
from verbspace.building.relations import listed_relations, partner_relations
from verbspace.building.roles.evidence import gather_evidence
from verbspace.building.roles.fitting import fit_for
from verbspace.building.roles.parsing import PARSER, default_parser
from verbspace.building.roles.tables import role_tables
from verbspace.building.sources import fetch
from verbspace.checksums import checksum
from verbspace.errors import BadFile
from verbspace.languages import language_of
from verbspace.readers.corpus import Corpus
from verbspace.readers.vectors import Vectors, read_vectors
from verbspace.readers.word_lists import read_labels, read_pairs
from verbspace.semantics.model import Model, Roles
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.vocabulary import Vocabulary
from verbspace.shipped import SHIPPED
from verbspace.store.archive import read_role_tables
from verbspace.store.home import Home
from verbspace.store.release import Release


def build(home: Home, name: str, recipe: Recipe, scheduler: str | None = None) -> Release:
    with home.changing(name), Cluster(home.cache, scheduler) as cluster:
        say(f"Building {name}")
        builder = Builder(recipe, cluster)
        model = builder.model()
        with step("write and check"):
            release = home.publish(name, model, builder.about())
    summary = model.summary()
    say(
        f"Built {name}/{release.id}: {summary['words']:,} words, {summary['dimensions']} dimensions"
    )
    return release


class Builder:
    def __init__(self, recipe: Recipe, cluster: Cluster) -> None:
        """Reads and checks the small inputs first, so that a mistake in one costs no time."""
        self.recipe, self.cluster = recipe, cluster
        self.language = language = language_of(recipe.language)
        self.labels = {
            name: read_labels(settings.words, language, name) if settings.words else {}
            for name, settings in recipe.classifiers.items()
        }
        for name, listed in self.labels.items():
            if not recipe.classifiers[name].dictionary:
                check_labels(recipe.classifiers[name].words, listed)
        self.pairs = {
            name: read_pairs(settings.pairs, language, settings.inverse or "", name)
            if settings.pairs
            else []
            for name, settings in recipe.relations.items()
        }
        self.corpus = Corpus(recipe.corpus.paths, language) if recipe.corpus else None
        self.quality: dict[str, Any] = {}
        self.dropped: dict[str, int] = {}
        if self.corpus is not None:
            check_corpus(self.corpus)
            self._report(
                "file that is not .txt, .jsonl or .conllu",
                [file.name for file in self.corpus.ignored],
            )

    def model(self) -> Model:
        model = Model(self._space())
        self._add_classifiers(model)
        self._add_relations(model)
        self._add_roles(model)
        return model

    def about(self) -> dict[str, Any]:
        return {
            "built": datetime.now(UTC).isoformat(timespec="seconds"),
            "verbspace": version("verbspace"),
            "recipe": self.recipe.written,
            "sources": self._sources(),
            "quality": self.quality,
            "dropped": self.dropped,
        }

    def _space(self) -> Space:
        vectors = self._vectors()
        for reason, words in vectors.dropped.items():
            self._report(reason, words)
        with step("vocabulary"):
            space = Space(
                Vocabulary.of(self.language.code, vectors.words, vectors.tags), vectors.compact()
            )
        self.quality |= index_space(space, self.recipe.seed)
        return space

    def _vectors(self) -> Vectors:
        settings = self.recipe.vectors
        if settings is None:
            assert self.corpus is not None and self.recipe.corpus is not None
            return count_vectors(self.corpus, self.cluster, self.recipe.corpus, self.recipe.seed)
        path = fetch(settings.package, self.cluster.cache) if settings.package else settings.path
        assert path is not None
        with step("read vectors"):
            vectors = read_vectors(path, self.language)
            if settings.clean:
                clean(vectors, self.language)
            vectors.keep(list(range(len(vectors.words)))[: settings.max_words], "beyond max_words")
        if not vectors.words:
            raise BadFile(
                path, f"has no word of the language '{self.language.code}'. Check the language."
            )
        return vectors

    def _add_classifiers(self, model: Model) -> None:
        trainer = Trainer(model.space, self.recipe.seed)
        for name, settings in self.recipe.classifiers.items():
            with step(f"train the {name} classifier"):
                model.classifiers[name], self.quality[name] = trainer.train(
                    name, self.labels[name], settings.dictionary
                )
        if model.classifiers:
            with step("classify the vocabulary"):
                model.discoveries = discoveries(model.space, model.classifiers)

    def _add_relations(self, model: Model) -> None:
        for name, settings in self.recipe.relations.items():
            with step(f"learn the {name} relation"):
                if settings.classifier and settings.inverse:
                    relations = partner_relations(
                        model.space, name, settings.inverse, settings.classifier, self.pairs[name]
                    )
                else:
                    relations = listed_relations(
                        model.space, name, settings.inverse, self.pairs[name]
                    )
            model.relations |= {relation.name: relation for relation in relations}

    def _add_roles(self, model: Model) -> None:
        settings = self.recipe.roles
        if settings is None:
            return
        model.parser = default_parser(self.cluster.cache)
        tables = None
        if settings.enabled and settings.tables is not None:
            tables = read_role_tables(settings.tables)
        elif settings.enabled and self.corpus is not None:
            evidence = gather_evidence(self.corpus, self.cluster, settings.window)
            tables = role_tables(evidence, model.space, settings, self.cluster.cache)
        if tables is not None:
            with step("tie roles to the vectors"):
                model.roles = Roles(tables, fit_for(tables, model.space))

    def _report(self, reason: str, dropped: list[str]) -> None:
        if dropped:
            self.dropped[reason] = len(dropped)
            examples = ", ".join(repr(name[:30]) for name in dropped[:3])
            say(f"  dropped {len(dropped):,} {reason}, such as {examples}")

    def _sources(self) -> list[dict[str, str]]:
        """The recipe's credits, with checksums, and the user's own files."""
        recipe = self.recipe
        packages = {"parser": PARSER, "vectors": recipe.vectors and recipe.vectors.package}
        sources = [
            {
                **source,
                **(
                    {"sha256": package.sha256}
                    if (package := packages.get(source.get("for", "")))
                    else {}
                ),
            }
            for source in recipe.sources
        ]
        files: list[tuple[str, Path | None]] = [
            ("vectors", recipe.vectors.path if recipe.vectors else None),
            *((name, settings.words) for name, settings in recipe.classifiers.items()),
            *((name, settings.pairs) for name, settings in recipe.relations.items()),
        ]
        for use, path in files:
            if path is not None and path.is_file():
                licence = "MIT" if path.is_relative_to(SHIPPED) else "not stated"
                sources.append(
                    {"name": path.name, "for": use, "licence": licence, "sha256": checksum(path)}
                )
        if self.corpus is not None:
            digests = "".join(map(checksum, self.corpus.files)).encode()
            name = f"a corpus of {len(self.corpus.files)} files"
            sources.append(
                {
                    "name": name,
                    "for": "corpus",
                    "licence": "not stated",
                    "sha256": sha256(digests).hexdigest(),
                }
            )
        return sources
