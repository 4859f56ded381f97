"""A verb's frames, each with its nouns."""

from collections.abc import Sequence

from verbspace.errors import MissingFeature
from verbspace.semantics.roles.frame_table import Frames
from verbspace.semantics.roles.tables import RoleTables, evidence_of
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.search import Answer
from verbspace.semantics.space.vocabulary import Vocabulary


def frames(
    tables: RoleTables,
    vocabulary: Vocabulary,
    verbs: Sequence[str],
    k: int = 10,
    unfiltered: bool = False,
) -> list[Outcome]:
    uses = require_frames(tables).uses

    def answer(typed: str) -> Answer:
        verb = tables.verb(typed)
        tolerance = vocabulary.tolerance(vocabulary.spelt(verb), unfiltered)
        return {
            "verb": typed,
            "key": verb,
            "evidence": evidence_of(int(uses[tables.verbs.rows(verb)[0]])),
            "results": verb_frames(tables, vocabulary, verb, k, tolerance),
        }

    return one_by_one(verbs, answer)


def require_frames(tables: RoleTables) -> Frames:
    if tables.frames is None:
        raise MissingFeature("table", "frames", "An earlier version built it. Build it again.")
    return tables.frames


def verb_frames(
    tables: RoleTables, vocabulary: Vocabulary, verb: str, k: int, tolerance: int
) -> list[Answer]:
    table, row = require_frames(tables), tables.verbs.rows(verb)[0]
    markers, counts = (column[:k].tolist() for column in table.ranked[row])
    first, uses = int(table.ranked.starts[row]), max(int(table.uses[row]), 1)
    # The frames' nouns lie end to end, so they are read at once and then dealt out.
    starts = table.fillers.starts[first : first + len(markers) + 1].tolist()
    entries = slice(starts[0], starts[-1])
    nouns = tables.nouns.take(table.fillers.ids[entries].tolist())
    fillers = [
        {"word": noun, "count": count}
        for noun, count in zip(nouns, table.fillers.scores[entries].tolist(), strict=True)
    ]
    results = [
        {
            "marker": marker,
            "count": count,
            "share": round(count / uses, 4),
            "fillers": fillers[start - starts[0] : end - starts[0]],
        }
        for marker, count, start, end in zip(
            table.markers.take(markers), counts, starts, starts[1:], strict=False
        )
    ]
    if not vocabulary.rated_words.keys().isdisjoint(nouns):
        for frame in results:
            frame["fillers"] = vocabulary.shown(frame["fillers"], tolerance)
    return results
