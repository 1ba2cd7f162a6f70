"""A few model-written pairs whose scores all differ, for tests of the shells around ``Scorer``."""

import pytest

LEFT, RIGHT = "Small left pleural effusion.", "Small right pleural effusion."
NORMAL = "The lungs are clear. Heart size is normal."
PNEUMOTHORAX = "Large right pneumothorax."
PREDICTIONS = [LEFT, LEFT, NORMAL, "Moderate cardiomegaly. Mild pulmonary edema."]
REFERENCES = [LEFT, RIGHT, f"{PNEUMOTHORAX} {LEFT}", PNEUMOTHORAX]


def assert_same_scores(actual, expected):
    """Two dictionaries of ``compute`` agree, to the tolerance that holds between batches."""
    assert actual.keys() == expected.keys()
    assert (actual["flags"], actual["signature"]) == (expected["flags"], expected["signature"])
    assert actual["total"] == pytest.approx(expected["total"], abs=1e-4)
    assert actual["sub_scores"] == pytest.approx(expected["sub_scores"], abs=1e-4)
    for name, column in expected["per_report"].items():
        labels = isinstance(column[0], list)
        assert actual["per_report"][name] == (column if labels else pytest.approx(column, abs=1e-4))
