"""The corpus's sentences for a verb, a frame, a filler or a feature."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from verbspace.errors import BadInput, MissingFeature
from verbspace.languages.narrative import RELATION_OF_ROLE
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.feature_tables import FeatureTables, ListedFeatures
from verbspace.semantics.roles.frames import require_frames
from verbspace.semantics.roles.sightings import (
    FEATURE,
    MARKER,
    NONE,
    NOUN,
    ROLE,
    SENTENCE,
    Sightings,
)
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.search import Answer

NONE_KEPT = (
    "The model keeps no such sentence. It has a few short ones for each verb's frames, and for"
    " its most typical nouns and features."
)

RELATIONS = tuple(RELATION_OF_ROLE.values())


@dataclass
class Examples:
    tables: RoleTables
    listed: ListedFeatures | None = None

    def __post_init__(self) -> None:
        self.markers = require_frames(self.tables).markers
        if self.tables.sightings is None:
            why = "A model keeps sentences of its own corpus only if it is built with --examples."
            raise MissingFeature("table", "examples", why)
        self.sightings: Sightings = self.tables.sightings

    def find(
        self,
        verbs: Sequence[str],
        k: int = 10,
        role: str | None = None,
        marker: str | None = None,
        word: str | None = None,
        feature: str | None = None,
    ) -> list[Outcome]:
        if word and feature:
            raise BadInput("feature", "Give either `word` or `feature`.")
        wanted = {
            ROLE: role and {ROLES.index(role)},
            MARKER: marker and {self._marker(marker)},
            NOUN: word and self._nouns(word),
            FEATURE: feature and set(self._constructions(feature)),
        }
        conditions = {fact: ids for fact, ids in wanted.items() if isinstance(ids, set)}

        def answer(typed: str) -> Answer:
            verb = self.tables.verb(typed)
            results = list(self._results(self._matching(verb, conditions, k)))
            reply = {"verb": typed, "key": verb, "results": results}
            return reply if results else reply | {"reason": NONE_KEPT}

        return one_by_one(verbs, answer)

    def _marker(self, typed: str) -> int:
        """A `+` that is typed into an address arrives as a space."""
        if (row := self.markers.row(typed)) is not None:
            return row
        fold = self.tables.language.normalise
        for row, marker in enumerate(self.markers):
            if fold(marker).replace("+", " ") == " ".join(fold(typed).replace("+", " ").split()):
                return row
        raise BadInput("marker", f"'{typed}' is no marker of this model. `roles/frames` has them.")

    def _nouns(self, typed: str) -> set[int]:
        """A word as the tables spell it means itself, though it may also be another's form."""
        keys = self.tables.language.normalise(typed), *self.tables.noun_keys(typed)
        rows = [self.tables.nouns.row(key) for key in keys[:2]]
        return {row for row in (*rows, self.tables.nouns.first_row(keys)) if row is not None}

    def _constructions(self, typed: str) -> Iterator[int]:
        """By a feature's `construction`, `gloss` or `word`."""
        named, kept = self.tables.language.normalise(typed), self.sightings.constructions
        owners: list[FeatureTables | ListedFeatures | None] = [self.tables.features, self.listed]
        glossed = (o.constructions[row] for o in owners if o for row in o.glosses.rows(named))
        lemmas = named, *self.tables.language.verb_keys(named)
        worded = (f"{relation}:{lemma}" for relation in RELATIONS for lemma in lemmas)
        for construction in [*glossed] or [named, *worded]:
            yield from kept.rows(construction)

    def _matching(self, verb: str, conditions: dict[int, set[int]], k: int) -> list[int]:
        """The first sighting in each sentence."""
        row = self.tables.verbs.rows(verb)[0]
        start, end = self.sightings.starts[row : row + 2].tolist()
        facts = self.sightings.facts[:, start:end].tolist()
        positions: Iterable[int] = range(end - start)
        for fact, ids in ({FEATURE: {NONE}} | conditions).items():
            positions = [position for position in positions if facts[fact][position] in ids]
        first: dict[int, int] = {}
        for position in positions:
            first.setdefault(facts[SENTENCE][position], start + position)
        return list(first.values())[:k]

    def _results(self, found: list[int]) -> Iterator[Answer]:
        kept = self.sightings
        facts, extents = kept.facts[:, found].T.tolist(), kept.extents[:, found].T.tolist()
        sentences = [of_one[SENTENCE] for of_one in facts]
        sources = kept.sentence_sources[sentences]
        for text, source, licence, of_one, offsets in zip(
            kept.sentences.take(sentences),
            kept.sources.take(sources.tolist()),
            kept.source_licences[sources].tolist(),
            facts,
            extents,
            strict=True,
        ):
            labels = (
                "verb",
                "complement" if of_one[ROLE] == NONE else ROLES[of_one[ROLE]],
                "feature",
            )
            spans = [
                {"start": start, "end": end, "text": text[start:end], "label": label}
                for label, start, end in zip(labels, offsets[::2], offsets[1::2], strict=True)
                if end
            ]
            yield {
                "text": text,
                "source": source,
                "licence": kept.licences[licence],
                "spans": spans,
            }
