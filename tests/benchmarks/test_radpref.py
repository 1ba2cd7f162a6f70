import json

import numpy as np
import pytest

from benchmarks import radpref
from tests.support.sample_rows import LEFT, NORMAL, PNEUMOTHORAX, RIGHT

FALSE = {"error_type": "false"}
TWICE_WRONG = {"error_type": "attribute", "attributes": {"location": "x", "severity": "x"}}


def note(rating, *errors, missing=0):
    return {
        "rating": rating,
        "finding_errors": dict(enumerate(errors)),
        "missing_findings": {number: {} for number in range(missing)},
    }


@pytest.fixture
def folder(tmp_path):
    """Model-written cases in the upstream layout. The second rater skipped one; nobody rated d."""
    texts = {
        "a": (LEFT, RIGHT),
        "b": (PNEUMOTHORAX, NORMAL),
        "c": (NORMAL, LEFT),
        "d": (LEFT, LEFT),
    }
    cases = [
        {"id": name, "ground_truth_report": right, "C1_report": right, "C2_report": wrong}
        | {"C1_source": "copier", "C2_source": "guesser"}
        for name, (right, wrong) in texts.items()
    ]
    (tmp_path / "preference_data.json").write_text(json.dumps(cases))
    (tmp_path / "radiologist_annotations").mkdir()
    raters = [
        {"a": note(3, TWICE_WRONG), "b": note(1, missing=1), "c": note(2, FALSE)},
        {"a": note(5), "b": note(2, FALSE, missing=2)},
    ]
    for number, notes in enumerate(raters):
        both = {name: {"C1": note(5), "C2": second} for name, second in notes.items()}
        file = tmp_path / "radiologist_annotations" / f"user_{number}.json"
        file.write_text(json.dumps({"annotations": both}))
    return tmp_path


def test_marks_are_tallied_and_averaged_over_those_who_rated(folder):
    data = radpref.read_radpref(folder)
    assert data.mean("rating").tolist() == [5, 4, 5, 1.5, 5, 2]
    assert data.mean("errors").tolist() == [0, 1, 0, 2, 0, 1]
    assert data.attributes == {"location": 1, "severity": 1}


def test_a_tied_score_misses_and_a_tied_rater_does_not_count():
    preferred = np.array([[1, 0], [-2, 1], [3, np.nan]])
    assert radpref.preference_agreement(np.array([0.1, -0.3, 0.0]), preferred) == 2 / 4


def test_it_prints_every_table(folder, capsys):
    radpref.main([str(folder), "--no-peers", "--resamples", "20"])
    printed = capsys.readouterr().out
    assert "| clinical: share of 4 preferences matched | 1.00 [1.00, 1.00] |" in printed
    assert "The 3 reports by guesser" in printed
    assert "| missing | 3 | 42.9% | 0.30 |" in printed


def test_a_wrong_folder_says_what_it_needs(tmp_path):
    with pytest.raises(SystemExit, match=r"preference_data\.json"):
        radpref.main([str(tmp_path)])
