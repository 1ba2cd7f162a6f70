"""Writing rows as CSV, TSV, JSONL, JSON, Parquet or xlsx, atomically."""

import csv
import io
import json
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from refine_metric.files.atomic import atomic_path, check_output
from refine_metric.files.formulas import guard
from refine_metric.files.source import StrPath

Rows = Sequence[Mapping[str, Any]]
Write = Callable[[Rows], None]

_XLSX_CHARACTERS, _XLSX_ROWS = 32_767, 1_048_575
_TOO_BIG = (
    f"This does not fit xlsx, which holds {_XLSX_ROWS:,} rows and {_XLSX_CHARACTERS:,} characters "
    "a cell. Write .csv or .parquet."
)


def check_rows_output(path: StrPath, inputs: Iterable[StrPath | None] = ()) -> None:
    """``check_output``, and that the extension names a format.

    Args:
        path: the file that is to be written.
        inputs: the files that the work reads. A ``None`` is ignored.
    """
    check_output(path, inputs)
    if Path(path).suffix.lower() not in _WRITERS:
        raise ValueError(f"Cannot tell the format of {path}. End it in {', '.join(_WRITERS)}.")


def check_fits(path: StrPath, rows: int, characters: int) -> None:
    """Refuse, before long work, more rows or a longer cell than the format holds."""
    if Path(path).suffix.lower() == ".xlsx" and (
        rows > _XLSX_ROWS or characters > _XLSX_CHARACTERS
    ):
        raise ValueError(_TOO_BIG)


@contextmanager
def row_writer(path: StrPath, columns: Sequence[str]) -> Iterator[Write]:
    """Give a function that writes a batch of rows. The file appears when the block succeeds.

    Parquet takes its types from the first batch. Only xlsx is held in memory.

    Args:
        path: the file to make or replace. Its extension chooses the format.
        columns: the keys to write from each row, in order.
    """
    check_rows_output(path)
    with atomic_path(path) as hidden, _WRITERS[Path(path).suffix.lower()](hidden, columns) as write:
        yield write


def write_rows(
    path: StrPath, rows: Iterable[Mapping[str, Any]], columns: Sequence[str] | None = None
) -> None:
    """Write all the rows at once.

    Args:
        path: the file to make or replace. Its extension chooses the format.
        rows: a mapping from columns to values for each row.
        columns: the keys to write. The default is every key, in order.
    """
    rows = list(rows)
    with row_writer(path, columns or list({key: None for row in rows for key in row})) as write:
        write(rows)


def _plain(value: Any) -> Any:
    """Python's own types, and ``None`` for the NaN that JSON and spreadsheets lack."""
    value = value.tolist() if hasattr(value, "tolist") else value
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _as_cell(value: Any) -> Any:
    value = _plain(value)
    if isinstance(value, list | tuple | dict):
        return _as_json(value) if value else None
    return value


@contextmanager
def _delimited(path: Path, columns: Sequence[str], separator: str) -> Iterator[Write]:
    def guarded(cells: Iterable[Any]) -> list[Any]:
        return [guard(cell) if isinstance(cell, str) else cell for cell in map(_as_cell, cells)]

    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(guarded(columns))
        yield lambda rows: writer.writerows(guarded(map(row.get, columns)) for row in rows)


@contextmanager
def _json(path: Path, columns: Sequence[str], as_list: bool) -> Iterator[Write]:
    numbers = count()

    def write(rows: Rows) -> None:
        for row in rows:
            line = _as_json({name: _plain(row.get(name)) for name in columns})
            file.write(f"{',' if next(numbers) else ''}\n{line}" if as_list else f"{line}\n")

    with path.open("w", encoding="utf-8") as file:
        file.write("[" if as_list else "")
        yield write
        file.write("\n]\n" if as_list else "")


@contextmanager
def _parquet(path: Path, columns: Sequence[str]) -> Iterator[Write]:
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

    # A batch of skipped rows, or with no flags, does not show these columns' types.
    unseen = {pa.null(): pa.float64(), pa.list_(pa.null()): pa.list_(pa.string())}
    writer = None

    def write(rows: Rows) -> None:
        nonlocal writer
        values = {name: [_plain(row.get(name)) for row in rows] for name in columns}
        try:
            if writer is None:
                seen = pa.table(values).schema
                schema = pa.schema({one.name: unseen.get(one.type, one.type) for one in seen})
                writer = stack.enter_context(ParquetWriter(path, schema))
            table = pa.table(values, schema=writer.schema)
        except (pa.ArrowInvalid, pa.ArrowTypeError):  # their messages quote the value
            raise ValueError("Parquet needs one type in each column. Write .jsonl.") from None
        writer.write_table(table)

    with ExitStack() as stack:
        yield write
        if writer is None:
            write([])


@contextmanager
def _workbook(path: Path, columns: Sequence[str]) -> Iterator[Write]:
    from xlsxwriter import Workbook

    # In memory, because otherwise the text would pass through the system's temporary folder.
    content = io.BytesIO()  # xlsxwriter hides a full disk in an error of its own
    book = Workbook(content, {"in_memory": True, "default_date_format": "yyyy-mm-dd"})
    sheet = book.add_worksheet()
    sheet.freeze_panes(1, 0)
    numbers = count()

    def write(rows: Rows) -> None:
        for row, number in zip(rows, numbers, strict=False):
            for place, cell in enumerate(_as_cell(row.get(name)) for name in columns):
                # write_string never makes a formula or a link; a negative status is a cut cell.
                put = sheet.write_string if isinstance(cell, str) else sheet.write
                if put(number, place, cell) < 0:
                    raise ValueError(_TOO_BIG)

    write([{name: name for name in columns}])
    yield write
    book.close()
    path.write_bytes(content.getbuffer())


_WRITERS: dict[str, Callable[[Path, Sequence[str]], AbstractContextManager[Write]]] = {
    ".csv": partial(_delimited, separator=","),
    ".tsv": partial(_delimited, separator="\t"),
    ".jsonl": partial(_json, as_list=False),
    ".json": partial(_json, as_list=True),
    ".parquet": _parquet,
    ".xlsx": _workbook,
}
