"""The lists of verbs that decide their participants' roles. `models/en/roles` explains each."""

import tomllib
from dataclasses import dataclass
from functools import cache, cached_property

from verbspace.shipped import SHIPPED, shipped_lines

Words = frozenset[str]


@dataclass(frozen=True)
class VerbLists:
    change_of_anyone: Words
    change_of_things: Words
    moved: Words
    done_to_goods: Words
    giving: Words
    sending: Words
    providing: Words
    naming: Words
    handling: Words
    with_no_instrument: Words
    governed: Words
    prepositional: Words
    with_adverb: Words
    causing: Words
    subject_control: Words
    resulting: Words
    set_phrases: Words

    @cached_property
    def changes(self) -> Words:
        """All whose subject can be a patient."""
        return self.change_of_anyone | self.change_of_things | self.moved | self.done_to_goods

    @cached_property
    def with_two_objects(self) -> Words:
        return self.giving | self.sending | self.providing | {"ask"}

    @cached_property
    def phrase_openers(self) -> Words:
        return frozenset(phrase.split()[0] for phrase in self.prepositional | self.with_adverb)

    @cached_property
    def transitivity(self) -> dict[str, str]:
        rows = (line.split("\t") for line in shipped_lines("en/transitivity.tsv"))
        return {verb: label for verb, label, *_ in rows}

    def is_intransitive(self, lemma: str) -> bool:
        return self.transitivity.get(lemma) == "intransitive"

    def needs_object(self, lemma: str) -> bool:
        return self.transitivity.get(lemma) == "transitive"


@cache
def verb_lists() -> VerbLists:
    lists = tomllib.loads((SHIPPED / "en/roles/verbs.toml").read_text("utf-8"))
    return VerbLists(
        **{
            name: frozenset(word.replace("_", " ") for word in words.split())
            for name, words in lists.items()
        }
    )
