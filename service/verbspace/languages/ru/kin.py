"""What a verb's kin say of it: the same form under other prefixes, and known loans' stems."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from verbspace.languages.ru.morphology import ENDING, PREFIXES, REFLEXIVE
from verbspace.shipped import shipped_lines

LOANS = "ru/loans.tsv"
COMMON_PREFIXES = ("за", "по", "пере", "на", "вы", "от", "при", "про", "у", "под", "с")
VERB_TAGS = frozenset({"VERB", "INFN", "PRTF", "PRTS", "GRND"})
MARKS = ("perf", "impf", "tran", "intr")

Marks = tuple[str, ...]


@cache
def loans() -> dict[str, str]:
    """Each stem's transitivity."""
    return dict(line.split("\t") for line in shipped_lines(LOANS))


class Kin:
    """It asks the dictionary about other verbs only, never about the one in question."""

    def __init__(self, morph: Any) -> None:
        self.morph = morph
        self._family = lru_cache(maxsize=20_000)(self._find_family)
        self._tag_marks = cache(self._find_tag_marks)

    def clues(self, word: str) -> list[str]:
        plain = REFLEXIVE.sub("", word)
        if "\0" in word or (ending := ENDING.search(plain)) is None:
            return []
        stem, suffix = plain[: ending.start()], ending[0][:2]
        splits = [prefix for prefix in PREFIXES if stem.startswith(prefix) and stem != prefix]
        if clues := list(_loan_clues(plain, splits)):
            return clues
        clues = [f"kin prefixed {self._tally('', plain, word)}"]
        families = {
            prefix: self._kin(plain[len(prefix) :], word[len(prefix) :]) for prefix in splits
        }
        if not families:
            return [f"{clue} {part}" for clue in clues for part in ("bare", suffix)]
        prefix = max(families, key=lambda p: len(families[p].keys() - {p}))
        rest = plain[len(prefix) :]
        base = " ".join(families[prefix].get("", ("none",)))
        others = self._tally(prefix, rest, word[len(prefix) :])
        aspects, objects = others.split(",")
        shape = f"{rest.startswith(tuple(PREFIXES[:-3]))} {stem[-2:] in ('ыв', 'ив')}"
        return [
            *clues,
            f"kin aspects {aspects}",
            f"kin aspects {aspects} {prefix}",
            f"kin aspects {aspects} {suffix}",
            f"kin aspects {aspects} base {base}",
            f"kin objects {objects}",
            f"kin objects {objects} {prefix} {plain == word}",
            f"kin base {base} {prefix}",
            f"kin base {base} {shape}",
            f"kin base {base} {shape} {prefix}",
            f"kin base {base} {stem[-2:]}{suffix}",
        ]

    def _kin(self, rest: str, reflexive_rest: str) -> dict[str, Marks]:
        return self._family(reflexive_rest) | self._family(rest)

    def _tally(self, own_prefix: str, rest: str, reflexive_rest: str) -> str:
        """How many of the other prefixed verbs have each aspect, then each transitivity."""
        family = self._kin(rest, reflexive_rest)
        others = (family[prefix] for prefix in family.keys() - {own_prefix, ""})
        counts = Counter(mark for marks in others for mark in marks)
        return "{}{},{}{}".format(*(min(counts[mark].bit_length(), 3) for mark in MARKS))

    def _find_family(self, rest: str) -> dict[str, Marks]:
        """By prefix, the aspect and transitivity of each verb that it makes with `rest`."""
        return {p: marks for p in ("", *COMMON_PREFIXES) if (marks := self._marks(p + rest))}

    def _marks(self, form: str) -> Marks:
        entries = self.morph.dictionary.words.similar_item_values(form, self.morph.char_substitutes)
        return tuple(sorted({m for tags in entries for tag in tags for m in self._tag_marks(tag)}))

    def _find_tag_marks(self, paradigm_and_form: tuple[int, int]) -> Marks:
        tag = self.morph.dictionary.build_tag_info(*paradigm_and_form)
        return tuple(m for m in MARKS if m in tag.grammemes) if tag.POS in VERB_TAGS else ()


def _loan_clues(plain: str, prefixes: list[str]) -> Iterator[str]:
    """A loan that starts like a prefix has none: до-натить is донат-ить."""
    for prefix in ("", *prefixes):
        rest = plain[len(prefix) :]
        for size in range(len(rest) - 1, 2, -1):
            ending = rest[size:]
            if rest[:size] in loans() and ENDING.fullmatch(f"...{ending}", 3):
                kind = f"loan, prefixed {bool(prefix)}"
                yield from (kind, f"{kind} {ending[:1]}", f"{kind} {ending[:2]}")
                yield f"loan {loans()[rest[:size]]}"
                return
