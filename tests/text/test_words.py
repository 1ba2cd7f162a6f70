import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.text.words import word_spans, words_of


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("\uff2c\uff14\u2013\uff2c\uff15", "L4-L5"),
        ("\u201cKerley\u2019s\u201d lines", "Kerley's lines"),
        ("pneumo\u00adthorax, in\ufb01ltrate", "pneumothorax, infiltrate"),
        ("Me\u0301nie\u0300re", "M\u00e9ni\u00e8re"),
        ("\uf0b7 edema", "edema"),
        ("a 0 . 6 x 1 . 2 cm, .4 cm or 2,5 mm cyst", "a 0.6 x 1.2 cm, 0.4 cm or 2.5 mm cyst"),
        ("6*4 mm or 6\u00d74 mm", "6 x 4 mm or 6 x 4 mm"),
        ("Mod. Lt. effusion, no evid. of fx. or edema", "Mod Lt effusion, no evid of fx or edema"),
        ("a 4 mm. nodule by the 3rd. rib", "a 4 mm nodule by the 3rd rib"),
    ],
)
def test_ways_of_typing_give_the_same_words(typed, plain):
    assert words_of(typed) == words_of(plain)


@pytest.mark.parametrize(
    "text", ["on the Rt. No edema", "old fx. Edema", "since May 4th. Edema", "grade 2. 5 mm slip"]
)
def test_a_stop_that_ends_a_sentence_stays(text):
    assert "." in words_of(text)


@given(st.text() | st.text("01 .,*xcmrt\u00ad\uff11\u2026"))
def test_each_word_has_a_span_in_the_original(text):
    spans = word_spans(text)
    assert len(spans) == len(words_of(text))
    assert spans == sorted(spans)
    assert all(0 <= start < end <= len(text) for start, end in spans)
