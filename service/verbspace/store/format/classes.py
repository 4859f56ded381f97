"""Classifiers and relations."""

from verbspace.semantics.classes.classifier import Classifier, Weights
from verbspace.semantics.classes.context import Context
from verbspace.semantics.classes.corrections import Corrections, Lookup
from verbspace.semantics.classes.discovery import Discoveries
from verbspace.semantics.classes.partners import Partners
from verbspace.semantics.relations import Relation
from verbspace.store.codec import LEAF, Record
from verbspace.store.format.space import RANKINGS, WORDS

WEIGHTS = Record(
    Weights,
    clues=("clues", LEAF),
    blend=("blend", LEAF),
    clue_sets=("clue_sets", LEAF),
)
CONTEXT = Record(
    Context,
    labels=("labels", LEAF),
    clues=("clues", WORDS),
    weights=("weights", LEAF),
    doubt=("doubt", LEAF),
)
DISCOVERIES = Record(
    Discoveries,
    labels=("labels", LEAF),
    rows=("rows", LEAF),
    label_ids=("label_ids", LEAF),
    confidence=("confidence", LEAF),
    novel=("novel", LEAF),
    lemmas=("lemmas", WORDS),
    forms=("forms", RANKINGS),
)
LOOKUP = Record(
    Lookup,
    keys=("keys", WORDS),
    values=("values", WORDS),
)
CORRECTIONS = Record(
    Corrections,
    log=("log", LEAF),
    entries=("entries", LOOKUP),
    labels=("labels", LOOKUP),
    open_words=("open_words", LOOKUP),
    spots=("spots", LOOKUP),
    context=("context", CONTEXT),
    discovered_before=("discovered_before", DISCOVERIES),
)
CORRECTIONS_LOG = "classifiers.*.corrections.log.npy"
"""Each layer's file. A build reads it alone, since the rest of a release may be damaged."""
CLASSIFIER = Record(
    Classifier,
    name=("name", LEAF),
    labels=("labels", LEAF),
    weights=("weights", WEIGHTS),
    listed=("listed", WORDS),
    listed_labels=("listed_labels", LEAF),
    uses_dictionary=("uses_dictionary", LEAF),
    context=("context", CONTEXT),
    parts_of_speech=("parts_of_speech", LEAF),
    corrections=("corrections", CORRECTIONS),
)
PARTNERS = Record(
    Partners,
    ranked=("ranked", RANKINGS),
    classifier=("classifier", LEAF),
    rules=("rules", LEAF),
    rule_shares=("rule_shares", LEAF),
    unpaired=("unpaired", LEAF),
)
RELATION = Record(
    Relation,
    name=("name", LEAF),
    words=("words", WORDS),
    listed=("listed", RANKINGS),
    example_rows=("example_rows", LEAF),
    partners=("partners", PARTNERS),
    min_score=("min_score", LEAF),
)
