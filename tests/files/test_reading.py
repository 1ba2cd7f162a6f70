import gzip
import json
import os
import threading

import openpyxl
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from refine_metric.files import Columns, read_pairs, read_reports, read_table

IDS = ["1", "2"]
PREDICTIONS = ["Small effusion, “loculated”; stable.", "None"]
REFERENCES = ['A "tram track" sign.\nNo edema.', "NA"]
FRAME = pd.DataFrame({"id": [1, 2], "prediction": PREDICTIONS, "reference": REFERENCES})
CLEAN = FRAME.to_csv(index=False, lineterminator="\n")


def saved(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def assert_sample(path):
    pairs = read_pairs(path)
    assert (pairs.ids, pairs.predictions, pairs.references) == (IDS, PREDICTIONS, REFERENCES)


CSV_FORMS = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a bom": CLEAN.encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "semicolons": FRAME.to_csv(index=False, sep=";"),
    "tabs": FRAME.to_csv(index=False, sep="\t"),
    "separator hint": "sep=;\n" + FRAME.to_csv(index=False, sep=";"),
    "title": f"Generated reports\nExported,today\n\n{CLEAN}",
    "empty rows": CLEAN.replace("\n2,", "\n\n,,\n2,") + ",,\n\n",
    "header spelling": CLEAN.replace("id,prediction,reference", "Study ID, Generated ,groundTruth"),
    "pandas index": FRAME.to_csv(),
    "ids as floats": FRAME.astype({"id": float}).to_csv(index=False),
    "joined with cat": FRAME[:1].to_csv(index=False) + FRAME[1:].to_csv(index=False),
    "code fence": f"```csv\n{CLEAN}```\n",
    "gzip": gzip.compress(CLEAN.encode()),
    "debris": CLEAN.replace("Small effusion", "\x1b[32mSmall\xa0effusion\x1b[0m\0"),
}


@pytest.mark.parametrize("form", CSV_FORMS)
def test_csv_reads_the_same_however_it_was_saved(tmp_path, form):
    assert_sample(saved(tmp_path, "pairs.CSV", CSV_FORMS[form]))


@pytest.mark.parametrize("orient", ["records", "columns", "index", "split", "table"])
def test_every_json_shape_of_pandas(tmp_path, orient):
    assert_sample(saved(tmp_path, "pairs.json", FRAME.to_json(orient=orient, indent=1)))


@pytest.mark.parametrize(
    "content",
    [
        FRAME.to_json(orient="records", lines=True),
        FRAME.set_index("id").to_json(orient="index"),
        json.dumps({"predictions": PREDICTIONS, "references": REFERENCES, "model": "m"}),
        json.dumps({"version": 2, "samples": FRAME.to_dict("records")}),
    ],
)
@pytest.mark.parametrize("name", ["pairs.json", "pairs.jsonl", "pairs"])
def test_json_is_told_by_its_content(tmp_path, name, content):
    assert_sample(saved(tmp_path, name, content))


def test_parquet_and_a_workbook_with_a_title_and_a_sheet_of_notes(tmp_path):
    FRAME.to_parquet(tmp_path / "pairs.parquet")
    assert_sample(tmp_path / "pairs.parquet")
    book = openpyxl.Workbook()
    book.active.append(["Notes on this export."])
    sheet = book.create_sheet("Data")
    first, second = FRAME.to_numpy().tolist()
    for row in (["Reader study"], [], list(FRAME), first, [], second):
        sheet.append(row)
    book.save(tmp_path / "pairs.xlsx")
    assert_sample(tmp_path / "pairs.xlsx")


def test_lists_of_references_in_several_row_groups(tmp_path):
    rows = [{"references": [f"Nodule {number}.", "Clear."]} for number in range(5)]
    pd.DataFrame(rows).to_parquet(tmp_path / "a.parquet", row_group_size=2)
    assert list(read_table(tmp_path / "a.parquet")) == rows


def test_a_pipe_can_be_read_more_than_once(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=(CLEAN.encode(),), daemon=True).start()
    assert_sample(pipe)


@pytest.mark.parametrize(
    ("content", "ids"),
    [
        (["A.", "B."], IDS),
        ({"x": "A.", "007": "B."}, ["x", "007"]),
        ({"7": ["A."], "8": ["B."]}, ["7", "8"]),
        ({"7": [{"caption": "A."}], "8": [{"caption": "B."}]}, ["7", "8"]),
        ([{"image_id": 7.0, "caption": "A."}, {"image_id": 8, "caption": "B."}], ["7", "8"]),
        ({k: {"section_findings": "C.", "report": f"{k}."} for k in "AB"}, ["A", "B"]),
    ],
)
def test_json_shapes_of_one_column(tmp_path, content, ids):
    reports = read_reports(saved(tmp_path, "r.json", json.dumps(content)))
    assert (reports.ids, reports.texts) == (ids, ["A.", "B."])


@pytest.mark.parametrize("name", ["res.csv", "res.txt"])
@pytest.mark.parametrize(
    "lines",
    [
        ["no effusion, clear lungs", "mild edema, normal heart"],
        ["normal", "", "the heart is large , and stable ."],
        ['"Tram track" sign, left.', "Findings: none; stable."],
        ['"An open quote.', "Clear lungs."],
    ],
)
def test_a_headerless_file_keeps_its_first_row_its_commas_and_its_blanks(tmp_path, name, lines):
    assert read_reports(saved(tmp_path, name, "\n".join(lines) + "\n")).texts == lines


