"""Each verb's frames, commonest first."""

from typing import Any

import numpy as np

from verbspace.building.roles.association import cells_at, plmi, ranked_rows
from verbspace.building.roles.fillers import FillerCounts
from verbspace.building.roles.lending import Partners
from verbspace.languages.syntax import PERSON
from verbspace.semantics.roles.frame_table import Frames
from verbspace.semantics.roles.slots import Frame
from verbspace.semantics.roles.tables import MIN_SHARE_OF_PEOPLE, THIN_EVIDENCE
from verbspace.semantics.space.words import Words

MAX_FRAMES, FRAME_FILLERS = 15, 10
MIN_SHARE, MIN_LENT_SHARE = 0.01, 0.1
MIN_PRONOUN_SHARE = MIN_SHARE_OF_PEOPLE / 2


def frames_of(fillers: FillerCounts, partners: Partners) -> Frames:
    evidence, verbs = fillers.evidence, list(fillers.slots.verbs)
    counts = evidence.frames[evidence.verb_rows(verbs)].toarray()
    uses = np.maximum(fillers.uses, 1)[:, None]
    counts[(counts < MIN_SHARE * uses) | ((counts == 1) & (uses >= THIN_EVIDENCE))] = 0
    order = counts + _lent_shares(verbs, counts / uses, partners) * (uses < THIN_EVIDENCE) / 2
    ranked = ranked_rows(order, MAX_FRAMES)
    ranked.scores = ranked.scores.astype(np.int32)  # what was lent is less than one

    markers, nowhere = list(evidence.markers), evidence.frame_rows[""]
    frames = (Frame(verb, markers[m]) for row, verb in enumerate(verbs) for m in ranked[row][0])
    seen = evidence.frame_fillers[[evidence.frame_rows.get(str(f), nowhere) for f in frames]]
    pronouns = seen[:, [evidence.nouns[PERSON]]].toarray()[:, 0]
    shown = fillers.shown(seen, pronouns > MIN_PRONOUN_SHARE * seen.sum(axis=1))
    # A noun that is seen once may be a slip of the parser, so it only fills up the list.
    association = plmi(shown)
    order = association.multiply(shown > 1) + (association + shown) * 1e-4
    typical = ranked_rows(order, FRAME_FILLERS)
    typical.scores = cells_at(shown, typical).astype(np.int32)
    return Frames(fillers.uses.astype(np.int32), Words.of(markers), ranked, typical)


def _lent_shares(verbs: list[str], shares: Any, partners: Partners) -> Any:
    """[verbs, markers]: the frames that a partner often has."""
    rows, lent = {verb: row for row, verb in enumerate(verbs)}, np.zeros_like(shares)
    for verb, row in rows.items():
        for partner in rows.keys() & partners.get(verb, ()):
            lent[row] = np.maximum(lent[row], shares[rows[partner]])
    return lent * (lent >= MIN_LENT_SHARE)
