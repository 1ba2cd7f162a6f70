import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from refine_metric.files import read_pairs, read_reports, write_rows

REPORT = "Left apical nodule. No effusion."
BOX = [[0.1, 0.1, 0.3, 0.2]]
SHAPES = {
    "sharegpt": [
        {"from": "human", "value": "<image>"},
        {"from": "gpt", "value": "Which view?"},
        {"from": "human", "value": "Frontal."},
        {"from": "gpt", "value": REPORT},
    ],
    "openai": [
        {"role": "user", "content": [{"type": "text", "text": "Describe it."}]},
        {"role": "assistant", "content": [{"type": "text", "text": REPORT}]},
        {"role": "user", "content": [{"type": "text", "text": "Thanks."}]},
    ],
    "grounded": [
        {"text": "Left apical nodule", "boxes": BOX},
        {"text": "No effusion.", "boxes": None},
    ],
}


@pytest.mark.parametrize("extension", ["jsonl", "json", "csv", "parquet"])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_chat_or_grounded_sentences_are_one_report(tmp_path, shape, extension):
    path = tmp_path / f"a.{extension}"
    write_rows(path, [{"prediction": SHAPES[shape], "reference": SHAPES[shape]}])
    pairs = read_pairs(path)
    assert pairs.predictions == pairs.references == [REPORT]


@pytest.mark.parametrize(
    "value", [*SHAPES.values(), [["Left apical nodule.", BOX], ["No effusion.", None]]]
)
def test_under_an_id_they_are_not_several_references(file, value):
    assert read_pairs(*[file("a.json", {"s1": value})] * 2).references == [REPORT]


def test_a_normal_study_in_a_grounded_file_needs_no_boxes(file):
    path = file("a.json", {"1": SHAPES["grounded"], "2": [{"text": "Clear."}, {"text": "Normal."}]})
    assert read_reports(path).texts == [REPORT, "Clear. Normal."]


def test_a_chat_with_no_answer_is_refused(file):
    with pytest.raises(ValueError, match="row 1 has no assistant's answer"):
        read_reports(file("a.json", [{"messages": SHAPES["openai"][:1]}]))


@pytest.mark.parametrize("extension", ["csv", "tsv", "xlsx"])
@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text("aé'\"\\,[]\n .", min_size=1), min_size=1, max_size=3))
def test_several_references_in_our_own_output_read_back(tmp_path, extension, texts):
    path = tmp_path / f"a.{extension}"
    write_rows(path, [{"id": "s1", "prediction": "Clear.", "reference": texts}])
    assert read_pairs(path).references == [texts if texts[1:] else texts[0]]


@pytest.mark.parametrize("kind", [list, np.array])
def test_several_references_as_pandas_prints_them(tmp_path, kind):
    texts = ["Hampton's hump.", "Wedge opacity.\nNo edema."]
    pd.DataFrame({"pred": ["Clear."], "gt": [kind(texts)]}).to_csv(path := tmp_path / "a.csv")
    assert read_pairs(path).references == [texts]


def test_brackets_in_a_report_stay_text(tmp_path):
    row = {"prediction": '["Edema", "Effusion"]', "reference": '["Tram track" sign] is seen.'}
    write_rows(path := tmp_path / "a.csv", [row])
    pairs = read_pairs(path)
    assert [*pairs.predictions, *pairs.references] == list(row.values())
