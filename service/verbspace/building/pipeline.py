"""A recipe in, a published release out."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from importlib.metadata import version
from typing import Any

from verbspace.building.classifiers import Trainer
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.corpus.count_model import count_vectors
from verbspace.building.corrections.carrying import carry_corrections
from verbspace.building.corrections.teaching import forget_corrections
from verbspace.building.discovery import discoveries
from verbspace.building.filtering import filter_lists, rate_words
from verbspace.building.indexing import index_space, listing_neighbours
from verbspace.building.inputs import Inputs
from verbspace.building.progress import say, step
from verbspace.building.recipe import is_default
from verbspace.building.relations import listed_relations, partner_relations
from verbspace.building.roles.parsing import load_parser
from verbspace.building.roles.stage import RolesStage
from verbspace.building.settings import Package, Recipe
from verbspace.building.sources import fetch
from verbspace.building.stages import Stages
from verbspace.building.vocabulary import plain_space, prepared_space
from verbspace.languages.parser import Parser
from verbspace.readers.vectors import read_vectors
from verbspace.semantics.model import Model
from verbspace.semantics.space.search import Space
from verbspace.shipped import SHIPPED, recipe_fingerprint
from verbspace.store.home import Home
from verbspace.store.release import Manifest, Release


def build(home: Home, name: str, recipe: Recipe, scheduler: str | None = None) -> Release:
    with home.changing(name), Cluster(home.cache, scheduler) as cluster:
        say(f"Building {name}")
        builder = Builder(home, recipe, cluster)
        model = builder.model()
        carry_corrections(home, name, model)
        with step("write and check"):
            release = home.publish(name, model, builder.manifest())
    summary = model.summary()
    say(
        f"Built {name}/{release.id}: {summary['words']:,} words, {summary['dimensions']} dimensions"
    )
    return release


class Builder:
    """Each stage is made afresh only if no release in the home was made from the same inputs."""

    def __init__(self, home: Home, recipe: Recipe, cluster: Cluster) -> None:
        self.recipe, self.cluster = recipe, cluster
        self.inputs, self.stages = Inputs(recipe), Stages(home)
        self.language = self.inputs.language
        self.quality: dict[str, Any] = {}
        self.dropped: dict[str, int] = {}
        if (corpus := self.inputs.corpus) is not None:
            ignored = [file.name for file in corpus.ignored]
            self._report("file of a kind that is not read", ignored)

    def model(self) -> Model:
        model = Model(self.space)
        with listing_neighbours(model.space, self.recipe.seed):
            self._add_classifiers(model)
            self._add_relations(model)
            if self.recipe.parser is not None:
                self._add_syntax(model, self.recipe.parser)
        return model

    def manifest(self) -> Manifest:
        default = is_default(self.recipe)
        return {
            "built": datetime.now(UTC).isoformat(timespec="seconds"),
            "verbspace": version("verbspace"),
            "recipe": self.recipe.written,
            "default_recipe": recipe_fingerprint(self.language.code) if default else None,
            "sources": self.inputs.sources(),
            "stages": self.stages.keys,
            "quality": self.quality,
            "dropped": self.dropped,
        }

    @cached_property
    def space(self) -> Space:
        recipe = self.recipe
        counting = recipe.corpus and (
            replace(recipe.corpus, paths=[]),
            self.inputs.corpus_fingerprint,
        )
        tables = sorted((SHIPPED / recipe.language).glob("*.xz"))  # the language reads these
        lists = filter_lists(recipe.language) if recipe.filter else []
        inputs = recipe.language, tables, lists, recipe.seed, recipe.vectors or counting
        if earlier := self.stages.earlier("vectors and index", *inputs):
            measured = earlier.manifest["quality"]
            self.quality |= {name: measured[name] for name in {"recall_at_10"} & measured.keys()}
            self.dropped |= earlier.manifest["dropped"]
            return earlier.model.space
        space = self._unindexed_space()
        if recipe.filter:
            with step("rate the words"):
                rate_words(space.vocabulary)
        self.quality |= index_space(space, recipe.seed)
        return space

    def _earlier(self, stage: str, *inputs: Any) -> Release | None:
        """For the stages that rest on the space."""
        return self.stages.earlier(stage, self.stages.keys["vectors and index"], *inputs)

    def _unindexed_space(self) -> Space:
        settings, corpus = self.recipe.vectors, self.inputs.corpus
        if settings is None:
            assert corpus is not None and self.recipe.corpus is not None
            vectors = count_vectors(corpus, self.cluster, self.recipe.corpus, self.recipe.seed)
            space = plain_space(vectors, self.language)
        else:
            path = (
                fetch(settings.package, self.cluster.cache) if settings.package else settings.path
            )
            assert path is not None
            with step("read vectors"):
                vectors = read_vectors(path, self.language)
            with step("vocabulary"):
                space = prepared_space(vectors, self.language, settings)
        for reason, words in vectors.dropped.items():
            self._report(reason, words)
        return space

    def _add_classifiers(self, model: Model) -> None:
        trainer, trained = Trainer(model.space, self.recipe.seed), {}
        for name, settings in self.recipe.classifiers.items():
            labels = self.inputs.labels[name]
            if earlier := self._earlier(f"{name} classifier", labels, settings.dictionary):
                model.classifiers[name] = earlier.model.classifiers[name]
                model.discoveries[name] = earlier.model.discoveries[name]
                forget_corrections(model, name)  # they may be another model's, or rolled back
                self.quality[name] = earlier.manifest["quality"][name]
                continue
            with step(f"train the {name} classifier"):
                trained[name], self.quality[name] = trainer.train(name, labels, settings.dictionary)
            say(
                "    {accuracy:.1%} right on {examples:,} words, cross-validated".format(
                    **self.quality[name]
                )
            )
            model.classifiers[name] = trained[name]
        if trained:
            with step("classify the vocabulary"):
                model.discoveries |= discoveries(model.space, trained)

    def _add_relations(self, model: Model) -> None:
        for name, settings in self.recipe.relations.items():
            pairs, inverse, paired_by = (
                self.inputs.pairs[name],
                settings.inverse,
                settings.classifier,
            )
            if earlier := self._earlier(f"{name} relation", pairs, replace(settings, pairs=[])):
                relations = [earlier.model.relations[own] for own in (name, inverse) if own]
            else:
                with step(f"learn the {name} relation"):
                    if paired_by and inverse:
                        relations = partner_relations(model.space, name, inverse, paired_by, pairs)
                    else:
                        relations = listed_relations(
                            model.space, name, inverse, pairs, settings.min_score
                        )
            model.relations |= {relation.name: relation for relation in relations}

    def _add_syntax(self, model: Model, parser: Package) -> None:
        """Role tables, and the parser if they or a class of verbs need it."""
        settings = self.recipe.roles
        if settings is not None and settings.enabled:
            stage = RolesStage(settings, parser, model.space, self.inputs.corpus, self.cluster)
            inputs = *stage.inputs(), self.inputs.corpus_fingerprint
            earlier = self._earlier("roles", *inputs)
            model.roles = earlier.model.roles if earlier else stage.roles(self.inputs.role_lists)
        finds_verbs = any(found.uses_dictionary for found in model.classifiers.values())
        if model.roles or (finds_verbs and self.language.parses_for_verbs):
            model.parser = self._parser(parser)

    def _parser(self, package: Package) -> Parser | None:
        if earlier := self.stages.earlier("parser", package):
            return earlier.model.parser
        return load_parser(self.language.require_grammar(), package, self.cluster.cache)

    def _report(self, reason: str, dropped: list[str]) -> None:
        if dropped:
            self.dropped[reason] = len(dropped)
            examples = ", ".join(repr(name[:30]) for name in dropped[:3])
            say(f"  dropped {len(dropped):,} {reason}, such as {examples}")
