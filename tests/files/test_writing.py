import csv
import os
import signal
import tempfile

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from refine_metric.files import (
    atomic_path,
    check_rows_output,
    read_table,
    row_writer,
    write_rows,
    write_text,
)
from tests.support.full_disk import room_for

FORMATS = ["csv", "tsv", "jsonl", "json", "parquet", "xlsx"]
FORMULAS = ["=1+1", "+1", "- Left effusion.", "@SUM(A1)", "\t=1", "{=1}", "mailto:a"]


@pytest.mark.parametrize("extension", FORMATS)
@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text("a7é'\"=-,;\t\n\x0b .").map(str.strip), min_size=1, max_size=4))
def test_what_is_written_reads_back(tmp_path, extension, texts):
    path = tmp_path / f"rows.{extension}"
    write_rows(path, [{"id": "007", "report": text, "total": -0.25} for text in texts])
    table = read_table(path)
    assert table.values("report") == texts
    assert (table.values("id")[0], table.numbers("total")[0]) == ("007", -0.25)


def test_text_stays_text_in_spreadsheets(tmp_path):
    rows = [{"report": text, "total": -1.5} for text in FORMULAS]
    write_rows(tmp_path / "a.xlsx", rows)
    cells = list(openpyxl.load_workbook(tmp_path / "a.xlsx").active.iter_rows(min_row=2))
    assert [(a.value, a.data_type, a.hyperlink) for a, _ in cells] == [
        (text, "s", None) for text in FORMULAS
    ]
    write_rows(tmp_path / "a.csv", rows)
    with (tmp_path / "a.csv").open(newline="") as file:
        written = list(csv.DictReader(file))
    assert not any(row["report"].startswith(tuple("=+-@\t")) for row in written)
    assert {row["total"] for row in written} == {"-1.5"}


def test_parquet_survives_a_first_batch_that_shows_no_types(tmp_path):
    rows = [{"total": None, "flags": []}, {"total": -1.5, "flags": ["out_of_scope"]}]
    with row_writer(tmp_path / "a.parquet", ["total", "flags"]) as write:
        write(rows[:1])
        write(rows[1:])
    assert list(read_table(tmp_path / "a.parquet")) == rows


@pytest.mark.parametrize("extension", FORMATS)
def test_ctrl_c_keeps_the_old_file_and_leaves_nothing_else(tmp_path, monkeypatch, extension):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (path := tmp_path / f"rows.{extension}").write_text("old")
    with pytest.raises(KeyboardInterrupt), row_writer(path, ["report"]) as write:
        write([{"report": "Left effusion."}])
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_writing_leaves_the_signals_of_its_caller_alone(tmp_path):
    with atomic_path(tmp_path / "a.csv"):
        assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL


def test_a_replaced_file_keeps_its_permissions_and_its_links(tmp_path):
    write_text(real := tmp_path / "new" / "a.txt", "old")
    real.chmod(0o600)
    (link := tmp_path / "link.txt").symlink_to(real)
    write_text(link, "new")
    assert (real.read_text(), real.stat().st_mode & 0o777, link.is_symlink()) == (
        "new",
        0o600,
        True,
    )


def test_outputs_that_cannot_work_are_refused(tmp_path):
    (existing := tmp_path / "in.csv").touch()
    os.mkfifo(tmp_path / "pipe.csv")
    for path, message in [
        (tmp_path, "is a folder"),
        (tmp_path / "a.docx", "End it in .csv"),
        (tmp_path / "x" / ".." / "in.csv", "overwrite"),
        (existing / "a.csv", "not a writable folder"),
        (tmp_path / "pipe.csv", "can be replaced"),
    ]:
        with pytest.raises((ValueError, OSError), match=message):
            check_rows_output(path, [existing])


def test_xlsx_never_cuts_a_report(tmp_path):
    with pytest.raises(ValueError, match="32,767 characters"):
        write_rows(tmp_path / "a.xlsx", [{"report": "a" * 40_000}])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("extension", FORMATS)
def test_a_full_disk_names_the_file_and_keeps_the_old_one(tmp_path, extension):
    (path := tmp_path / f"rows.{extension}").write_text("old")
    rows = [{"report": f"Nodule {n}."} for n in range(3000)]
    with pytest.raises(OSError, match=f"Cannot write .*{path.name}.* disk space"), room_for(500):
        write_rows(path, rows)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")
