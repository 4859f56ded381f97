"""English, from a lexicon of forms and the usage counts of its verbs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from verbspace.errors import OutdatedModel
from verbspace.languages.base import (
    OTHER,
    WORD,
    Language,
    Mention,
    Probabilities,
    Reading,
    VerbForm,
)
from verbspace.languages.clues import ClueSet, IsWord, usage_clues
from verbspace.languages.en.grammar import EnglishGrammar
from verbspace.languages.en.mentions import mentions
from verbspace.languages.en.spelling import attested_lemma, respellings, sound
from verbspace.languages.parser import Parser
from verbspace.languages.passages import parsed_sentences
from verbspace.shipped import SHIPPED, shipped_table

# Words that English text has plenty of, and that its neighbours in the Latin script do not.
FUNCTION_WORDS = frozenset(
    (
        "the of and to is was that it for with he she they you we this his her be are were at"
        " by from not have has had"
    ).split()
)
FOREIGN_SHARE = 0.4
MIN_OWN_USES = 200
"""In the corpus, for "lay" to mean the verb lay. With fewer, "fell" means fall."""


class English(Language):
    letters = re.compile(r"[A-Za-z]")
    legacy_encodings = ("cp1252",)
    dictionary_classes = {
        "aspect": ("stative", "dynamic", "both"),
        "transitivity": ("transitive", "intransitive", "both"),
    }
    sample_verb = "arrest"
    grammar: EnglishGrammar
    parses_for_verbs = True

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.lemma = lru_cache(maxsize=30_000)(self._lemma)
        self.grammar = EnglishGrammar(self)

    @cached_property
    def lexicon(self) -> dict[str, str]:
        """A form to its readings, commonest first: `VERB see<TAB>NOUN saw`."""
        return shipped_table("en/lexicon.tsv.xz")

    @cached_property
    def usage(self) -> dict[str, str]:
        return shipped_table("en/usage.tsv.xz")

    @cached_property
    def _verb_forms(self) -> dict[str, list[str]]:
        forms = defaultdict(list)
        for word in self.lexicon:
            for lemma in self.verb_lemmas(word)[:1]:
                forms[lemma].append(word)
        return dict(forms)

    def load(self) -> None:
        _ = self.lexicon, self.usage

    def readings(self, word: str) -> list[Reading]:
        row = self.lexicon.get(word)
        pairs = (reading.split(" ", 1) for reading in row.split("\t")) if row else ()
        return [Reading(lemma, pos) for pos, lemma in pairs]

    def reading(self, word: str) -> Reading:
        pos, _, lemma = self.lexicon.get(word, "X").partition("\t")[0].partition(" ")
        return Reading(lemma or word, pos)

    def _lemma(self, word: str, pos: str, inflected: bool) -> str:
        """The American spelling of a tagged word's lemma."""
        lemmas = [lemma for lemma, tag in self.readings(word) if tag == pos] if inflected else []
        lemma = next((lemma for lemma in lemmas if lemma != word), word)
        return next((w for w in respellings(lemma) if Reading(w, pos) in self.readings(w)), lemma)

    def sound(self, word: str) -> str:
        return sound(word)

    def variants(self, word: str) -> Iterator[str]:
        spellings = [word, *respellings(word)]
        yield from spellings[1:]
        for spelling in spellings:
            yield from (lemma for lemma, _ in self.readings(spelling))
        yield word.removesuffix(".") if word.endswith(".") else f"{word}."
        if " " in word:  # a phrasal verb inflects its first word, and a compound noun its last
            start, _, last = word.rpartition(" ")
            yield from self.verb_keys(word)
            yield from (f"{start} {other}" for other in self.variants(last))

    def verb_lemmas(self, word: str) -> Sequence[str]:
        spellings = [*respellings(word), word]
        readings = (reading for spelling in spellings for reading in self.readings(spelling))
        return [lemma for lemma, pos in readings if pos in ("VERB", "AUX")]

    def verb_keys(self, word: str) -> Sequence[str]:
        """A particle is kept: `picked up` is `pick up`. `to fell` asks for the rarer verb."""
        head, *particles = word.replace("_", " ").split() or [word]
        infinitive = head == "to" and bool(particles)
        if infinitive:
            head, *particles = particles
        lemma = head if infinitive else self._verb_meant(head)
        american = (other for other in respellings(lemma) if other in self.verb_lemmas(other))
        spellings = dict.fromkeys([*american, lemma, head])
        return [" ".join([spelling, *particles]) for spelling in spellings]

    def keys_of_lemma(self, lemma: str) -> Sequence[str]:
        """A parser may take any adverb for a particle, so the bare verb comes last."""
        return [*self.verb_keys(f"to {lemma}"), *self.verb_keys(f"to {lemma.partition(' ')[0]}")]

    def verb_form(self, word: str, listed_as: str | None = None) -> VerbForm:
        return VerbForm(listed_as or self.verb_keys(word)[0])

    def new_verb(self, word: str, knows: IsWord) -> str | None:
        return attested_lemma(word, knows) if self.could_be_verb(word) else None

    def _verb_meant(self, word: str) -> str:
        usual, *others = self.verb_lemmas(word) or [word]
        uses = int(self.usage.get(word, "0").partition("\t")[0])
        return word if word in others and uses >= MIN_OWN_USES else usual

    def could_be_verb(self, word: str) -> bool:
        return word.isalpha()

    def dictionary_verbs(self) -> Sequence[str]:
        """The lexicon tells only what is no verb. Classes come from the recipe's lists."""
        return ()

    def names_group(self, word: str) -> bool:
        parts = [word, *word.replace("-", " ").split()]
        forms = {form for part in parts for form in (part, part.removesuffix("s"))}
        return any(map(super().names_group, forms))

    def has_plain_sense(self, word: str) -> bool:
        """A phrase has, if its words for groups all have: "egg whites", "white wine"."""
        parts = [part for part in word.replace("-", " ").split() if self.names_group(part)]
        return all(map(super().has_plain_sense, parts or [word]))

    def forms(self, lemma: str) -> Sequence[str]:
        return self._verb_forms.get(lemma, [lemma])

    def tokenise(self, text: str, lemmas: bool) -> list[str]:
        words = super().tokenise(text, lemmas)
        return [self.reading(word).lemma for word in words] if lemmas else words

    def is_language_of(self, text: str) -> bool:
        counts = Counter(WORD.findall(text))

        def uses(words: Iterable[str]) -> int:
            return sum(map(counts.__getitem__, words))

        latin = list(filter(self.letters.match, counts))
        native = uses(word for word in latin if word.lower() in FUNCTION_WORDS)
        if uses(latin) + 3 * native < uses(filter(Language.letters.match, counts)) / 2:
            return False
        # The lexicon has many foreign words, as parts of names. Here they are in lower case.
        words = [word for word in latin if word.isalpha() and word.islower()]
        foreign = uses(word for word in words if self.reading(word).pos in ("X", "PROPN"))
        return foreign - 2 * native <= FOREIGN_SHARE * uses(words)

    def in_dictionary(self, word: str) -> bool:
        return word in self.lexicon

    def dictionary_class(self, name: str, word: str) -> Probabilities | None:
        return {OTHER: 1.0} if word in self.lexicon and not self.verb_lemmas(word) else None

    def clue_sets(self) -> dict[str, ClueSet]:
        probes = "knew running fell realised tickles kitchen zork".split()
        return {"form": ClueSet(self._form_clues, probes, [SHIPPED / "en/usage.tsv.xz"])}

    def _form_clues(self, word: str, knows: IsWord) -> list[str]:
        lemma = next(iter(self.verb_lemmas(word)), word)
        return [f"{word[-3:]}>", f"{word[-2:]}>", *usage_clues(self.usage.get(lemma))]

    def verb_mentions(self, text: str, parser: Parser | None) -> Iterator[Mention]:
        if parser is None:
            raise OutdatedModel("This model has no parser to find verbs with.")
        for sentence in parsed_sentences(self.grammar, parser, text):
            yield from mentions(sentence)


LANGUAGE = English("en")
