import pytest

from refine_metric.integrations.easyr1 import compute_score
from tests.support.sample_rows import PREDICTIONS, REFERENCES


@pytest.mark.usefixtures("loads")
def test_the_sequential_mode_gets_one_dictionary_with_the_sub_scores(expected):
    row = {"response": PREDICTIONS[1], "response_length": 6, "ground_truth": REFERENCES[1]}
    scores = compute_score(row)
    assert [scores] == compute_score([row])
    for name, column in expected.items():
        assert scores["overall" if name == "total" else name] == pytest.approx(column[1], abs=1e-4)
