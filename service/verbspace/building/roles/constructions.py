"""Which constructions may be shown as features, and how each reads in plain words."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from Stemmer import Stemmer

from verbspace.arrays import Array
from verbspace.building.roles.verbs import inflect
from verbspace.languages import language_of
from verbspace.languages.en.identity import is_identity_term

stem = cache(Stemmer("english").stemWord)

# Words that can be said of anyone, or that say nothing without a complement.
EMPTY = frozenset(
    (
        "be have do get go come make take give put let say seem become keep begin start"
        " continue try use turn set tend happen include involve able unable likely such same"
        " other own more less most much many sure good well better very thing way one someone"
        " something kind sort lot next last first due"
    ).split()
)

# A language model offers these of nearly anyone, so they need the corpus to bear them out.
GRAVE = frozenset(map(stem, "rape molest torture murder abuse".split()))


def word_of(construction: str) -> str:
    return construction.partition(":")[2]


def is_presentable(construction: str) -> bool:
    """A real word that is neither a name nor a word for a group of people."""
    word = word_of(construction)
    head = word.partition(" ")[0]
    real = (
        len(head) > 1
        and head.isalpha()
        and language_of("en").reading(head).pos not in ("X", "PROPN")
    )
    return real and not is_identity_term(word)


def own_forms(verbs: Sequence[str], constructions: Sequence[str]) -> Array:
    """[verbs, constructions]: whether the construction is just the verb again, as `arrested`."""
    english = language_of("en")
    ids: dict[str, int] = {}

    def roots(phrase: str) -> list[int]:
        word = phrase.partition(" ")[0]
        lemma = next(iter(english.verb_lemmas(word)), word)
        derived = word.removeprefix("re").removesuffix("er").removesuffix("or")
        return [ids.setdefault(root, len(ids)) for root in (stem(word), stem(lemma), stem(derived))]

    own = np.array([roots(verb)[0] for verb in verbs]).reshape(-1, 1)
    theirs = np.array([roots(word_of(construction)) for construction in constructions]).reshape(
        -1, 3
    )
    return np.asarray((own == theirs[:, 0]) | (own == theirs[:, 1]) | (own == theirs[:, 2]))


def gloss(construction: str) -> str:
    relation, _, word = construction.partition(":")
    if relation == "sbj-1":
        return inflect(word, "VBZ")
    if relation == "obj-1":
        return f"is {inflect(word, 'VBN')}"
    if relation in ("need", "place"):
        return f"needs {word}" if relation == "need" else f"goes to {word}"
    if language_of("en").reading(word).pos == "NOUN":
        return f"is {'an' if word[0] in 'aeiou' else 'a'} {word}"
    return f"is {word}"
