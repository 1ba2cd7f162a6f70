"""Splitting lines into cells, and noticing a stray quotation mark that would merge rows."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from refine_metric.files import limits
from refine_metric.files.names import is_id_name, is_index_name


@dataclass(frozen=True)
class Dialect:
    separator: str
    quotes: bool | None  # as ``read_table`` takes it

    def reader(self, lines: Iterable[str], strict: bool = False) -> Any:
        # The default is less than the limit on a cell, which `rows` checks.
        csv.field_size_limit(max(csv.field_size_limit(), 2**31 - 1))
        return csv.reader(
            lines,
            delimiter=self.separator,
            quoting=csv.QUOTE_NONE if self.quotes is False else csv.QUOTE_MINIMAL,
            skipinitialspace=True,
            strict=strict,
        )

    def rows(
        self, lines: Iterable[str], names: Sequence[str], file: str
    ) -> Iterator[tuple[int, list[str]]]:
        """Each row's first line, and its cells."""
        held: list[str] = []  # the lines of the row that is being read
        line, size, first_row = 1, 0, ""

        def watched() -> Iterator[str]:
            nonlocal size
            for text in lines:
                held.append(text)
                if (size := size + len(text)) > limits.CELL_BYTES and len(held) > 1:
                    raise limits.large_cell(f"{file}: the row at line {line:,}")
                yield text

        try:
            for cells in self.reader(watched(), strict=True):
                first_row = first_row or (held[0] if len(cells) == len(names) else "")
                is_suspect = self.quotes is None and (len(held) > 1 or len(cells) < len(names))
                if is_suspect and self._are_rows(held, names, first_row):
                    raise ValueError(
                        f"{file}: a quotation mark on line {line} may be a stray one, since it "
                        "makes one cell of what look like several cells or rows. Pass --no-quotes "
                        "if such marks are part of the text, or --quotes if they enclose cells."
                    )
                yield line, cells
                line, size = line + len(held), 0
                held.clear()
        except csv.Error:
            raise ValueError(
                f"{file}: the row at line {line} has a quotation mark that is not closed, or not "
                'doubled (""). Mend it, or export the file again. Pass --no-quotes if quotation '
                "marks are part of the text."
            ) from None

    def _are_rows(self, lines: Sequence[str], names: Sequence[str], first_row: str) -> bool:
        """Whether each line is a whole row by itself, if quotation marks mean nothing."""
        separator = re.escape(self.separator)
        if self.separator != "\t" and f"{self.separator} " not in first_row:
            separator += "(?! )"  # in prose a space follows
        rows = [re.split(separator, line.rstrip("\n")) for line in lines if line.strip()]
        if not rows or any(len(cells) != len(names) for cells in rows):
            return False
        places = (n for n, name in enumerate(names) if is_id_name(name) or is_index_name(name))
        if (place := next(places, None)) is None:
            return True
        ids = [cells[place].strip() for cells in rows]
        return len({(one.isdigit(), len(one.split())) for one in ids}) == 1
