"""The words nearest to a word, to a sum of words, or to a vector."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np

from verbspace.arrays import Array, rounded, top, unit
from verbspace.errors import BadInput
from verbspace.semantics.space.batch import Outcome, for_known_words
from verbspace.semantics.space.ranking import Options, kept_positions, ranked
from verbspace.semantics.space.search import Answer, Ranked, Space
from verbspace.semantics.space.terms import Term, find_term, require_term, vectors_of

MAP_SAMPLE = 50
MIN_LENGTH = 1e-5


def neighbours(
    space: Space, words: Sequence[str], candidates: Sequence[str] | None = None, **given: Any
) -> list[Outcome]:
    options = Options(**given)
    return for_known_words(
        space, words, lambda terms: _answers(space, terms, candidates, options), _sole_pos(options)
    )


def nearest_to(
    space: Space,
    positive: Sequence[str] = (),
    negative: Sequence[str] = (),
    vector: Sequence[float] | None = None,
    candidates: Sequence[str] | None = None,
    **options: Any,
) -> Answer:
    """Nearest to the positive words less the negative ones, or to a vector."""
    terms = [require_term(space, word) for word in (*positive, *negative)]
    if (vector is None) != bool(terms):
        raise BadInput(
            "positive", "Give either words, as `positive` and `negative`, or a `vector`."
        )
    if vector is None:
        query = np.repeat([1.0, -1.0], [len(positive), len(negative)]) @ vectors_of(terms)
        if np.abs(query).max() < MIN_LENGTH:
            raise BadInput("negative", "Cancels the positive words. Remove one.")
    else:
        query = _checked(space, np.array(vector))
    rows = tuple(dict.fromkeys(row for term in terms for row in term.rows))
    if candidates is not None:
        candidates = [word for word in candidates if find_term(space, word) not in terms]
    answer = next(_answers(space, [Term(rows, unit(query), "")], candidates, Options(**options)))
    return {"keys": [term.key(space.vocabulary) for term in terms], **answer}


def _checked(space: Space, vector: Array) -> Array:
    if len(vector) != (dimensions := space.vectors.shape[1]):
        raise BadInput("vector", f"Has {len(vector)} numbers, and this model has {dimensions}.")
    if not vector.any():
        raise BadInput("vector", "Is all zeros, and so has no direction.")
    return np.asarray(vector / np.abs(vector).max())  # huge or tiny numbers could not be squared


def _sole_pos(options: Options) -> str | None:
    """It also picks among the homographs of a tagged model."""
    return options.pos[0] if len(options.pos) == 1 else None


def _answers(
    space: Space, terms: Sequence[Term], candidates: Sequence[str] | None, options: Options
) -> Iterator[Answer]:
    if candidates is not None:
        return _among(space, terms, candidates, options)
    lists = ranked(space, terms, options)
    # End to end, because each reading of the vocabulary has a cost of its own.
    rows, scores = map(np.concatenate, zip(*lists, strict=True))
    results = iter(_results(space, (rows, scores), options))
    return ({"results": list(islice(results, len(hits)))} for hits, _ in lists)


def _results(space: Space, found: Ranked, options: Options) -> list[Answer]:
    return lemma_results(space, found) if options.lemmas else space.results(*found)


def lemma_results(space: Space, found: Ranked) -> list[Answer]:
    results = space.results(*found)
    for result, row in zip(results, found[0].tolist(), strict=True):
        result["form"], result["word"] = result["word"], space.vocabulary.dictionary_form(row)
    return results


def _among(
    space: Space, terms: Sequence[Term], candidates: Sequence[str], options: Options
) -> Iterator[Answer]:
    """The caller chose these words, so none is hidden."""
    vocabulary = space.vocabulary
    found = {word: find_term(space, word) for word in candidates}
    skipped = [word for word, candidate in found.items() if candidate is None]
    known = [
        candidate
        for candidate in dict.fromkeys(found.values())
        if candidate and (not options.pos or vocabulary.tag(candidate.rows[-1]) in options.pos)
    ]
    heads = np.array([candidate.rows[-1] for candidate in known], dtype=np.intp)
    vectors = vectors_of(known).reshape(-1, space.vectors.shape[1])
    for term in terms:
        scores = (vectors @ term.vector).clip(-1, 1)
        order = top(scores, len(scores) if options.lemmas or options.excluded else options.k)
        best = order[kept_positions(space, term, heads[order], scores[order], options)]
        results = _results(space, (heads[best], scores[best]), options)
        for result, position in zip(results, best.tolist(), strict=True):
            if (phrase := known[position].phrase) is not None:
                result |= {"word": phrase, "frequency": None}
        yield {"results": results, "skipped": skipped}


def word_map(space: Space, words: Sequence[str], **given: Any) -> list[Outcome]:
    """Each word and its neighbours on their own first two principal components."""
    options = Options(**given)

    def answer(terms: list[Term]) -> Iterator[Answer]:
        for term, found in zip(terms, ranked(space, terms, options), strict=True):
            own, *places = rounded(_plane(np.vstack([term.vector, space.vectors[found[0]]])))
            results = zip(_results(space, found, options), places, strict=True)
            yield {"at": own, "results": [{**result, "at": place} for result, place in results]}

    return for_known_words(space, words, answer, _sole_pos(options))


def _plane(points: Array) -> Array:
    """The axes come from the nearest few, which keeps a large k cheap."""
    points = points - points.mean(axis=0)
    sample = points[:MAP_SAMPLE]
    axes = unit(np.linalg.eigh(sample @ sample.T)[1][:, [-1, -min(2, len(sample))]].T @ sample)
    return np.asarray(points @ axes.T)
