import doctest

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose
from sklearn.metrics import f1_score, precision_recall_fscore_support

from refine_metric.labels import f1

both_sides = arrays(bool, st.tuples(st.just(2), st.integers(1, 8), st.integers(2, 5)))


@given(both_sides, st.sampled_from([None, 0, 1]))
def test_agrees_with_scikit_learn(sides, zero_division):
    predicted, reference = sides
    counts = f1.outcomes(predicted, reference).sum(0)
    theirs = {"zero_division": np.nan if zero_division is None else zero_division}
    ours = [measure(counts, zero_division) for measure in (f1.precision, f1.recall, f1.f1)]
    assert_allclose(
        [*ours, f1.support(counts)], precision_recall_fscore_support(reference, predicted, **theirs)
    )
    for average, measure in (("macro", f1.macro_f1), ("micro", f1.micro_f1)):
        assert_allclose(
            measure(counts, zero_division),
            f1_score(reference, predicted, average=average, **theirs),
        )


@given(both_sides)
def test_many_resamples_at_once_equal_each_alone(sides):
    each = f1.outcomes(*sides)
    drawn = np.random.default_rng(0).integers(len(each), size=(4, len(each)))
    assert_allclose(f1.macro_f1(each[drawn].sum(1)), [f1.macro_f1(each[d].sum(0)) for d in drawn])


def test_a_skipped_row_counts_nowhere():
    assert f1.label_matrix([["b"], None], "ab").tolist() == [[False, True], [False, False]]


def test_the_docstring_example_holds():
    assert doctest.testmod(f1) == (0, 4)


@pytest.mark.parametrize("seed", range(5))
def test_crg_is_1_when_perfect_and_a_third_for_constant_output(seed):
    reference = np.random.default_rng(seed).random((12, 18)) < 0.1 + 0.15 * seed
    outputs = reference, np.zeros_like(reference), np.ones_like(reference)
    counts = np.stack([f1.outcomes(output, reference).sum(0) for output in outputs])
    assert f1.crg(counts, 12).tolist() == pytest.approx([1, 1 / 3, 1 / 3])


@pytest.mark.parametrize("every_reference", [False, True])
def test_crg_needs_both_positive_and_negative_references(every_reference):
    reference = np.full((2, 2), every_reference)
    assert np.isnan(f1.crg(f1.outcomes(np.eye(2, dtype=bool), reference).sum(0), 2))
