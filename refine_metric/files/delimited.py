"""Reading CSV, TSV and text with a report a line."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, repeat

from refine_metric.files import limits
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
from refine_metric.files.quotes import Dialect
from refine_metric.files.source import Source
from refine_metric.files.table import TEXT, Record, Table

_SEPARATORS = ("\t", ",", ";", "|")
_SPREADSHEET_SUFFIXES = (".csv", ".tsv")
_ONE_QUOTED_CELL = re.compile(r'\s*"((?:[^"]++|"")*+)"[\s,;]*')
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 2000, 500_000


def read_delimited(source: Source, wanted: Collection[str], quotes: bool | None = None) -> Table:
    def in_columns(separator: str, names: tuple[str, ...], skip: int) -> Table:
        lines = partial(_records, source, Dialect(separator, quotes), names, skip)
        return Table(source.name, names, lines, by_line=not skip, flat=True)

    def in_lines(name: str, skip: int, padding: str = "") -> Table:
        is_csv = source.suffix in _SPREADSHEET_SUFFIXES and quotes is not False
        lines = partial(_whole_lines, source, name, skip, padding, is_csv)
        return Table(source.name, (name,), lines, by_line=not skip, flat=True)

    lines, is_cut = _first_lines(source)
    samples = {one: _sample(lines, is_cut, Dialect(one, quotes)) for one in _SEPARATORS}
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
            return in_lines(names[0], row + 1, padding)
        return in_columns(separator, names, row + 1)
    for separator, rows in samples.items():
        if _has_columns(rows, separator, lines):
            return in_columns(separator, headerless_names(rows), 0)
    return in_lines(TEXT, 0)


def _first_lines(source: Source) -> tuple[list[str], bool]:
    """Enough to tell the layout by, and whether the last of them was cut short."""
    lines, room = [], _SAMPLE_CHARACTERS
    for line in islice(source.lines(), _SAMPLE_LINES):
        lines.append(line[:room])
        if (room := room - len(line)) <= 0:
            return lines, True
    return lines, False


def _sample(lines: Iterable[str], is_cut: bool, dialect: Dialect) -> list[list[str]]:
    rows = [cells[: limits.COLUMNS + 1] for cells in islice(dialect.reader(lines), SAMPLE_ROWS)]
    return rows[:-1] if is_cut and len(rows) > 1 else rows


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


def _records(source: Source, dialect: Dialect, names: Sequence[str], skip: int) -> Iterator[Record]:
    rows = dialect.rows(source.lines(), names, source.name)
    header = [cells for _, cells in islice(rows, skip)][-1:]
    for line, cells in rows:
        if "".join(cells[len(names) :]).strip():
            cells = _without_surplus(cells, names, dialect.separator, f"{source.name}: line {line}")
        if not "".join(cells).strip():
            yield {}
        elif [cells] != header:  # files joined with `cat` repeat it
            yield dict(zip(names, chain(map(unguard, cells), repeat("")), strict=False))


def _without_surplus(
    cells: list[str], names: Sequence[str], separator: str, where: str
) -> list[str]:
    if len(names) == 2 and is_id_name(names[0]):  # only the report can own the separators
        return [cells[0], f"{separator} ".join(cells[1:])]
    limits.check_columns(len(cells), where)
    raise ValueError(
        f"{where} has {len(cells)} cells, but there are {len(names)} columns. "
        f"Put quotation marks around text that holds {separator!r}."
    )


def _whole_lines(
    source: Source, name: str, skip: int, padding: str, is_csv: bool
) -> Iterator[Record]:
    lines: Iterator[str] = islice(source.lines(), skip, None)
    for text in _unquoted(lines) if is_csv else (line.removesuffix("\n") for line in lines):
        yield {name: text.removesuffix(padding)} if text.strip() else {}


def _unquoted(lines: Iterator[str]) -> Iterator[str]:
    """Each line as it stands, unless it opens one quoted cell, which may hold line breaks."""
    for line in lines:
        held = [line]
        if line.lstrip().startswith('"'):
            quotes, size = line.count('"'), len(line)
            while quotes % 2 and size <= limits.CELL_BYTES and (more := next(lines, "")):
                held.append(more)
                quotes, size = quotes + more.count('"'), size + len(more)
        if match := _ONE_QUOTED_CELL.fullmatch("".join(held)):
            yield unguard(match[1].replace('""', '"'))
        else:
            yield from (
                unguard(one.removesuffix("\n")) if one.strip(",;\n") else "" for one in held
            )
