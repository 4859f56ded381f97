"""Words, vectors and their index."""

from verbspace.semantics.space.index import Index
from verbspace.semantics.space.search import NeighbourTable, Space
from verbspace.semantics.space.vocabulary import Vocabulary
from verbspace.semantics.space.words import HashIndex, Rankings, Strings, Words
from verbspace.store.codec import LEAF, Record

HASH_INDEX = Record(
    HashIndex,
    hashes=("hashes", LEAF),
    rows=("rows", LEAF),
)
STRINGS = Record(
    Strings,
    text=("text", LEAF),
    starts=("starts", LEAF),
)
WORDS = Record(
    Words,
    text=("text", LEAF),
    starts=("starts", LEAF),
    index=("index", HASH_INDEX),
)
RANKINGS = Record(
    Rankings,
    starts=("starts", LEAF),
    ids=("ids", LEAF),
    scores=("scores", LEAF),
)
VOCABULARY = Record(
    Vocabulary,
    language=("language_code", LEAF),
    words=("words", WORDS),
    pos=("pos", LEAF),
    lemmas=("lemmas", WORDS),
    lemma_ids=("lemma_ids", LEAF),
    aliases=("aliases", WORDS),
    alias_rows=("alias_rows", LEAF),
    spelling=("spelling", HASH_INDEX),
    frequency=("frequency", LEAF),
    origins=("origins", LEAF),
    parts=("parts", LEAF),
    ratings=("ratings", LEAF),
    tolerances=("tolerances", LEAF),
    corrections=("corrections", LEAF),
)
INDEX = Record(
    Index,
    codes=("codes", LEAF),
    rotation=("rotation", LEAF),
    shortlist=("shortlist", LEAF),
)
NEIGHBOUR_TABLE = Record(
    NeighbourTable,
    rows=("rows", LEAF),
    scores=("scores", LEAF),
    max_doubt=("max_doubt", LEAF),
)
SPACE = Record(
    Space,
    vocabulary=("vocabulary", VOCABULARY),
    vectors=("vectors", LEAF),
    index=("index", INDEX),
    table=("table", NEIGHBOUR_TABLE),
)
