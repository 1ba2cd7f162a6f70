"""Reading Excel workbooks."""

import warnings
import zipfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, islice, repeat
from typing import Any

from refine_metric.files import limits
from refine_metric.files.damage import refusing_damage
from refine_metric.files.file_warnings import warn
from refine_metric.files.header import (
    SAMPLE_ROWS,
    Header,
    find_header,
    header_names,
    headerless_names,
)
from refine_metric.files.names import list_some
from refine_metric.files.source import Source
from refine_metric.files.splits import choose_split, is_split_name, named_split
from refine_metric.files.table import Record, Table, is_empty

_KIND = "an xlsx workbook"
_SHEET_ROWS = 2**20  # Excel's own limit


def read_workbook(source: Source, wanted: Collection[str], split: str | None = None) -> Table:
    """The sheet named ``split``, or the first visible one with known column names, or any rows."""
    source.unzip()
    _check_limits(source)
    with _workbook(source) as book:
        samples = {
            sheet.title: [[str(cell) for cell in row] for row in islice(_rows(sheet), SAMPLE_ROWS)]
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        }
    headers = {title: find_header(rows, wanted) for title, rows in samples.items()}
    titles = _likeliest(headers) or [t for t, rows in samples.items() if any(map(any, rows))]
    if not titles:
        return Table(source.name, (), list)
    chosen = named_split(list(samples), split)
    if split and not chosen and any(map(is_split_name, titles)):
        chosen = choose_split(source.name, titles, split)
    title = chosen or titles[0]
    if len(titles) > 1 and not chosen:
        warn(
            f"{source.name} has several sheets: {list_some(titles)}. Reading {title!r}. "
            "Choose another with --split."
        )
    header = headers[title]
    names = header_names(samples[title][header.row]) if header else headerless_names(samples[title])
    skip = header.row + 1 if header else 0
    return Table(
        source.name,
        names,
        lambda: _records(source, title, names, skip),
        by_line=not header,
        split=chosen,
        flat=True,
    )


def _likeliest(headers: Mapping[str, Header | None]) -> list[str]:
    known = {title: header.known for title, header in headers.items() if header and header.known}
    most = max(known.values(), default=0)
    return [title for title in known if known[title] == most]


def _check_limits(source: Source) -> None:
    """A workbook is zipped XML. ``zipfile`` unpacks no more than the size that a part states."""
    with refusing_damage(source.name, _KIND), source.bytes() as stream:
        archive = zipfile.ZipFile(stream)
        limits.check_size(sum(part.file_size for part in archive.infolist()), source.name)
        for part in archive.infolist():
            if part.filename.endswith(".xml") and part.file_size > limits.CELL_BYTES:
                text = limits.Run(b"<")
                with archive.open(part) as xml:
                    if any(text.through(block) > limits.CELL_BYTES for block in limits.blocks(xml)):
                        raise limits.large_cell(source.name)


@contextmanager
def _workbook(source: Source) -> Iterator[Any]:
    from openpyxl import load_workbook

    with refusing_damage(source.name, _KIND), source.bytes() as stream:
        with warnings.catch_warnings():
            # About styles and extensions, which are not read. Other threads' warnings must pass.
            warnings.filterwarnings("ignore", module="openpyxl")
            book = load_workbook(stream, read_only=True, data_only=True)
        yield book


def _rows(sheet: Any, width: int | None = None) -> Iterator[list[Any]]:
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # some programs write wrong ones, which would cut rows off
    for row in sheet.iter_rows(max_col=width, values_only=True):
        yield [unescape(c) if isinstance(c, str) else "" if c is None else c for c in row]


def _records(source: Source, title: str, names: Sequence[str], skip: int) -> Iterator[Record]:
    size = 0  # a repeated text is stored once, so only reading tells
    with _workbook(source) as book:
        for number, cells in enumerate(islice(_rows(book[title], len(names)), skip, None)):
            size += sum(len(cell) for cell in cells if isinstance(cell, str))
            limits.check_size(size, source.name)
            if number > _SHEET_ROWS:
                raise limits.LimitError(
                    f"{source.name} has more than a sheet's limit of {_SHEET_ROWS:,} rows."
                )
            is_blank = all(map(is_empty, cells))
            yield {} if is_blank else dict(zip(names, chain(cells, repeat("")), strict=False))
