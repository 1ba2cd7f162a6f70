import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.labels.tuning.ratings import Rated, hold_out, read_rated
from tests.support.ran_commands import RAN


@pytest.fixture
def files(tmp_path):
    def write(*contents):
        paths = [tmp_path / f"{number}.csv" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_text(content)
        return paths[0], paths[1:]

    return write


REPORTS = "study_id,report\n1,First report.\n2,Second report.\n3,Third report.\n"


def test_raters_vote_and_may_skip_and_a_tie_is_left_out(files):
    raters = (
        "study_id,Edema,Hernia\n1,1,1\n2,1,0\n",
        "study_id,edema,hernia\n2,0,no\n1.0,1,yes\n",
        "study_id,EDEMA,No Finding\n1,0,1\n2,,1\n",
    )
    with pytest.warns(UserWarning, match="Tied votes: 1"):
        rated = read_rated(RAN, *files(REPORTS, *raters))
    assert [(one.id, one.labels) for one in rated] == [
        ("1", {"Edema": True, "Hernia": True}),
        ("2", {"Hernia": False}),
    ]


def test_one_file_may_hold_reports_and_all_raters(files):
    rows = "id,rater,report,Edema\n1,0,Wet lungs.,1\n1,1,Wet lungs.,0\n9,1,WET  lungs.,1\n"
    assert read_rated(RAN, *files(rows)) == [Rated("1", "Wet lungs.", {"Edema": True})]


def test_labels_may_be_nested_in_json(files):
    rows = [
        {"id": n, "report": f"Report {n}.", "labels": {"Edema": 1} if n else None} for n in (0, 1)
    ]
    assert read_rated(RAN, *files(json.dumps(rows))) == [Rated("1", "Report 1.", {"Edema": True})]


@pytest.mark.parametrize(
    ("raters", "message"),
    [
        ((), "no 0/1 column"),
        (("study_id,Edema\n7,1\n",), "missing from .*: 7"),
        (("study_id,Edema\n1,-1\n",), "id 1: Edema is neither 0 nor 1"),
        (("Edema,Fracture\n1,0\n",), "Unequal lengths"),
        (("study_id,Edema,Edema\n1,1,0\n",), "two columns"),
    ],
)
def test_bad_labels_are_explained(files, raters, message):
    with pytest.raises(ValueError, match=message):
        read_rated(RAN, *files(REPORTS, *raters))


@given(st.integers(0, 99), st.integers(4, 10))
def test_the_split_is_whole_and_shares_out_a_rare_label(seed, rare):
    reports = [
        Rated(str(n), str(n), {"Edema": n < rare, "Fracture": n % 2 == 0}) for n in range(40)
    ]
    tuning, unseen = hold_out(reports, 0.3, seed)
    assert sorted(tuning + unseen, key=lambda one: int(one.id)) == reports and len(unseen) == 12
    assert abs(sum(one.labels["Edema"] for one in unseen) - 0.3 * rare) < 1
    assert hold_out(reports, 0.3, seed) == (tuning, unseen)


def test_an_empty_report_is_not_tuned_on_whatever_its_labels(files):
    rated = read_rated(RAN, *files("id,report,Edema\n1,Wet lungs.,1\n2, ,1\n"))
    assert [one.id for one in rated] == ["1"]
