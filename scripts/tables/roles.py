"""A default model's role tables, frames and examples."""

from dataclasses import replace
from pathlib import Path

from tables.common import HOME, default_builder
from tables.credits import credit_of
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.roles.evidence import gather_evidence
from verbspace.building.roles.tables import role_tables
from verbspace.readers.corpus import Corpus
from verbspace.store.archive import write_role_tables

LANGUAGE_MODEL = "FacebookAI/roberta-large"
VERBS, MIN_USES = 7000, 4
DISTILLED_VERBS = 4000
"""Fewer, since a language model must be asked about each."""


def roles(code: str, corpus: list[Path], scheduler: str | None = None) -> None:
    """The role tables of the default model CODE."""
    with Cluster(HOME.cache, scheduler) as cluster:
        builder = default_builder(code, cluster)
        parser, usual = builder.recipe.parser, builder.recipe.roles
        assert parser and usual and usual.tables
        settings = replace(usual, examples=True, verbs=VERBS, min_uses=MIN_USES)
        if builder.language.require_grammar().has_narrative:
            settings = replace(settings, language_model=LANGUAGE_MODEL, verbs=DISTILLED_VERBS)
        evidence = gather_evidence(Corpus(corpus, builder.language), parser, cluster, settings)
    lists = builder.inputs.role_lists
    tables = role_tables(evidence, builder.space, settings, HOME.cache, lists, credit_of)
    assert tables is not None
    write_role_tables(tables, usual.tables)
