"""Reading Parquet files and Excel workbooks."""

import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any

from refine_metric.files.file_warnings import warn
from refine_metric.files.header import SAMPLE_ROWS, find_header, header_names, headerless_names
from refine_metric.files.source import Source
from refine_metric.files.table import Record, Table, is_empty


@contextmanager
def _refusing_damage(source: Source, kind: str) -> Iterator[None]:
    try:
        yield
    except Exception:  # these libraries raise a dozen types, and their messages can quote cells
        raise ValueError(f"{source.name} is damaged, or is not {kind}. Save it again.") from None


def read_parquet(source: Source) -> Table:
    from pyarrow.parquet import ParquetFile

    def lines() -> Iterator[Record]:
        with _refusing_damage(source, "a Parquet file"), source.bytes() as stream:
            file = ParquetFile(stream, buffer_size=2**20, pre_buffer=False)
            for batch in file.iter_batches(1024, use_threads=False):
                yield from batch.to_pylist()

    with _refusing_damage(source, "a Parquet file"), source.bytes() as stream:
        return Table(source.name, tuple(ParquetFile(stream).schema_arrow.names), lines)


def read_workbook(source: Source, wanted: Collection[str]) -> Table:
    """The first visible sheet with known column names, or else the first with any rows."""
    with _workbook(source) as book:
        samples = {
            sheet.title: [[str(cell) for cell in row] for row in islice(_rows(sheet), SAMPLE_ROWS)]
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        }
    headers = {title: find_header(rows, wanted) for title, rows in samples.items()}
    known = {title: header.known for title, header in headers.items() if header and header.known}
    titles = [title for title in known if known[title] == max(known.values())]
    titles = titles or [title for title, rows in samples.items() if any(map(any, rows))]
    if not titles:
        return Table(source.name, (), list)
    title, header = titles[0], headers[titles[0]]
    if len(titles) > 1:
        warn(f"{source.name} has several sheets. Reading {title!r}.")
    names = header_names(samples[title][header.row]) if header else headerless_names(samples[title])
    skip = header.row + 1 if header else 0
    return Table(source.name, names, lambda: _records(source, title, names, skip), not header)


@contextmanager
def _workbook(source: Source) -> Iterator[Any]:
    from openpyxl import load_workbook

    with _refusing_damage(source, "an xlsx workbook"), source.bytes() as stream:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            book = load_workbook(stream, read_only=True, data_only=True)
        yield book


def _rows(sheet: Any) -> Iterator[list[Any]]:
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # some programs write wrong ones, which would cut rows off
    for row in sheet.iter_rows(values_only=True):
        yield [unescape(c) if isinstance(c, str) else "" if c is None else c for c in row]


def _records(source: Source, title: str, names: Sequence[str], skip: int) -> Iterator[Record]:
    with _workbook(source) as book:
        for cells in islice(_rows(book[title]), skip, None):
            record = dict(zip(names, chain(cells, [""] * len(names)), strict=False))
            yield {} if all(map(is_empty, record.values())) else record
