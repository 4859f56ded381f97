"""From what the exports say to one label for each word and each span."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from verbspace.building.classifiers import MIN_WORDS
from verbspace.building.corrections.finding import Finder
from verbspace.building.corrections.log import Log, Spot
from verbspace.building.corrections.naming import Naming, look_alike
from verbspace.languages.base import MIXED
from verbspace.readers.exports.files import Labelled
from verbspace.readers.exports.marks import Mark


class Vote(NamedTuple):
    subject: Spot | str
    entry: str
    label: str
    origin: str


@dataclass
class Intake:
    log: Log = field(default_factory=Log)
    left_out: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Where they stand, by the reason."""
    contradictions: list[str] = field(default_factory=list)


def take_in(labelled: Labelled, finder: Finder, naming: Naming, named_field: str | None) -> Intake:
    intake = Intake()
    votes = [
        *_of_spans(labelled, finder, naming, named_field, intake.left_out),
        *_of_words(labelled, finder, naming, intake.left_out),
    ]
    if not naming.labels:
        votes = _without_slips(votes, naming, intake.left_out)
    by_subject: dict[Spot | str, list[Vote]] = defaultdict(list)
    for vote in votes:
        by_subject[vote.subject].append(vote)
    for subject, its_votes in by_subject.items():
        (label, count), *others = Counter(vote.label for vote in its_votes).most_common()
        is_decided = 2 * count > len(its_votes)
        if others:
            first = {vote.label: vote.origin for vote in reversed(its_votes)}
            sides = ", ".join(f"{name} ({origin})" for name, origin in sorted(first.items()))
            outcome = f"Most say {label}" if is_decided else "Left out"
            intake.contradictions.append(f"{subject}: {sides}. {outcome}.")
        if is_decided and isinstance(subject, Spot):
            intake.log.spots[subject] = label
        elif is_decided:
            intake.log.words[str(subject)] = label
    return intake


LeftOut = dict[str, list[str]]


def _unknown(naming: Naming, label: str) -> str:
    return f"'{label}' is no label of '{naming.layer}'.{naming.advice(label)}"


def _of_spans(
    labelled: Labelled, finder: Finder, naming: Naming, named_field: str | None, left_out: LeftOut
) -> Iterator[Vote]:
    fields = naming.fields([mark for text in labelled.texts for mark in text.marks], named_field)
    ours = cache(naming.ours)
    spots: list[tuple[str, Mark, Spot]] = []
    for text in labelled.texts:
        if text.misplaced:
            left_out["Their offsets do not fit the text."] += [text.origin] * text.misplaced
        marks = [mark for mark in text.marks if mark.field in fields]
        for mark in (mark for mark in marks if not ours(mark.label)):
            left_out[_unknown(naming, mark.label)].append(text.origin)
        if known := [mark for mark in marks if ours(mark.label)]:
            spots += [(text.origin, *found) for found in finder.spots(text._replace(marks=known))]
    finder.read(spot for *_, spot in spots)
    for origin, mark, spot in spots:
        label = ours(mark.label) or ""
        if found := finder.find(spot):
            # No one use is of a mixed class, so such a label is meant for the word.
            is_of_word = finder.of_verbs and label in MIXED
            own_spot = Spot(spot.sentence, found.mention.start, found.mention.end)
            yield Vote(found.entry if is_of_word else own_spot, found.entry, label, origin)
        elif entry := finder.missed_verb(spot):
            yield Vote(entry, entry, label, origin)
        else:
            kind = "verb" if finder.of_verbs else "word"
            reason = f"They cover no {kind} that the model finds there, or more than one."
            left_out[reason].append(f"{spot} ({origin})".strip())


def _of_words(
    labelled: Labelled, finder: Finder, naming: Naming, left_out: LeftOut
) -> Iterator[Vote]:
    language, vocabulary = finder.language, finder.model.space.vocabulary
    for origin, word, theirs in labelled.words:
        if (label := naming.ours(theirs)) is None:
            left_out[_unknown(naming, theirs)].append(origin)
        elif language.letters.search(word) or vocabulary.spelt(language.normalise(word)):
            entry = finder.entry(word, False)
            yield Vote(entry, entry, label, origin)
        else:
            left_out["They are not written in the model's language."].append(f"{word} ({origin})")


def _without_slips(votes: list[Vote], naming: Naming, left_out: LeftOut) -> list[Vote]:
    """A new layer takes no label that looks like a commoner one, or is too rare to learn."""
    sizes = Counter(label for label, _ in {(vote.label, vote.entry) for vote in votes})
    reasons = {}
    for label, size in sizes.items():
        commoner = [other for other in sizes if sizes[other] >= 2 * size]
        if label not in naming.renamed and (meant := look_alike(label, commoner)):
            reasons[label] = (
                f"'{label}' looks like '{meant}'. If it is meant: --labels {label}:{label}"
            )
        elif size < MIN_WORDS:
            reasons[label] = f"'{label}' needs {MIN_WORDS} words or more to become a label."
    for vote in (vote for vote in votes if vote.label in reasons):
        left_out[reasons[vote.label]].append(vote.origin)
    return [vote for vote in votes if vote.label not in reasons]
