"""Japanese verbs that could be transitivity partners: one stem, with different endings."""

import re
from collections import defaultdict
from itertools import product
from os.path import commonprefix
from typing import TYPE_CHECKING, NamedTuple

from verbspace.languages.ja.jmdict import Verb
from verbspace.languages.ja.kana import VOWELS
from verbspace.languages.pairing import Candidate, Pairing

if TYPE_CHECKING:
    from verbspace.languages.ja.language import Japanese

OKURIGANA = re.compile(r"[ぁ-ゖ]*$")
CONSONANTS = {
    kana: row[0]
    for row in (
        "わあいうえお かきくけこ がぎぐげご さしすせそ ざじずぜぞ たちつてと"
        " だぢづでど なにぬねの ばびぶべぼ まみむめも やゆよ らりるれろ"
    ).split()
    for kana in row
}


class Written(NamedTuple):
    spelling: str
    verb: Verb


def transitivity_pairing(japanese: "Japanese") -> Pairing:
    by_stem = defaultdict(list)
    by_reading = defaultdict(list)
    listed = filter(japanese.is_listed, japanese.verbs)
    verbs = [word for word in listed if not japanese.verb_form(word).voice]
    frequency = {word: int(row.partition("\t")[0]) for word, row in japanese.usage.items()}
    for word in verbs:
        for verb in japanese.verbs[word]:
            if verb.spellings and word in verb.readings:
                by_reading[word].append(
                    (verb.headword, (1 + frequency.get(verb.headword, 0)) * (1 + 9 * verb.common))
                )
            if word in verb.spellings or not verb.spellings:
                stem = OKURIGANA.sub("", word)
                for key in [stem] if stem else {word[:-1], word[:-2], word[:-3]}:
                    if stem or len(key) > 1:
                        by_stem[key].append(Written(word, verb))
    found: dict[tuple[str, str], tuple[tuple[bool, int], Candidate]] = {}
    for group in by_stem.values():
        for a, b in product(group, group):
            if (
                a.verb.label != "transitive"
                and b.verb.label != "intransitive"
                and a.spelling != b.spelling
            ):
                fit, candidate = _candidate(a, b)
                # Two spellings may each stand for several verbs: keep the likeliest readings.
                if fit[1] and fit > found.get(candidate[:2], ((False, 0),))[0]:
                    found[candidate[:2]] = fit, candidate
    spellings = {
        reading: [(word, (weight / max(w for _, w in meant)) ** 0.25) for word, weight in meant]
        for reading, meant in by_reading.items()
    }
    candidates = [candidate for _, candidate in found.values()]
    return Pairing(("intransitive", "transitive"), verbs, candidates, [], spellings, frequency)


def _candidate(a: Written, b: Written) -> tuple[tuple[bool, int], Candidate]:
    x, y = max(
        product(a.verb.readings, b.verb.readings),
        key=lambda pair: (
            len(commonprefix(pair)) > 0,
            pair[0] == a.verb.readings[0],
            len(commonprefix(pair)),
        ),
    )
    shared = len(commonprefix([x, y]))
    ends = x[shared:], y[shared:]
    same_consonant = CONSONANTS.get(ends[0][:1]) == CONSONANTS.get(ends[1][:1])
    # 上がる and 上げる are ag-aru and ag-eru: the pattern starts inside a syllable.
    pattern = ">".join(VOWELS.get(end[:1], "") + end[1:] if same_consonant else end for end in ends)
    endings = [len(OKURIGANA.findall(written.spelling)[0]) for written in (a, b)]
    clues = [
        f"pattern {pattern}",
        f"tails {x[-1]}>{y[-1]}",
        f"lengths {min(len(ends[0]), 3)} {min(len(ends[1]), 4)} {same_consonant}",
        f"okurigana agree {endings[0] - endings[1] == len(x) - len(y)}",
        f"labels {a.verb.label} {b.verb.label}",
        f"usually {a.verb.usual_label} {b.verb.usual_label}",
        f"common {a.verb.common} {b.verb.common}",
        f"headwords {a.spelling == a.verb.headword} {b.spelling == b.verb.headword}",
    ]
    fit = a.verb.common and b.verb.common, 0 if x == y else 2 * shared + same_consonant
    return fit, Candidate(a.spelling, b.spelling, "ending", clues)
