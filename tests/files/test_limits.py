import gzip
import io
import json
import sys
import time
import tracemalloc

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from refine_metric.files import limits, read_pairs, read_reports, read_table, write_rows

LINE, UNPACKED = 2**17, 2**20
LONG, REPORT = "a" * 3 * LINE, "Clear. " * 4000


@pytest.fixture
def small(monkeypatch):
    for name, value in (("LINE_BYTES", LINE), ("CELL_BYTES", LINE), ("UNPACKED_BYTES", UNPACKED)):
        monkeypatch.setattr(limits, name, value)
    monkeypatch.setattr(limits, "ROWS", 50_000)
    monkeypatch.setattr(limits, "PARQUET_PART_BYTES", UNPACKED // 2)


def parquet(values, **options):
    pq.write_table(pa.table({"report": values}), content := io.BytesIO(), **options)
    return content.getvalue()


def zipped(content):
    return gzip.compress(content if isinstance(content, bytes) else content.encode())


DELTA = {"use_dictionary": False, "column_encoding": "DELTA_BYTE_ARRAY"}
PAST = {
    "line.txt": (lambda: f"Clear.\r{LONG}", "line 2 is longer"),
    "line.jsonl": (lambda: '"Clear."\n' + json.dumps(["a"] * LINE), "line 2 is longer"),
    "cell.json": (lambda: [LONG], "cell larger"),
    "cell.csv": (lambda: 'id,report\n1,"' + f"{REPORT}\n" * 9, "line 2 has a cell larger"),
    "cell.parquet": (lambda: parquet(["Clear.", "Edema.", LONG]), "cell larger"),
    "part.parquet": (lambda: parquet([f"{REPORT}{n}" for n in range(25)]), "row group"),
    "rows.txt.gz": (lambda: zipped("\n" * 60_000), "50,000 rows"),
    "rows.parquet": (lambda: parquet(pa.nulls(60_000)), "50,000 rows"),
    "columns.csv": (lambda: "id,report" + ",a" * 20_000 + "\n1,Clear.", "16,384 columns"),
    "columns.json": (lambda: [{f"k{n}": "a"} for n in range(20_000)], "16,384 columns"),
    "deep.json": (lambda: "[" * 101 + "]" * 101, "100 levels"),
    "deeper.jsonl": (lambda: '"Clear."\n' + "[" * 50_000, "100 levels"),
    "whole.json": (lambda: json.dumps([REPORT] * 50, indent=1), "1 MB"),
    "unpacked.txt.gz": (lambda: zipped(f"{REPORT}\n" * 50), "1 MB"),
    "repeats.parquet": (lambda: parquet([REPORT] * 50), "1 MB"),
    "lists.parquet": (lambda: parquet([[REPORT] * 50]), "1 MB"),
    "prefixes.parquet": (lambda: parquet([REPORT] * 50, **DELTA), "1 MB"),
    "twice.parquet.gz": (lambda: zipped(parquet([REPORT] * 50)), "1 MB"),
}


@pytest.mark.parametrize("name", PAST)
def test_a_file_past_a_limit_is_refused(file, small, name):
    make, message = PAST[name]
    with pytest.raises(limits.LimitError, match=message) as caught:
        list(read_table(file(name, make())))
    assert "limit" in str(caught.value).partition(name)[2]


@pytest.mark.parametrize("distinct", [True, False])
def test_a_workbook_counts_what_it_unpacks_and_what_it_repeats(tmp_path, small, distinct):
    write_rows(tmp_path / "a.xlsx", [{"report": f"{REPORT}{n * distinct}"} for n in range(50)])
    with pytest.raises(limits.LimitError, match="1 MB"):
        read_reports(tmp_path / "a.xlsx")


def test_a_pipe_is_limited_and_a_plain_file_is_not(file, small, monkeypatch):
    path = file("a.txt", f"{REPORT}\n" * 50)
    assert len(read_reports(path)) == 50
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(path.read_bytes())))
    with pytest.raises(limits.LimitError, match="standard input"):
        read_reports("-")


def test_json_on_one_line_may_be_longer_than_a_line(file, small):
    assert len(read_reports(file("a.json", [REPORT] * 20))) == 20
    assert read_table(file("deep.json", "[" * 100 + "]" * 100)).columns == ("text",)


def test_the_images_of_a_parquet_file_do_not_count(tmp_path, small):
    rows = [{"image": {"bytes": LONG.encode(), "path": "a.png"}, "report": "Clear."}] * 9
    write_rows(tmp_path / "a.parquet", rows)
    assert read_reports(tmp_path / "a.parquet").texts == ["Clear."] * 9


def test_a_huge_line_is_refused_without_being_held(file):
    with (path := file("a.csv", "id,report\n1,Clear.\n")).open("ab") as sparse:
        sparse.truncate(4 * limits.LINE_BYTES)
    tracemalloc.start()
    try:
        with pytest.raises(limits.LimitError, match="line 3"):
            read_table(path)
        assert tracemalloc.get_traced_memory()[1] < limits.MEGABYTE
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("unit", ["no effusion, ", "a,", '"a" ', "a\t", " "])
def test_a_line_of_five_megabytes_is_refused_quickly(file, unit):
    path = file("a.csv", "Clear " + unit * (5_000_000 // len(unit)) + "lungs.")
    start = time.process_time()
    with pytest.raises(ValueError, match="limit"):
        read_pairs(path, path)
    assert time.process_time() - start < 4
