"""What `verbspace learn` tells its user."""

from collections import Counter
from collections.abc import Iterator, Sequence

from verbspace.building.corrections.held_out import FOLDS, MIN_HELD_OUT, Trial, hits
from verbspace.building.corrections.intake import Intake
from verbspace.building.corrections.log import Log
from verbspace.building.corrections.teaching import Teacher
from verbspace.languages.base import MIXED
from verbspace.semantics.classes.classifier import Classifier, classify
from verbspace.wording import counted, some_of

SHOWN = 30


def _listed(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield f"{heading} ({len(lines):,}):"
        yield from (f"  {line}" for line in lines[:SHOWN])
    if len(lines) > SHOWN:
        yield f"  and {len(lines) - SHOWN:,} more"


def _size(log: Log) -> str:
    sizes = ((len(log.spots), "span"), (len(log.words), "word"))
    return " and ".join(counted(*size) for size in sizes if size[0])


def problems(intake: Intake) -> Iterator[str]:
    for reason, places in intake.left_out.items():
        yield f"Left out {len(places):,}. {reason}"
        yield f"  {some_of(list(dict.fromkeys(places)), separator='; ')}"
    yield from _listed("Contradictions", intake.contradictions)


def what_is_new(
    teacher: Teacher, served: Classifier | None, earlier: Log, new: Log
) -> Iterator[str]:
    if served is None:
        labels = Counter([*new.words.values(), *new.spots.values()]).most_common()
        sizes = ", ".join(f"{label} {count:,}" for label, count in labels)
        yield f"New layer '{teacher.layer}', from {_size(new)}: {sizes}."
        return
    right = hits(teacher, served, new)
    yield f"New: {_size(new)}. The model had {sum(right):,} right, {right.count(False):,} wrong."
    replaced = [
        *(f"{w}: {earlier.words[w]} -> {x}" for w, x in new.words.items() if w in earlier.words),
        *(f"{s}: {earlier.spots[s]} -> {x}" for s, x in new.spots.items() if s in earlier.spots),
    ]
    yield from _listed("Contradict earlier corrections, and replace them", replaced)


def changes(
    teacher: Teacher, served: Classifier | None, taught: Classifier, log: Log, new: Log
) -> Iterator[str]:
    assert taught.corrections is not None
    examples, touched = teacher.examples(log.spots), {x.entry for x in teacher.examples(new.spots)}
    if served is not None:
        yield from _listed("Changed in all forms", list(_changed_words(teacher, served, taught)))
    given: dict[str, Counter[str]] = {}
    for example, use in zip(examples, teacher.uses(taught, examples), strict=True):
        if taught.corrections.open_words.all(use.name) and example.entry in touched:
            given.setdefault(use.name, Counter())[example.label] += 1
    tallies = [
        f"{word}: {', '.join(f'{label} {count}' for label, count in labels.most_common())}"
        for word, labels in sorted(given.items(), key=lambda item: -item[1].total())
    ]
    yield from _listed("Taught by context", tallies)
    against_list = [
        f"{x.entry}: listed as {log.words[x.entry]}, but {x.label} in {x.spot}"
        for x in examples
        if x.entry in touched or x.entry in new.words
        if log.words.get(x.entry, x.label) not in (x.label, *MIXED)
    ]
    yield from _listed(
        "Contradictions between a list and a span, each kept in its place", against_list
    )


def _changed_words(teacher: Teacher, served: Classifier, taught: Classifier) -> Iterator[str]:
    before, after = (
        dict(zip(found.labels.keys, found.labels.values, strict=True)) if found else {}
        for found in (served.corrections, taught.corrections)
    )
    words = sorted(word for word in before | after if before.get(word) != after.get(word))
    old, new = (classify(teacher.model.space, c, words, lemmas=True) for c in (served, taught))
    for word, was, now in zip(words, old, new, strict=True):
        if isinstance(was, dict) and isinstance(now, dict):
            if was["label"] != now["label"]:
                yield f"{word}: {was['label']} -> {now['label']}"
            elif word in after:
                yield f"{word}: now always {now['label']}"


def accuracy(trials: Sequence[Trial], tested: Log, is_new_layer: bool) -> Iterator[str]:
    if not trials:
        had = _size(tested) or "no span, and a listed word changes only itself"
        needed = "with 3 words or more a label" if is_new_layer else f"in {FOLDS} sentences or more"
        yield f"Too few to hold out, so no accuracy before and after: {had}."
        yield f"  That takes {MIN_HELD_OUT} corrections, {needed}."
        return
    before, after = (sum(column) / len(trials) for column in zip(*trials, strict=True))
    heading = f"Accuracy on {_size(tested)}, held out in {FOLDS} folds:"
    if is_new_layer:
        commonest = Counter([*tested.words.values(), *tested.spots.values()]).most_common(1)[0][1]
        yield f"{heading} no layer before, {after:.1%} after."
        yield f"  Always giving the commonest label would get {commonest / len(tested):.1%}."
        return
    count = Counter(trials)
    mended, broken = count[Trial(False, True)], count[Trial(True, False)]
    yield f"{heading} {before:.1%} before, {after:.1%} after."
    mistakes = counted(mended + count[Trial(False, False)], "mistake")
    yield f"  Of {mistakes}, {mended:,} mended. New ones: {broken:,}."
    if broken > mended:
        yield "  That is a loss. Look for slips among the words that changed."
