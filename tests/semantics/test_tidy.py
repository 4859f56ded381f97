import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from verbspace.languages import language_of
from verbspace.semantics.annotate.tidy import tidy


@pytest.mark.parametrize(
    ("code", "pasted", "plain"),
    [
        ("en", "a blue-\neyed oﬃ-\ncer", "a blue-eyed officer"),
        ("en", "He opened\nthe door.\nShe left.", "He opened the door.\n\nShe left."),
        ("en", "<script>run()</script>if a < b &amp; c > d", "if a < b & c > d"),
        ("en", "Police Arrest Man in London", "Police arrest man in London"),
        ("en", "John met Mary Smith", "John met Mary Smith"),
        ("en", "The US will NEVER pay", "The US will never pay"),
        ("ru", "Мы c тoбой в Paris", "Мы с тобой в Paris"),
        ("ja", "｜扉《とびら》を\n開(ひら)く", "扉を開く"),
        ("ja", "ﾊﾟﾝを賣る", "パンを売る"),
    ],
)
def test_tidy(code, pasted, plain):
    assert tidy(pasted, language_of(code)).text == plain


PIECES = ["a", "Run", "да", "開", "\u0301", "ﾊ", "ﾟ", "ﬁ", "👩‍⚕️", "-\n", "\r\n", " ", "<b>", "&lt;"]


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["en", "ru", "ja"]))
def test_letters_map_back_in_order_and_to_whole_graphemes(text, code):
    draft = tidy(text, language_of(code))
    spans = [draft.source_span(*match.span()) for match in regex.finditer(r"\p{L}", draft.text)]
    boundaries = {0, *(match.end() for match in regex.finditer(r"\X", text))}
    assert spans == sorted(spans)
    assert all(start < end and {start, end} <= boundaries for start, end in spans)
