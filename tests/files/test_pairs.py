import json
import tracemalloc

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from refine_metric.files import (
    Columns,
    as_id,
    match_rows,
    open_pairs,
    read_pairs,
    read_reports,
    read_systems,
    read_table,
)


def test_one_spelling_for_an_id():
    assert {as_id(one) for one in (7, 7.0, "7", " 7.0")} == {"7"}
    assert [as_id(one) for one in ("007", "1.10", None, float("nan"))] == ["007", "1.10", "", ""]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.permutations(range(6)), st.permutations(range(6)))
def test_rows_are_joined_by_id_in_the_predictions_order(file, ours, theirs):
    pairs = read_pairs(
        file("p.csv", "report,dicom_id\n" + "".join(f"P{n}.,{n}.0\n" for n in ours)),
        file("r.json", {n: [f"R{n}."] for n in theirs}),
    )
    assert pairs.ids == [str(n) for n in ours]
    assert pairs.references == [f"R{n}." for n in ours]


def test_ids_in_one_file_only_are_refused_unless_asked(file):
    paths = file("p.json", {"b": "B.", "x": "X."}), file("r.json", {"a": "A.", "b": "C."})
    with pytest.raises(ValueError, match=r"missing from .*\(x\).*\(a\).*--common-ids"):
        read_pairs(*paths)
    with pytest.warns(UserWarning, match="only the 1 ids"):
        pairs = read_pairs(*paths, common_ids=True)
    assert (pairs.ids, pairs.references) == (["b"], ["C."])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,report\n7,A.\n7.0,B.\n", "duplicate ids in the column id: 7"),
        ("id,report\n7,A.\n,B.\n", "missing in row 2"),
        ("id,report\n007,A.\n", "share no id"),
        ("A.\nB.\n", "has 2 reports and .* has 1"),
        ("study_id,dicom_id,report\n1,7,A.\n", "study_id, id, dicom_id.*--id-column"),
    ],
)
def test_files_that_do_not_fit(file, content, message):
    with pytest.raises(ValueError, match=message):
        read_pairs(file("p.csv", content), file("r.json", {"7": "A."}))


def test_the_id_that_both_files_name_or_that_the_user_names_joins(file):
    ours = file("p.csv", "study_id,dicom_id,report\n1,2,A.\n2,1,B.\n")
    named = file("r.csv", "Study ID,report\n1,C.\n2,D.\n")
    keyed = file("r.json", {"1": "C.", "2": "D."})
    assert read_pairs(ours, named).references == ["C.", "D."]
    assert read_pairs(ours, keyed, Columns(id="dicom_id")).references == ["D.", "C."]
    with pytest.raises(ValueError, match="no column 'patient'"):
        read_pairs(ours, keyed, Columns(id="patient"))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("A.\n\nC.\n", ["A.", "", "C."]),
        ("\nB.\n\n", ["", "B.", ""]),
        ("\n\n\n", ["", "", ""]),
        ("A.\nB.\nC.\n\n\n", ["A.", "B.", "C."]),
        ('report\nA.\n""\nC.\n', ["A.", "", "C."]),
        ("report\nA.\n\nB.\nC.\n", ["A.", "B.", "C."]),
    ],
)
def test_a_blank_line_shifts_nothing(file, content, expected):
    pairs = read_pairs(file("p.csv", content), file("r.json", {"x": "X.", "y": "Y.", "z": "Z."}))
    assert (pairs.ids, pairs.predictions) == (["x", "y", "z"], expected)


@pytest.mark.parametrize(
    "header",
    ["Predicted,Findings", "HYPOTHESIS,Target", "report,gt_report", "model output,text"],
)
def test_the_fields_usual_names(file, header):
    pairs = read_pairs(file("p.csv", f"{header},age\nP.,R.,70\n"))
    assert (pairs.predictions, pairs.references) == (["P."], ["R."])


def test_sections_are_joined_when_there_is_no_whole_report(file):
    rows = [
        {"findings": "A.", "impression": "B.", "age": 7},
        {"findings": None, "impression": "C."},
    ]
    path = file("r.json", rows)
    with pytest.warns(UserWarning, match="--text-column findings"):
        reports = read_reports(path)
    assert reports.texts == ["Findings: A.\nImpression: B.", "Impression: C."]
    assert reports.records == rows
    assert read_reports(path, "Findings+Impression").texts == reports.texts
    assert read_reports(path, "impression").texts == ["B.", "C."]


def test_swapped_files_get_a_warning(file):
    with pytest.warns(UserWarning, match="right order"):
        read_pairs(file("r.csv", "reference\nA.\n"), file("p.txt", "B.\n"))


def test_several_references_as_a_list_or_as_coco_captions(file):
    captions = [(1, "A."), (2, "C."), (1, "B.")]
    coco = {
        "images": [{"id": 1}, {"id": 2}],
        "annotations": [
            {"id": n, "image_id": i, "caption": c} for n, (i, c) in enumerate(captions)
        ],
    }
    for content in (coco, {"1": ["A.", "B."], "2": "C."}):
        pairs = read_pairs(file("p.json", {"1": "P.", "2": "Q."}), file("r.json", content))
        assert pairs.references == [["A.", "B."], "C."]


def test_one_file_may_repeat_an_id(file):
    with pytest.warns(UserWarning, match="duplicate ids"):
        assert read_pairs(file("p.csv", "id,pred,gt\n1,A.,B.\n1,C.,B.\n")).ids == ["1", "1"]


def test_systems_line_up_in_the_references_order_with_an_extra_column(file):
    references = file("r.csv", "id,report,Patient ID\n1,A.,p\n2,B.,q\n")
    paths = [file("a/out.json", {"2": "Y.", "1": "X."}), file("b/out.txt", "V.\nW.\n")]
    systems = read_systems([*paths, references], references, extra=["patient_id"])
    assert list(systems) == ["a/out", "b/out", "r"]
    assert [one.predictions for one in systems.values()] == [
        ["X.", "Y."],
        ["V.", "W."],
        ["A.", "B."],
    ]
    assert all(one.extra == {"patient_id": ["p", "q"]} for one in systems.values())
    with pytest.warns(UserWarning, match="only the 1 ids"):
        fewer = read_systems([paths[0], file("c.json", {"2": "Z."})], references, common_ids=True)
    assert [one.ids for one in fewer.values()] == [["2"], ["2"]]


def test_label_files_join_as_reports_do(file):
    ours = read_table(file("a.csv", "study_id,Edema\n2,1\n1,0\n"))
    theirs = read_table(file("b.csv", "study_id,Edema\n1,1\n2,0\n"))
    rows = [(one, a["Edema"], b["Edema"]) for one, a, b in match_rows(ours, theirs)]
    assert rows == [("2", "1", "0"), ("1", "0", "1")]


def test_a_stream_does_not_hold_the_text(file):
    rows = [{"id": n, "report": f"Nodule {n}. " * 800} for n in range(600)]
    path = file("r.jsonl", "\n".join(map(json.dumps, rows)))
    tracemalloc.start()
    try:
        count = sum(1 for _ in open_pairs(path, path))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert count == 600
    assert peak < path.stat().st_size / 5
