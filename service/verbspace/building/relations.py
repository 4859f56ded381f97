"""Builds a named relation and its inverse from a list of pairs."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from verbspace.arrays import Array
from verbspace.building.ids import Ids
from verbspace.building.partners import score_candidates
from verbspace.errors import VerbspaceError
from verbspace.languages.pairing import Pairing
from verbspace.semantics.analogy.form_rules import Rule
from verbspace.semantics.classes.partners import MIN_SCORE, Partners
from verbspace.semantics.relations import Relation
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.words import Rankings, Words

NO_PARTNER = "-"
MAX_EXAMPLES = 1000
OWN_PARTNER_SCORE = 0.6
MIN_RULE_USES, MAX_RULES = 3, 40
PREFIX_PRODUCTIVITY = 4
"""New verbs pair by prefix far more than old ones do."""

Pair = tuple[str, str]
Scored = tuple[str, str, float]


def listed_relations(
    space: Space, name: str, inverse: str | None, pairs: Sequence[Pair], min_score: float
) -> list[Relation]:
    """A relation that is known only by its examples."""
    relations = []
    for title, directed in _directions(name, inverse, pairs):
        ids = Ids[str]()
        ids.of([source for source, _ in directed])
        listed = _rankings(ids, [(a, b, 1.0) for a, b in directed])
        rows = [list(map(space.vocabulary.find, pair)) for pair in directed]
        known = [[a, b] for a, b in rows if a is not None and b is not None]
        examples = known[:: -(-len(known) // MAX_EXAMPLES) or 1]
        relations.append(Relation(title, Words.of(ids), listed, examples, min_score=min_score))
    return relations


def partner_relations(
    space: Space,
    name: str,
    inverse: str,
    classifier: str,
    pairs: Sequence[Pair],
    held_out: Collection[str] = (),
) -> list[Relation]:
    """A relation between two classes of the dictionary's verbs, predicted for all of them."""
    language = space.vocabulary.language
    pairing = language.pairing() if language.paired_by == classifier else None
    if pairing is None or pairing.labels != (inverse, name):
        raise VerbspaceError(
            f"The relation '{name}' cannot pair verbs by '{classifier}'. Remove `classifier`."
        )
    seeds = [pair for pair in pairs if not any(verb in held_out for verb in pair)]
    forward, backward = score_candidates(space, pairing, set(seeds))
    candidates = [candidate[:2] for candidate in pairing.candidates]
    predicted = {
        name: _likely(candidates, forward),
        inverse: _likely([(target, source) for source, target in candidates], backward),
    }
    own = [(verb, verb, OWN_PARTNER_SCORE) for verb in pairing.own_partners]
    relations = []
    for title, directed in _directions(name, inverse, seeds):
        scored = predicted[title] + own
        ids = Ids[str]()
        ids.of(
            [*pairing.verbs, *(verb for pair in directed for verb in pair if verb != NO_PARTNER)]
        )
        real = [pair for pair in directed if NO_PARTNER not in pair]
        unpaired = {source for source, target in directed if target == NO_PARTNER}
        paired = _respelt(pairing, [(a, b, 1.0) for a, b in real], 1.0)
        listed = _rankings(ids, (pair for pair in paired if pair[0] not in unpaired))
        unpaired |= {
            spelling
            for spelling, verbs in pairing.spellings.items()
            if max(verbs, key=lambda verb: verb[1])[0] in unpaired
        }
        ranked = _rankings(ids, _respelt(pairing, scored, 0.0))
        partners = Partners(ranked, classifier, *_common_rules(real), sorted(unpaired))
        relations.append(Relation(title, Words.of(ids), listed, [], partners))
    return relations


def _likely(pairs: Sequence[Pair], scores: Array) -> list[Scored]:
    scored = zip(pairs, scores.tolist(), strict=True)
    return [(*pair, score) for pair, score in scored if score >= MIN_SCORE]


def _directions(
    name: str, inverse: str | None, pairs: Sequence[Pair]
) -> list[tuple[str, Sequence[Pair]]]:
    backwards = [(target, source) for source, target in pairs]
    if inverse == name:
        return [(name, list(dict.fromkeys([*pairs, *backwards])))]
    return [(name, pairs), *([(inverse, backwards)] if inverse else [])]


def _respelt(pairing: Pairing, scored: Sequence[Scored], least: float) -> list[Scored]:
    """Adds each kana spelling, with the partners of the verbs that it may stand for."""
    partners = defaultdict(list)
    for source, target, score in scored:
        partners[source].append((target, score))
    return [
        *scored,
        *(
            (spelling, target, score * likelihood)
            for spelling, verbs in pairing.spellings.items()
            for verb, likelihood in verbs
            if likelihood >= least
            for target, score in partners[verb]
        ),
    ]


def _rankings(ids: Ids[str], scored: Iterable[Scored]) -> Rankings:
    lists: dict[int, dict[int, float]] = defaultdict(dict)
    for source, target, score in sorted(scored, key=lambda entry: -entry[2]):
        lists[ids[source]].setdefault(ids[target], score)
    return Rankings.of(list(lists[key].items()) for key in range(len(ids)))


def _common_rules(pairs: Sequence[Pair]) -> tuple[list[list[str]], list[float]]:
    """Each rule with how often it is right where it applies."""
    rules = Counter(rule for pair in pairs if (rule := Rule.between(*pair)) and not any(rule.stem))
    shares = {
        rule: count
        / sum(rule.apply(source) is not None for source, _ in pairs)
        * (PREFIX_PRODUCTIVITY if any(rule.prefix) else 1)
        for rule, count in rules.most_common(MAX_RULES)
        if count >= MIN_RULE_USES
    }
    return [[*rule.prefix, *rule.suffix] for rule in shares], list(shares.values())
