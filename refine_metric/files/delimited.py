"""Reading CSV, TSV and text with a report a line."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from refine_metric.files.formulas import unguard
from refine_metric.files.header import (
    SAMPLE_ROWS,
    Header,
    filled,
    find_header,
    header_names,
    headerless_names,
)
from refine_metric.files.names import is_id_name
from refine_metric.files.source import Source
from refine_metric.files.table import TEXT, Record, Table

_SEPARATORS = ("\t", ",", ";", "|")
_SPREADSHEET_SUFFIXES = (".csv", ".tsv")
_ONE_QUOTED_CELL = re.compile(r'\s*"((?:[^"]|"")*+)"[\s,;]*')
_SAMPLE_LINES = 2000


def read_delimited(source: Source, wanted: Collection[str]) -> Table:
    # The default is below what a refusal of a long report needs to read in order to name its row.
    csv.field_size_limit(max(csv.field_size_limit(), 2**31 - 1))
    lines = list(islice(source.lines(), _SAMPLE_LINES))
    samples = {separator: _sample(lines, separator) for separator in _SEPARATORS}
    headers = {
        separator: header
        for separator, rows in samples.items()
        if (header := find_header(rows, wanted)) and _is_believable(header, source, lines)
    }
    if headers:
        separator = max(headers, key=lambda s: (*headers[s][:2], len(samples[s][headers[s].row])))
        row = headers[separator].row
        names = header_names(samples[separator][row])
        if headers[separator].width == 1 and samples[separator][row][0].strip():
            padding = separator * (len(names) - 1)  # the empty columns that a spreadsheet adds
            return Table(
                source.name, names[:1], lambda: _whole_lines(source, names[0], row + 1, padding)
            )
        return Table(source.name, names, lambda: _records(source, separator, names, row + 1))
    for separator, rows in samples.items():
        if _has_columns(rows, separator, lines):
            names = headerless_names(rows)
            return Table(
                source.name,
                names,
                lambda: _records(source, separator, names, 0),  # noqa: B023 (returned at once)
                by_line=True,
            )
    return Table(source.name, (TEXT,), lambda: _whole_lines(source, TEXT, 0), by_line=True)


def _sample(lines: Iterable[str], separator: str) -> list[list[str]]:
    return list(islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), SAMPLE_ROWS))


def _is_believable(header: Header, source: Source, lines: Sequence[str]) -> bool:
    """Terse reports, such as "no effusion, clear lungs", can look like a row of names."""
    if header.known > 1:
        return True
    if source.suffix not in _SPREADSHEET_SUFFIXES:
        return header.known == 1 and header.row == 0
    if header.known or header.width == 1:
        return True
    line = lines[header.row]
    return not re.search(r"[,;|] ", line) and (header.row == 0 or " " not in line.strip())


def _has_columns(rows: Sequence[Sequence[str]], separator: str, lines: Sequence[str]) -> bool:
    """Without a header, a comma is part of the report unless ids or quotes show otherwise."""
    rows = [cells for cells in rows if filled(cells)]
    names = headerless_names(rows)
    if len(names) == 1 or any(len(cells) < 2 for cells in rows):
        return False
    if names[0] == "id":
        return True
    quoted = any(f'"{separator}"' in line for line in lines)
    all_filled = all(cells[0].strip() for cells in rows)
    return len({len(cells) for cells in rows}) == 1 and all_filled and (separator == "\t" or quoted)


def _records(source: Source, separator: str, names: Sequence[str], skip: int) -> Iterator[Record]:
    reader = csv.reader(source.lines(), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        header = list(islice(reader, skip))[-1:]
        line = reader.line_num + 1
        for cells in reader:
            if filled(cells[len(names) :]):
                cells = _without_surplus(cells, names, separator, f"{source.name}: line {line}")
            if [cells] != header:  # files joined with `cat` repeat it
                padded = chain(map(unguard, cells), [""] * len(names))
                yield dict(zip(names, padded, strict=False)) if filled(cells) else {}
            line = reader.line_num + 1
    except csv.Error:
        raise ValueError(
            f"{source.name}: the row at line {line} has a quotation mark that is not closed, or "
            'not doubled (""). Mend it, or export the file again.'
        ) from None


def _without_surplus(
    cells: list[str], names: Sequence[str], separator: str, where: str
) -> list[str]:
    if len(names) == 2 and is_id_name(names[0]):  # only the report can own the separators
        return [cells[0], f"{separator} ".join(cells[1:])]
    raise ValueError(
        f"{where} has {len(cells)} cells, but there are {len(names)} columns. "
        f"Put quotation marks around text that holds {separator!r}."
    )


def _whole_lines(source: Source, name: str, skip: int, padding: str = "") -> Iterator[Record]:
    lines: Iterator[str] = islice(source.lines(), skip, None)
    is_csv = source.suffix in _SPREADSHEET_SUFFIXES
    for text in _unquoted(lines) if is_csv else (line.removesuffix("\n") for line in lines):
        yield {name: text.removesuffix(padding)} if text.strip() else {}


def _unquoted(lines: Iterator[str]) -> Iterator[str]:
    """Each line as it stands, unless it opens one quoted cell, which may hold line breaks."""
    for line in lines:
        held = [line]
        if line.lstrip().startswith('"'):
            quotes = line.count('"')
            with suppress(StopIteration):
                while quotes % 2:
                    held.append(next(lines))
                    quotes += held[-1].count('"')
        if match := _ONE_QUOTED_CELL.fullmatch("".join(held)):
            yield unguard(match[1].replace('""', '"'))
        else:
            yield from (
                unguard(one.removesuffix("\n")) if one.strip(",;\n") else "" for one in held
            )
