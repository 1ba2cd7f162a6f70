"""Finding the header among the first rows of a CSV file or a sheet, and naming its columns."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from refine_metric.files.names import is_known, is_name, squash
from refine_metric.files.table import TEXT

SAMPLE_ROWS = 60
_TITLE_ROWS = 20
_NUMBER = re.compile(r"[-+]?[\d.,]+")

Cells = Sequence[str]


class Header(NamedTuple):
    known: int  # how many of its names were recognised or asked for
    width: int
    row: int


def filled(cells: Cells) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def find_header(rows: Sequence[Cells], wanted: Collection[str]) -> Header | None:
    """The row with the most known names, or else the first full row if it holds only names."""
    asked = {squash(part) for name in wanted for part in (name, *name.split("+"))}
    best = None
    for number, cells in enumerate(rows[:_TITLE_ROWS]):
        names = filled(cells)
        known = sum(is_known(name) or _is_asked(name, asked) for name in names)
        if not known or 2 * sum(map(is_name, names)) <= len(names):
            continue
        # A lone "Findings" below real rows is a report, not a header that would discard them.
        if len(names) == 1 and sum(bool(filled(row)) for row in rows[:number]) > 3:
            continue
        if best is None or (known, len(names)) > best[:2] or _is_title(best, rows, number):
            best = Header(known, len(names), number)
    return best or _header_of_unknown_names(rows)


def _is_asked(name: str, asked: Collection[str]) -> bool:
    return bool(asked) and not name.isdigit() and squash(name) in asked


def _is_title(found: Header, rows: Sequence[Cells], rival: int) -> bool:
    """Whether this is a title such as "Generated reports", above the header of one column."""
    between = rows[found.row + 1 : rival]
    is_phrase = " " in filled(rows[found.row])[0]
    return found.width == 1 and not any(map(filled, between)) and (is_phrase or bool(between))


def _header_of_unknown_names(rows: Sequence[Cells]) -> Header | None:
    widths = [len(filled(cells)) for cells in rows]
    if not any(widths):
        return None
    # A pandas index has no name, so the header may be one cell short.
    widest = max(widths)
    number = next(n for n, cells in enumerate(rows) if widths[n] + _is_indexed(cells) >= widest)
    names = filled(rows[number])
    if names == ["0"]:  # what pandas calls a column with no name
        return Header(0, 1, number)
    if number >= _TITLE_ROWS or not all(is_name(n) and not _NUMBER.fullmatch(n) for n in names):
        return None
    if len(names) == 1:
        is_header = re.fullmatch(r"[^\W_]+(_[^\W_]+)+", names[0]) is not None
    else:
        is_header = not _starts_with_ids(rows[number:])
    return Header(0, len(names), number) if is_header else None


def _is_indexed(cells: Cells) -> bool:
    return bool(filled(cells)) and not cells[0].strip()


def _starts_with_ids(rows: Sequence[Cells]) -> bool:
    firsts = [cells[0].strip() for cells in rows if filled(cells)]
    return all(re.fullmatch(r"\S*\d\S*", first) and is_name(first) for first in firsts)


def header_names(cells: Cells) -> tuple[str, ...]:
    """Distinct names. A column with none goes by its number, and a repeat gets its number too."""
    names, seen = [], set()
    for number, cell in enumerate(cells, 1):
        name = " ".join(cell.split()) or f"column {number}"
        names.append(f"{name} ({number})" if name in seen else name)
        seen.add(names[-1])
    return tuple(names)


def headerless_names(rows: Sequence[Cells]) -> tuple[str, ...]:
    width = max((n for cells in rows for n, c in enumerate(cells, 1) if c.strip()), default=1)
    numbers = [str(number) for number in range(1, width + 1)]
    if width > 1 and _starts_with_ids(rows):
        return ("id", TEXT) if width == 2 else ("id", *numbers[1:])
    return (TEXT,) if width == 1 else tuple(numbers)
