"""Chooses, of all the quotable sentences, the easiest few for each thing that a reply can list."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from verbspace.building.ids import Ids
from verbspace.building.roles.quotes import Quote, Sighting
from verbspace.languages.syntax import ROLES
from verbspace.readers.shards import Origin
from verbspace.semantics.roles.sightings import NONE, Sightings
from verbspace.semantics.roles.slots import Slot
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.words import Strings, Words

FILLERS_SHOWN, FRAMES_SHOWN, FRAME_FILLERS_SHOWN = 10, 6, 5
FOREMOST = 3
"""So many of a list's nouns get a second sentence."""
OF_ANY_NOUN = 2


class Credit(NamedTuple):
    source: str
    licence: str
    handicap: float = 0.0
    """Added to its sentences' difficulty."""


Crediting = Callable[[Origin], Credit | None]
"""None for a document that may not be quoted."""


class Topic(NamedTuple):
    """What a sentence may be asked for."""

    verb: str
    role: str | None = None
    marker: str | None = None
    about: str | None = None
    """A noun or a construction."""


class Chosen(NamedTuple):
    difficulty: float
    sighting: Sighting
    quote: Quote
    credit: Credit


def own_credit(origin: Origin) -> Credit:
    return Credit(", ".join(filter(None, origin)), "not stated")


def sightings_for(
    tables: RoleTables,
    quotes: Iterable[tuple[Quote, Origin]],
    listed: Iterable[Topic] = (),
    credit_of: Crediting = own_credit,
) -> Sightings:
    """`listed` are the features and the listed participants, which get a sentence each."""
    wanted: dict[object, int] = {**dict.fromkeys(listed, 1), **dict(_wanted(tables))}
    best: dict[object, list[Chosen]] = defaultdict(list)
    for quote, origin in quotes:
        if (credit := credit_of(origin)) is None:
            continue
        for sighting in quote.sightings:
            difficulty = sighting.difficulty + credit.handicap
            for topic in filter(wanted.__contains__, _topics(sighting)):
                _offer(best[topic], Chosen(difficulty, sighting, quote, credit), wanted[topic])
    return _stored(tables, [chosen for kept in best.values() for chosen in kept])


def _wanted(tables: RoleTables) -> Iterator[tuple[Topic, int]]:
    frames = tables.frames
    assert frames is not None

    def nouns(topic: Topic, ids: Iterable[int]) -> Iterator[tuple[Topic, int]]:
        yield topic, OF_ANY_NOUN
        for rank, noun in enumerate(tables.nouns.take(ids)):
            yield topic._replace(about=noun), 1 + (rank < FOREMOST)

    for row, verb in enumerate(tables.verbs):
        yield Topic(verb), OF_ANY_NOUN
        entries = range(*frames.ranked.starts[row : row + 2])
        for rank, frame in enumerate(entries):
            shown = frames.fillers[frame][0][: FRAME_FILLERS_SHOWN * (rank < FRAMES_SHOWN)]
            yield from nouns(Topic(verb, marker=frames.markers[frames.ranked.ids[frame]]), shown)
    for row, slot in enumerate(tables.slots):
        if len(ids := tables.fillers[row][0]):
            yield from nouns(Topic(*slot), ids[:FILLERS_SHOWN])


def _topics(sighting: Sighting) -> Iterator[tuple[str, str | None, str | None, str | None]]:
    """Plain tuples, which equal Topics and are quicker to make."""
    _, verb, role, marker, filler, construction, _ = sighting
    if construction:
        yield verb, role, None, construction
    elif not filler:
        yield verb, None, None, None
    else:
        for about in (filler, None):
            if role:
                yield verb, role, None, about
            if marker:
                yield verb, None, marker, about


def _offer(kept: list[Chosen], offered: Chosen, room: int) -> None:
    if len(kept) == room and offered.difficulty >= kept[-1].difficulty:
        return
    if all(chosen.quote.text != offered.quote.text for chosen in kept):
        insort(kept, offered, key=itemgetter(0))
        del kept[room:]


def _stored(tables: RoleTables, chosen: list[Chosen]) -> Sightings:
    assert tables.frames is not None
    markers = {marker: row for row, marker in enumerate(tables.frames.markers)}
    credits = {entry.quote.text: entry.credit for entry in chosen}
    sentences, constructions, sources = Ids[str](), Ids[str](), Ids[tuple[str, str]]()
    by_verb: dict[str, list[Chosen]] = defaultdict(list)
    for entry in {(e.quote.text, *e.sighting[1:-1]): e for e in chosen}.values():
        by_verb[entry.sighting.verb].append(entry)
    rows, starts = [], [0]
    for verb in tables.verbs:
        for _, seen, quote, _ in _best_first(tables, verb, by_verb[verb]):
            noun = tables.nouns.row(seen.filler or "")
            facts = (
                sentences[quote.text],
                ROLES.index(seen.role) if seen.role in ROLES else NONE,
                markers.get(seen.marker or "", NONE),
                NONE if noun is None else noun,
                constructions[seen.construction] if seen.construction else NONE,
            )
            rows.append([*facts, *seen.extents])
        starts.append(len(rows))
    table = np.array(rows, np.int32).reshape(-1, 11).T
    source_ids = sources.of([credits[text][:2] for text in sentences])
    licences = Ids[str]()
    licence_ids = licences.of([licence for _, licence in sources])
    return Sightings(
        sentences=Strings.joined(sentences),
        sentence_sources=source_ids,
        sources=Strings.joined(source for source, _ in sources),
        source_licences=licence_ids.astype(np.uint8),
        licences=list(licences),
        constructions=Words.of(constructions),
        starts=np.array(starts, np.int32),
        facts=table[:5].copy(),
        extents=table[5:].astype(np.uint8),
    )


def _best_first(tables: RoleTables, verb: str, entries: list[Chosen]) -> list[Chosen]:
    """Easy sentences of usual frames and nouns, and no noun twice before each has had its turn."""
    shares, turns = _frame_shares(tables, verb), Counter[str | None]()

    def cost(entry: Chosen) -> float:
        seen = entry.sighting
        turns[seen.filler] += 1
        usual = 3 * shares.get(seen.marker, 0) + _typicality(tables, seen)
        return entry.difficulty + 3 * turns[seen.filler] - usual

    return sorted(sorted(entries, key=itemgetter(0)), key=cost)


def _frame_shares(tables: RoleTables, verb: str) -> dict[str | None, float]:
    """Beside its commonest frame."""
    assert tables.frames is not None
    markers, counts = tables.frames.ranked[tables.verbs.rows(verb)[0]]
    shares = counts / counts.max(initial=1)
    return dict(zip(tables.frames.markers.take(markers), shares.tolist(), strict=True))


def _typicality(tables: RoleTables, seen: Sighting) -> float:
    noun = tables.nouns.row(seen.filler or "")
    if noun is None or seen.role not in ROLES:
        return float(noun is not None)
    ids, scores = tables.fillers[tables.slots.row(Slot(seen.verb, str(seen.role)))]
    return float(np.log1p(scores[ids == noun].sum()) / 2)
