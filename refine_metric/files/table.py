"""A file's rows under named columns, whatever its format."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from refine_metric.files.names import list_some, squash

Record = dict[str, Any]

TEXT = "text"  # the column of a file that is nothing but reports
_NO_NUMBER = ("", "na", "n/a", "#n/a", "nan", "none", "null", "-")
# Not 1,234, which could be a thousand.
_DECIMAL_COMMA = re.compile(r"[+-]?(0,\d+|\d+,(\d{1,2}|\d{4,}))")


def is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


@dataclass(frozen=True)
class Table:
    """Iterating reads the file again and gives a dict a row, so memory stays flat.

    Cells of CSV and text are strings; other formats keep their types. Messages count rows from 1,
    without the header and empty rows.

    Args:
        name: what messages call it.
        columns: the columns' names, in order.
        lines: gives the rows, and an empty dict for each empty row.
        by_line: it has no header, so an empty row is an empty report.
        keyed: its "id" column is the keys of a JSON object.
        split: the split that was read, if the file has splits.
        flat: a cell cannot be a list, so a list is written out as text.
        indexed: pandas saved it, and left out its index if that only counts the rows.
    """

    name: str
    columns: tuple[str, ...]
    lines: Callable[[], Iterable[Record]]
    by_line: bool = False
    keyed: bool = False
    split: str | None = None
    flat: bool = False
    indexed: bool = False

    def __iter__(self) -> Iterator[Record]:
        return (record for record in self.lines() if record)

    def get(self, name: str) -> str | None:
        """A column's name as the file spells it, or ``None`` if no single column has that name.

        Args:
            name: the column's name, in any case and spacing.
        """
        if name in self.columns:
            return name
        wanted = squash(name)
        found = [column for column in self.columns if squash(column) == wanted]
        return found[0] if len(found) == 1 else None

    def find(self, name: str) -> str:
        """Like ``get``, but a missing column is an error that lists the columns.

        Args:
            name: the column's name, in any case and spacing.
        """
        if (column := self.get(name)) is None:
            raise ValueError(
                f"{self.name} has no column {name!r}. Its columns: {list_some(self.columns)}."
            )
        return column

    def values(self, name: str) -> list[Any]:
        """A column's cells, with ``None`` where a row lacks it.

        Args:
            name: the column's name, in any case and spacing.
        """
        column = self.find(name)
        return [record.get(column) for record in self]

    def numbers(self, name: str) -> list[float | None]:
        """A column as numbers, with ``None`` for an empty cell, ``NA`` or NaN.

        Args:
            name: the column's name, in any case and spacing.
        """
        numbers = []
        for row, value in enumerate(self.values(name), 1):
            try:
                numbers.append(as_number(value))
            except ValueError:
                raise ValueError(
                    f"{self.name}: row {row} of the column {name} is not a number such as 2 or 0.5."
                ) from None
        return numbers


def as_number(value: Any) -> float | None:
    text = str(value).strip().lower().replace("\N{MINUS SIGN}", "-")
    if text in _NO_NUMBER:
        return None
    text = {"true": "1", "false": "0"}.get(text, text)
    try:
        number = float(text.replace(",", ".") if _DECIMAL_COMMA.fullmatch(text) else text)
    except ValueError:
        number = math.nan  # Python's own message would quote the cell
    if not math.isfinite(number):
        raise ValueError("This is not a number.")
    return number
