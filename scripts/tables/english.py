"""The English lexicon and usage counts."""

from collections import Counter, defaultdict
from pathlib import Path

from tables.common import HOME, default_builder, write_table
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.roles.evidence import gather_evidence
from verbspace.building.roles.parsing import documents_of, parsed_shards
from verbspace.building.settings import RoleSettings
from verbspace.languages.en.language import LANGUAGE
from verbspace.languages.en.lexicon import lexicon_rows
from verbspace.readers.corpus import Corpus
from verbspace.shipped import SHIPPED

MIN_USES = 3


def lexicon(corpus: list[Path], scheduler: str | None = None, out: Path = SHIPPED / "en") -> None:
    """The English lexicon and usage counts. Released classifiers depend on both."""
    tagged: dict[str, Counter[str]] = defaultdict(Counter)
    with Cluster(HOME.cache, scheduler) as cluster:
        parser, texts = default_builder("en", cluster).recipe.parser, Corpus(corpus, LANGUAGE)
        assert parser is not None
        evidence = gather_evidence(texts, parser, cluster, RoleSettings())
        for job in parsed_shards(texts, parser, cluster):
            for document in documents_of(LANGUAGE.grammar, *job):
                for token in (t for _, tokens in document for t in tokens if t.form.isalpha()):
                    tagged[token.form.lower()][token.tag] += 1
    write_table(out / "lexicon.tsv.xz", lexicon_rows(tagged))
    usage = zip(evidence.verbs, evidence.usage.tolist(), strict=True)
    common = ([verb, *counts] for verb, counts in usage if counts[0] >= MIN_USES and verb.isalpha())
    write_table(out / "usage.tsv.xz", common)
