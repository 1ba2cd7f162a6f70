import numpy as np
import pytest

from refine_metric.integrations.verl import compute_score, compute_score_batch
from tests.support.sample_rows import LEFT, PREDICTIONS, REFERENCES, RIGHT

pytestmark = pytest.mark.usefixtures("loads")


def test_a_batch_gives_each_rows_sub_scores_and_the_same_keys(expected):
    with pytest.warns(UserWarning, match="references are empty"):
        *rows, skipped = compute_score_batch(
            data_sources=np.array(["iu"] * 5, dtype=object),
            solution_strs=[*PREDICTIONS, LEFT],
            ground_truths=[*REFERENCES, ""],
            extra_infos=np.array([{}] * 5),
        )
    for name, column in expected.items():
        key = "score" if name == "total" else name
        assert [row[key] for row in rows] == pytest.approx(column, abs=1e-4)
    assert all(list(row) == list(skipped) for row in rows)
    assert {k: v for k, v in skipped.items() if v != 0} == {"score": -1, "empty_reference": 1}


def test_references_from_parquet_and_verls_own_keywords_are_taken():
    added = {"reward_router_address": "unused", "reward_model_tokenizer": object()}
    row = compute_score("iu", LEFT, np.array([RIGHT, LEFT], dtype=object), None, **added)
    assert row["score"] == pytest.approx(1, abs=1e-4)
