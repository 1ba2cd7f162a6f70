"""Opening a file as a table, in whichever format it is."""

import re
from collections.abc import Iterable

from refine_metric.files.binary_tables import read_parquet, read_workbook
from refine_metric.files.delimited import read_delimited
from refine_metric.files.json_tables import read_json
from refine_metric.files.source import Source, StrPath
from refine_metric.files.table import Table

_OTHER_FORMATS = (
    b"\xd0\xcf\x11\xe0",
    b"%PDF",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"\x93NUMPY",
    b"{\\rtf",
)
_CONTROL_BYTES = re.compile(rb"[\x01-\x08\x0e-\x19]")
_JSON_START = re.compile(r'\s*(\{\s*("|$)|\[\s*(["{\[]|$))')


def read_table(path: StrPath, wanted: Iterable[str | None] = ()) -> Table:
    """Open CSV, TSV, JSON, JSONL, Parquet, xlsx or text.

    ``wanted`` names columns that the caller expects, which helps to find the header below a title.
    """
    table = _by_format(Source(path), [name for name in wanted if name])
    if next(iter(table.lines() if table.by_line else table), None) is None:
        raise ValueError(f"{table.name} has no rows.")
    return table


def _by_format(source: Source, wanted: list[str]) -> Table:
    if not source.start:
        raise ValueError(f"{source.name} is empty: it has no rows.")
    if source.start.startswith(b"PAR1") or source.suffix == ".parquet":
        return read_parquet(source)
    if source.start.startswith(b"PK\x03\x04"):
        return read_workbook(source, wanted)
    if _is_binary(source):
        raise ValueError(
            f"{source.name} is not in a format that can be read. "
            "Save it as CSV, TSV, JSON, JSONL, Parquet, xlsx (with no password) or text."
        )
    first = next((line for line in source.lines() if line.strip()), "")
    if first and (source.suffix in (".json", ".jsonl", ".ndjson") or _JSON_START.match(first)):
        return read_json(source)
    return read_delimited(source, wanted)


def _is_binary(source: Source) -> bool:
    start = source.start
    if start.startswith(_OTHER_FORMATS) or source.suffix in (".xlsx", ".pkl", ".pickle"):
        return True
    return source.encoding == "utf-8-sig" and len(_CONTROL_BYTES.findall(start)) > len(start) / 50
