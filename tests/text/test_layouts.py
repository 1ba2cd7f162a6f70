"""The same content gives the same sentences, however it is laid out."""

import time
import timeit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import layout_styles as styles
from refine_metric.text.markup import plain_text
from refine_metric.text.sentences import split_sentences

# Model-written.
SENTENCES = [
    "The heart is mildly enlarged",
    "No focal consolidation, pleural effusion or pneumothorax",
    "A 1.4 x 0.9 cm ground-glass nodule lies in the left upper lobe",
    "Old fractures of the right 4th-6th ribs",
    "The endotracheal tube ends 3.5 cm above the carina, and should stay where it is",
    "Small left pleural effusion",
    "There is a hypodense lesion in segment 7 of the liver (cyst?)",
    "Disc bulge at L4-L5 narrows both lateral recesses",
    "Scarring is unchanged",
    "Kerley's lines are not seen",
    "Bibasilar opacities may represent atelectasis or aspiration",
    "Normal kidneys",
]
REPORTS = st.lists(st.sampled_from(SENTENCES), min_size=3, max_size=8, unique=True)


def one_of(wrappers):
    return st.sampled_from([str, *wrappers.values()])


WRAPPERS = st.tuples(*map(one_of, (styles.SURROUNDINGS, styles.ENVELOPES, styles.ENCODINGS)))


def findings(text):
    return [sentence.words for sentence in split_sentences(text) if sentence.section == "findings"]


def laid_out(text, wrappers):
    for wrapper in wrappers:
        text = wrapper(text)
    return text


@pytest.mark.parametrize("form", styles.EXACT_FORMS)
@given(REPORTS, WRAPPERS)
def test_layouts_in_any_combination_give_the_same_sentences(form, sentences, wrappers):
    text = laid_out(styles.EXACT_FORMS[form](sentences), wrappers)
    assert findings(text) == findings(styles.prose(sentences))


@settings(max_examples=200)
@given(REPORTS, st.integers(20, 120), st.sampled_from(["\n", "\n\n", " \r\n", "<br>"]))
def test_any_width_and_spacing_give_the_same_sentences(sentences, width, between):
    assert findings(styles.wrapped(width, between)(sentences)) == findings(styles.prose(sentences))


@pytest.mark.parametrize("form", styles.LOOSE_FORMS)
@given(REPORTS, WRAPPERS)
def test_without_stops_no_word_is_lost_and_no_sentence_is_cut(form, sentences, wrappers):
    def ends(found):
        lengths = [sum(map(str.isalpha, words)) for words in found]
        return [sum(lengths[: n + 1]) for n in range(len(lengths))]

    loose = ends(findings(laid_out(styles.LOOSE_FORMS[form](sentences), wrappers)))
    plain = ends(findings(styles.prose(sentences)))
    assert loose[-1] == plain[-1]
    assert set(loose) <= set(plain)


@given(REPORTS, st.sampled_from(list(styles.FORMS.values())), WRAPPERS)
def test_each_word_points_at_itself_in_the_original(sentences, form, wrappers):
    text = laid_out(form(sentences), wrappers)
    for sentence in split_sentences(text):
        for word, span in zip(sentence.words, sentence.word_spans(text), strict=True):
            if word.isalpha():
                assert findings(text[slice(*span)]) in ([(word,)], [])


REPEATED = [
    *"<[{\"'\\&*#-.,:;?( \n1a|`\u00e9\u0301",
    *("<a ", "<a b=", "<!--", "<style>", "<think>", "</think>", "<answer>", "<box>", "<|", "[1,"),
    *('{"a":', '["', '{"a":[', "a\n", "- a\n", "a:\n", "History: a\n", "history ", "1 . ", "1,"),
    *("rt. ", "no ", "a; ", 'a " ', "a? ", "No sign of:\n- a\n", "[a](http:", "findings:", "> "),
]


@pytest.mark.parametrize("piece", REPEATED)
def test_time_is_linear_in_the_text(piece):
    def seconds(length):
        text = f"Edema: {piece * (length // len(piece))} mass"
        # timeit turns off the garbage collector, whose pauses depend on the other tests.
        return timeit.timeit(
            lambda: (split_sentences(text), plain_text(text)), timer=time.process_time, number=1
        )

    # Quadratic time would take 256 times as long.
    assert seconds(16_000) < 60 * seconds(1_000) + 0.1
