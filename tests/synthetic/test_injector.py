import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.rubrics import ERROR_CRITERIA, MRSCORE_POINTS
from refine_metric.synthetic.corpus_files import corpus_schema, corpus_sentences
from refine_metric.synthetic.edits import roughen, swap_attribute
from refine_metric.synthetic.injector import injected_cases
from refine_metric.synthetic.labelling import count_errors
from refine_metric.synthetic.marks import parse_line
from refine_metric.synthetic.pairing import pairs_of


def marked(line):
    return parse_line(line, corpus_schema())


@pytest.fixture(scope="module")
def cases():
    return injected_cases(80, seed=1)


def test_the_seed_fixes_the_cases(cases):
    assert injected_cases(5, seed=1) == cases[:5] != injected_cases(5, seed=2)


def test_every_criterion_is_exercised(cases):
    candidates = [candidate for case in cases for candidate in case.candidates]
    assert {name for c in candidates for name, n in c.errors.items() if n} == set(ERROR_CRITERIA)
    assert {name for candidate in candidates for name in candidate.fails} == set(MRSCORE_POINTS)
    assert {candidate.tier for candidate in candidates} == {0, 1, 2}


@pytest.mark.parametrize("rubric", ["errors", "mrscore"])
def test_the_accepted_candidate_has_the_higher_total(cases, rubric):
    assert min(pair.margin for pair in pairs_of(cases, rubric)) > 0


def test_swapping_sides_swaps_the_words_and_the_marks():
    sentence = marked("Left [mass|mass,left] and right [scar|scarring,right].")
    swapped = swap_attribute(sentence, "side", random.Random(0))
    assert swapped == marked("Right [mass|mass,right] and left [scar|scarring,left].")


def test_a_side_that_another_word_implies_is_not_swapped():
    sentence = marked("Left retrocardiac [mass|mass,left,lower].")
    assert swap_attribute(sentence, "side", random.Random(0)) == sentence


@given(st.integers(0, 9999), st.sampled_from(["side", "zone", "severity", "change"]))
def test_edits_keep_every_mark_on_whole_words(seed, attribute):
    rng = random.Random(seed)
    sentence = rng.choice([s for s in corpus_sentences() if len(s.marks) > 1])
    edited = roughen(swap_attribute(sentence, attribute, rng), rng)
    for old, new in zip(sentence.marks, edited.marks, strict=True):
        assert new.concept == old.concept
        assert (
            edited.text[new.start - 1 : new.start].isalpha()
            == sentence.text[old.start - 1 : old.start].isalpha()
        )
        assert (
            edited.text[new.end : new.end + 1].isalpha()
            == sentence.text[old.end : old.end + 1].isalpha()
        )


@pytest.mark.parametrize(
    ("candidate", "expected"),
    [
        ("[x|lung_mass,left,severe,worse]", {}),
        ("[x|lung_mass,left,upper,severe,worse]", {}),
        ("[x|lung_mass,right,severe,worse]", {"wrong_location": 1}),
        ("[x|lung_mass,left,mild,better]", {"wrong_severity": 1, "false_comparison": 1}),
        ("[x|opacity,left,severe,worse]", {"omitted_finding": 0.5}),
        (
            "[x|lung_mass]",
            {"wrong_location": 0.25, "wrong_severity": 0.25, "omitted_comparison": 1},
        ),
    ],
)
def test_errors_are_counted_as_the_guide_says(candidate, expected):
    assert count_errors(marked(candidate), marked("[x|lung_mass,left,severe,worse]")) == expected
