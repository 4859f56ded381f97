import numpy as np
import pytest

from verbspace.building.cleaning import clean
from verbspace.languages import language_of
from verbspace.readers.vectors import usable


@pytest.mark.parametrize(
    ("code", "published", "kept"),
    [
        ("en", "Kitten @@@ the cat CAT кот xqzzjk 1-800", "the cat kitten"),
        ("ru", "кошка <unk> ещё и еще cat щщщщщъ", "и еще кошка"),
    ],
)
def test_real_words_are_kept_with_their_own_vectors_commonest_first(code, published, kept):
    words = published.split()
    vectors = usable(words, np.eye(len(words), dtype="f4"))
    clean(vectors, language_of(code))
    assert vectors.words == kept.split()
    assert [words[row].lower() for row in vectors.compact().argmax(axis=1)] == vectors.words
