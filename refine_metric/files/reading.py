"""Opening a file as a table, in whichever format it is."""

from collections.abc import Iterable

from refine_metric.files.delimited import read_delimited
from refine_metric.files.json_tables import read_json
from refine_metric.files.limits import check_columns
from refine_metric.files.parquet import read_parquet
from refine_metric.files.source import Source, StrPath
from refine_metric.files.splits import rows_of_split
from refine_metric.files.table import Table
from refine_metric.files.workbook import read_workbook


def read_table(
    path: StrPath,
    wanted: Iterable[str | None] = (),
    *,
    encoding: str | None = None,
    split: str | None = None,
    quotes: bool | None = None,
) -> Table:
    """Open CSV, TSV, JSON, JSONL, Parquet, xlsx or text.

    Args:
        path: The file, or ``-`` for standard input.
        wanted: Columns that the caller expects, which helps to find the header below a title.
        encoding: That of a text file which is not Unicode, such as ``"shift_jis"``.
        split: The JSON key, sheet or value of the column ``split`` to read. A file that has none
            of these is read whole, and its table's ``split`` is ``None``.
        quotes: Whether quotation marks enclose the cells of CSV and TSV (``True``), or are part of
            the text (``False``). By default they do, and a row that fits both readings is refused.
    """
    source = Source(path, encoding)
    table = _by_format(source, [name for name in wanted if name], split, quotes)
    check_columns(len(table.columns), table.name)
    if next(iter(table.lines() if table.by_line else table), None) is None:
        raise ValueError(f"{table.name} has no rows.")
    return rows_of_split(table, split)


def _by_format(source: Source, wanted: list[str], split: str | None, quotes: bool | None) -> Table:
    if not source.start:
        raise ValueError(f"{source.name} is empty: it has no rows.")
    if source.start.startswith(b"PAR1") or source.suffix == ".parquet":
        return read_parquet(source)
    if source.start.startswith(b"PK\x03\x04"):
        return read_workbook(source, wanted, split)
    if not source.is_text:
        raise ValueError(
            f"{source.name} is not in a format that can be read. "
            "Save it as CSV, TSV, JSON, JSONL, Parquet, xlsx (with no password) or text."
        )
    return read_json(source, split) if source.is_json else read_delimited(source, wanted, quotes)
