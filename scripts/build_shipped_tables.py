#!/usr/bin/env python
"""Rebuilds the corpus-derived tables in `models/`. It resumes from whatever is cached."""

from pathlib import Path

import typer

from verbspace.building import shipped_tables as tables
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.recipe import RoleSettings
from verbspace.building.roles.evidence import gather_evidence
from verbspace.building.roles.tables import role_tables
from verbspace.languages import language_of
from verbspace.readers.corpus import Corpus
from verbspace.shipped import SHIPPED
from verbspace.store.archive import write_role_tables
from verbspace.store.home import Home, default_home


def main(
    language: str,
    corpus: list[Path],
    lexicon: bool = False,
    language_model: str = "FacebookAI/roberta-large",
    scheduler: str | None = None,
) -> None:
    """LANGUAGE is en or ja. English needs a built `en` model, for its vectors."""
    home, texts = Home(default_home()), Corpus(corpus, language_of(language))
    with Cluster(home.cache, scheduler) as cluster:
        if language == "ja":
            tables.write_table(SHIPPED / "ja/usage.tsv.xz", tables.japanese_usage(texts, cluster))
            return
        settings = RoleSettings(language_model=language_model)
        evidence = gather_evidence(texts, cluster, settings.window)
    if lexicon:
        tables.write_table(
            SHIPPED / "en/lexicon.tsv.xz", tables.english_lexicon(tables.tags_of(evidence))
        )
    tables.write_table(SHIPPED / "en/usage.tsv.xz", tables.english_usage(evidence))
    roles = role_tables(evidence, home.open("en").model.space, settings, home.cache)
    assert roles is not None
    write_role_tables(roles, SHIPPED / "en/roles.npz")


if __name__ == "__main__":
    typer.run(main)