@pytest.mark.parametrize(
    "content",
    [
        '"Left, small."\nClear.\n',
        'CXR1,"Left, small."\nCXR2,Clear.\n',
        "7\tLeft, small.\n8\tClear.\n",
        "id,report\n1,Left, small.\n2,Clear.\n",
        "Generated reports\n\nreport\nLeft, small.\nClear.\n",
        'report,\n"Left, small.",\nClear.,\n',
        'llava_run\n"Left, small."\nClear.\n',
        ',0\n0,"Left, small."\n1,Clear.\n',
    ],
)
def test_csv_with_one_column_of_text(tmp_path, content):
    assert read_reports(saved(tmp_path, "r.csv", content)).texts == ["Left, small.", "Clear."]


def test_columns_of_a_headerless_file_go_by_number(tmp_path):
    path = saved(tmp_path, "r.tsv", "Left.\tRight.\nClear.\tEdema.\n")
    with pytest.raises(ValueError, match="Its columns: 1, 2"):
        read_pairs(path)
    assert read_pairs(path, columns=Columns("2", "1")).predictions == ["Right.", "Edema."]


def test_any_columns_read_as_numbers(tmp_path):
    content = "Reader A;Reader B;Note\n2;0,5;1,234\n;NA;Secret.\n"
    table = read_table(saved(tmp_path, "t.csv", content))
    assert (table.numbers("reader_a"), table.numbers("Reader B")) == ([2, None], [0.5, None])
    with pytest.raises(ValueError, match="row 1 of the column Note is not a number"):
        table.numbers("Note")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "no rows"),
        ("a.csv", "id,prediction,reference\n", "no rows"),
        ("a.csv", 'prediction,reference\nA.,B.\n"Secret.,B.\n', "line 3 has a quotation mark"),
        ("a.csv", "prediction,reference\nSecret, left.,B.\n", "line 2 has 3 cells"),
        ("a.csv", "Secret, left.\nSecret, right.\n", "second file"),
        ("a.csv", "prediction,reference\nA.," + "Secret " * 30_000, "row 1 .* limit is 100,000"),
        ("a.csv", "pred,generated,gt\nSecret.,B.,C.\n", "pred, generated .* --prediction-column"),
        ("a.csv", "pred,pred,gt\nSecret.,B.,C.\n", "--prediction-column"),
        ("a.csv", "prediction,mine,yours\nSecret.,B.,C.\n", "mine, yours.* --reference-column"),
        ("a.json", '[{"prediction": "Secret.', "not valid JSON.* line 1"),
        ("a.json", '{"7": "Secret.", "7": "B."}', "duplicate ids or keys: 7"),
        ("a.json", '{"predictions": ["Secret."], "references": []}', "unequal lengths"),
        ("a.json", '[{"Secret finding.": 1, "b": 2}]', "Its columns"),
        ("a.json", '[{"pred": ["Secret.", "B."], "gt": "C."}]', "row 1 holds 2 reports"),
        ("a.jsonl", '{"pred": "A.", "gt": "B."}\n{"pred": Secret}', "line 2"),
        ("a.jsonl", '{"pred": "A.", "gt": "B."}\n{"pred": null, "gt": "Secret."}', "row 2 is None"),
        ("a.jsonl", '{"pred": "A.", "gt": "B."}\n{"pred": "Secret.", "gt": NaN}', "row 2 is NaN"),
        ("a.jsonl", '{"pred": "A.", "gt": "B."}\n{"pred": "Secret."}', "row 2 lacks"),
        ("a.parquet", "PAR1 Secret.", "damaged"),
        ("a.xlsx", b"PK\x03\x04 Secret.", "damaged"),
        ("a.xls", b"\xd0\xcf\x11\xe0 Secret.", "Save it as CSV"),
        ("a.csv.gz", gzip.compress(b"Secret.\n" * 50, mtime=0)[:-12], "cut short"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file_names_the_cause_and_quotes_no_report(tmp_path, name, content, message):
    with pytest.raises((ValueError, TypeError), match=message) as caught:
        read_pairs(saved(tmp_path, name, content))
    assert "Secret" not in str(caught.value)
    assert name in str(caught.value)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(FileNotFoundError, match="no file"):
        read_table(tmp_path / "absent.csv")
    with pytest.raises(IsADirectoryError, match="is a folder"):
        read_table(tmp_path)


WORDS = st.sampled_from(["id", "report", "prediction", "gt", "data", "columns", "annotations", "7"])
JSON = st.recursive(
    st.none() | st.integers(0, 3) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
)
TEXT = st.lists(WORDS | st.sampled_from([*',;\t\n" .{[']), max_size=25).map("".join)


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.tuples(st.just("f.json"), JSON.map(json.dumps)) | st.tuples(st.just("f.csv"), TEXT))
@pytest.mark.filterwarnings("ignore")
def test_any_content_gives_text_or_an_error_that_names_the_file(tmp_path, file):
    path = saved(tmp_path, *file)
    for paths in ([path], [path, path]):
        try:
            assert all(isinstance(text, str) for text in read_pairs(*paths).predictions)
        except (ValueError, TypeError) as error:
            assert path.name in str(error)


def test_one_set_of_reports_is_not_guessed_from_a_file_of_pairs(tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text("prediction,reference\nEdema.,Goiter.\n")
    with pytest.raises(ValueError, match=r"prediction, reference could hold .* --text-column"):
        read_reports(path)
    assert read_reports(path, "prediction").texts == ["Edema."]
    assert read_reports(path, role="reference").texts == ["Goiter."]
