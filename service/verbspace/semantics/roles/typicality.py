"""How well an adjective or a verb describes a verb's participant, and when."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from verbspace.errors import OutdatedModel, UnknownWord
from verbspace.languages.narrative import DOES, GOES_TO, HAS, IS, NEEDS, UNDERGOES, Construction
from verbspace.semantics.roles.feature_tables import (
    PHASES,
    FeatureTables,
    ListedFeatures,
    Typicality,
)
from verbspace.semantics.roles.features import DICTIONARY, MODEL, missing_role
from verbspace.semantics.roles.slots import Slot
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.ranking import Options, ranked
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.terms import Term

NEIGHBOURS = (4, 20)
"""A few at first, because the neighbour table has those without a search."""
PRIOR = -2.0
"""Log odds. Half the words in training were typical, and far fewer are."""
OTHER_ROLE = 0.25
"""How much of its score a feature of the other role alone keeps. The factors confuse the two."""
OTHER_PHASES = 0.25
"""How much of its score a slot's feature keeps, at most, in a phase that is not its own."""
NOT_OF_GROUPS = "Words for groups of people describe no role."


class Judgement(NamedTuple):
    scores: list[float]
    """For each phase."""
    construction: str
    gloss: str
    source: str

    def score(self, phase: str | None) -> float:
        return self.scores[PHASES.index(phase)] if phase else max(self.scores)


class Predictor:
    """Scores constructions for one slot."""

    def __init__(self, tables: FeatureTables, factors: Typicality, own: int, rival: int) -> None:
        """`own` and `rival` are the rows of the slot and of the verb's other one."""
        self.tables, self.factors, auto = tables, factors, tables.methods["auto"]
        self.whether, self.when = factors.whether.of_slot(own), factors.when.of_slot(own)
        self.rival_features = auto.ranked[rival][0].tolist()
        self.features, self.chances = (part.tolist() for part in auto.ranked[own])
        self.phases = auto.phases[auto.ranked.entries(own)]

    def judge(self, construction: str, is_rivals: bool = False) -> Judgement | None:
        row = self.tables.constructions.row(construction)
        if row is None or row >= len(self.factors.whether.constructions):
            return None
        logit = self.whether.dot(self.factors.whether.constructions[row]).item()
        before, after = self.when.dot(self.factors.when.constructions[row]).tolist()
        score = 1 / (1 + math.exp(-logit - PRIOR))
        shares = [math.exp(lead - max(before, 0, after)) for lead in (before, 0, after)]
        if row in self.features:  # the ranker knows more than the factors can hold
            entry = self.features.index(row)
            score += (1 - score) * self.chances[entry]
            shares = [OTHER_PHASES * share for share in shares]
            shares[self.phases[entry]] = 1
        elif is_rivals or row in self.rival_features:
            score *= OTHER_ROLE
        scores = [score * share for share in shares]
        return Judgement(scores, construction, self.tables.glosses[row], MODEL)


class SlotTypicality:
    """Judges words for one slot: by the list if it has them, else by prediction."""

    def __init__(
        self, tables: RoleTables, slot: Slot, phase: str | None, listed: ListedFeatures | None
    ) -> None:
        self.language, self.phase = tables.language, phase
        self.listed = _listed_judgements(listed, slot) if listed else {}
        self.rival_listed = (
            listed.constructions.take(row for row, _ in listed.of(slot.rival)) if listed else []
        )
        found = tables.features
        self.is_outdated = not (found and found.typicality)
        self.predictor = None
        if found and found.typicality and slot.verb in tables.verbs:
            rows = map(tables.feature_slots.row, (slot, slot.rival))
            self.predictor = Predictor(found, found.typicality, *rows)

    def of_word(self, word: str) -> Judgement | None:
        """Its best reading. "Released" is a passive, but "release" may be either."""
        lemma = self.language.verb_keys(word)[0]
        found = self._judged([(IS, word), (UNDERGOES, lemma), (DOES, lemma)])
        found = found or self._judged((relation, word) for relation in (HAS, NEEDS, GOES_TO))
        as_typed = [judged for judged in found if word != lemma and judged.gloss.endswith(word)]
        return max(as_typed or found, key=lambda judged: judged.score(self.phase), default=None)

    def of_rare_word(self, space: Space, typed: str) -> Judgement:
        """That of the nearest word that the tables know."""
        row = space.vocabulary.require(typed)
        if self.is_outdated:
            raise OutdatedModel("This model's role tables are older than typicality.")
        tags = {"ADJ": ("ADJ",), "VERB": ("VERB",), "X": ("ADJ", "VERB")}
        wanted = tags.get(space.vocabulary.tag(row), ())
        for k in NEIGHBOURS if wanted else ():
            rows, _ = ranked(space, [Term.at(space, row)], Options(k, wanted))[0]
            for word in space.vocabulary.words.take(rows.tolist()):
                if not self.language.names_group(word) and (judged := self.of_word(word)):
                    return judged._replace(source=MODEL)
        raise UnknownWord(typed, [], "is no adjective or verb that this model can judge")

    def _judged(self, readings: Iterable[tuple[str, str]]) -> list[Judgement]:
        names = (str(Construction(*reading)) for reading in readings)
        return [
            found for name in names if (found := self.listed.get(name) or self._predicted(name))
        ]

    def _predicted(self, construction: str) -> Judgement | None:
        if self.predictor is None:
            return None
        return self.predictor.judge(construction, construction in self.rival_listed)


def _listed_judgements(listed: ListedFeatures, slot: Slot) -> dict[str, Judgement]:
    found: dict[str, Judgement] = {}
    for row, phase in listed.of(slot):
        name = listed.constructions[row]
        judged = Judgement([OTHER_PHASES] * len(PHASES), name, listed.glosses[row], DICTIONARY)
        found.setdefault(name, judged).scores[phase] = 1.0
    return found


def typicality(
    space: Space,
    tables: RoleTables,
    verb: str,
    role: str,
    words: Sequence[str],
    phase: str | None = None,
    listed: ListedFeatures | None = None,
) -> list[Outcome]:
    """With a `phase`, the score is for that time. The reply's phase is always the likeliest."""
    slot = tables.slot(verb, role, listed.verbs if listed else ())
    scorer = SlotTypicality(tables, slot, phase, listed)
    heading = {**tables.heading(verb, slot), "verb_key": slot.verb}
    if lack := missing_role(tables, slot, listed):  # other senses may have it: "go a long way"
        heading["reason"] = lack

    def answer(typed: str) -> Answer:
        word = tables.language.normalise(typed)
        reply, judged = {"word": typed, **heading, "key": word}, scorer.of_word(word)
        if not (judged and judged.source == DICTIONARY) and tables.language.names_group(word):
            return reply | {"score": 0.0, "phase": None, "source": MODEL, "reason": NOT_OF_GROUPS}
        judged = judged or scorer.of_rare_word(space, typed)
        return reply | {
            "key": Construction.parse(judged.construction).word,
            "score": round(judged.score(phase), 6),
            "phase": PHASES[judged.scores.index(max(judged.scores))],
            "construction": judged.construction,
            "gloss": judged.gloss,
            "source": judged.source,
        }

    return one_by_one(words, answer)
