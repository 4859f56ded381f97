"""The English role tables, usage counts and lexicon."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from tables.common import HOME, default_builder, write_table
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.roles.evidence import Evidence, gather_evidence
from verbspace.building.roles.tables import role_tables
from verbspace.building.settings import RoleSettings
from verbspace.languages.en.language import LANGUAGE
from verbspace.languages.en.lexicon import lexicon_rows
from verbspace.readers.corpus import Corpus
from verbspace.shipped import SHIPPED
from verbspace.store.archive import write_role_tables

MIN_USES = 3


def roles(
    corpus: list[Path],
    lexicon: bool = False,
    language_model: str = "FacebookAI/roberta-large",
    scheduler: str | None = None,
    out: Path = SHIPPED / "en",
) -> None:
    """The English role tables and usage counts, and with --lexicon the lexicon."""
    settings = RoleSettings(language_model=language_model)
    with Cluster(HOME.cache, scheduler) as cluster:
        builder = default_builder("en", cluster)
        assert builder.recipe.parser is not None
        texts = Corpus(corpus, LANGUAGE)
        evidence = gather_evidence(texts, builder.recipe.parser, cluster, settings.window)
        tables = role_tables(evidence, builder.space, settings, HOME.cache)
    if lexicon:
        write_table(out / "lexicon.tsv.xz", lexicon_rows(_tags_of(evidence)))
    write_table(out / "usage.tsv.xz", _usage(evidence))
    if tables is not None:
        write_role_tables(tables, out / "roles.npz")


def _tags_of(evidence: Evidence) -> dict[str, Counter[str]]:
    forms, names = list(evidence.forms), list(evidence.tag_names)
    tagged: dict[str, Counter[str]] = defaultdict(Counter)
    table = evidence.tags.tocoo()
    for form, tag, count in zip(table.row, table.col, table.data.tolist(), strict=True):
        tagged[forms[form]][names[tag]] = count
    return tagged


def _usage(evidence: Evidence) -> Iterator[list[object]]:
    for verb, counts in zip(evidence.verbs, evidence.usage.tolist(), strict=True):
        if counts[0] >= MIN_USES and verb.isalpha():
            yield [verb, *counts]
