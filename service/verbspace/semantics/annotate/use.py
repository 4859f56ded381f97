"""One use of a word in a text, and the clues to its class there."""

from collections import defaultdict
from typing import NamedTuple

from verbspace.languages.base import MIXED, OTHER, Language, Mention
from verbspace.semantics.annotate.sentences import sentences
from verbspace.semantics.classes.context import Context, verb_clue
from verbspace.semantics.classes.corrections import CORRECTION
from verbspace.semantics.space.search import Answer

NEAR_CHARACTERS = 60
NEAR_WORDS = 5


class Use(NamedTuple):
    """A mention, with what the classifier says of its word out of context."""

    mention: Mention
    verdicts: list[tuple[Answer, float]]
    """One for each word that it may be a form of, with that word's share."""
    text: str
    """The tidied text that the mention's offsets count."""

    @property
    def name(self) -> str:
        """Its lemma, or all that it may have."""
        return "/".join(sorted({verdict["lemma"] for verdict, _ in self.verdicts}))

    def chances(self) -> dict[str, float]:
        chances: dict[str, float] = defaultdict(float)
        for verdict, share in self.verdicts:
            for label, chance in verdict["probabilities"].items():
                if chance and label != OTHER:
                    chances[label] += share * chance
        return chances

    def prior(self, context: Context) -> dict[str, float]:
        prior = context.prior(self.chances())
        allowed = {label: p for label, p in prior.items() if label not in self.mention.ruled_out}
        return allowed or prior

    def clues(self) -> list[str]:
        return [verb_clue(self.verdicts[0][0]["lemma"]), *self.mention.clues()]

    def verdict_for(self, label: str) -> Answer:
        return max(self.verdicts, key=lambda v: v[1] * v[0]["probabilities"].get(label, 0))[0]

    def chances_here(self, context: Context | None) -> dict[str, float]:
        """A word that was corrected in all its forms is no longer open to context."""
        chances = self.chances()
        corrected = all(verdict["source"] == CORRECTION for verdict, _ in self.verdicts)
        if context is None or (corrected and chances.keys().isdisjoint(MIXED)):
            return chances
        prior = self.prior(context)
        return context.posterior(prior, self.clues()) if len(prior) > 1 else prior

    def sides(self) -> tuple[str, str]:
        """What stands near it in its sentence, before and after."""
        start, end = self.mention.start, self.mention.end
        first = max(start - NEAR_CHARACTERS, 0)
        near, start, end = self.text[first : end + NEAR_CHARACTERS], start - first, end - first
        touched = [(a, b) for a, b in sentences(near) if a < end and b > start]
        return near[touched[0][0] : start].lstrip(), near[end : touched[-1][1]].rstrip()

    def spot(self) -> str:
        """The same wherever its sentence stands."""
        return f"[{self.text[self.mention.start : self.mention.end]}]".join(self.sides())

    def own_clues(self, language: Language) -> list[str]:
        """Those that count for this word alone, with its neighbours as clues too."""
        before, after = (_lemmas(language, side) for side in self.sides())
        clues = [
            "",
            *self.mention.clues(),
            *(f"follows {lemma}" for lemma in before[-1:]),
            *(f"precedes {lemma}" for lemma in after[:1]),
            *(f"near {lemma}" for lemma in {*before[-NEAR_WORDS:], *after[:NEAR_WORDS]}),
        ]
        return [f"{self.name} | {clue}" for clue in clues]


def _lemmas(language: Language, text: str) -> list[str]:
    words = (word for mention in language.word_mentions(text) for word in mention.words)
    return [language.reading(language.normalise(word)).lemma for word in words]
