"""Tables of text, as Markdown, as LaTeX or on the terminal. A cell is never read as markup."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from refine_metric.analysis import latex
from refine_metric.analysis.cells import Cell, Score, one_line

_MOST_INTERVALS_ABREAST = 3  # with more, each interval goes under its value
_MOST_COLUMNS_IN_HALF_A_PAGE = 5
_NO_EDGE = 10_000  # characters
_MARKDOWN_SPECIAL = re.compile(r"[\\`*<>|&$~]|(?<![^\W_])_|_(?![^\W_])|(?<=\])\(")


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    apart: Sequence[Sequence[Cell]] = ()  # further rows, under a rule
    names: int = 1  # the leading columns that hold names; the rest hold figures
    label: str = ""  # what LaTeX refers to it by, if not its title
    note: str = ""  # how to read it; in LaTeX, the rest of its caption

    @property
    def stacked(self) -> bool:
        scores = (sum(isinstance(cell, Score) for cell in row) for row in self.rows)
        return max(scores, default=0) > _MOST_INTERVALS_ABREAST

    def markdown(self) -> str:
        def line(cells: Sequence[Cell]) -> str:
            return f"| {' | '.join(map(_markdown, cells))} |"

        rule = "|" + "---|" * self.names + "---:|" * (len(self.header) - self.names)
        body = map(line, (*self.rows, *self.apart))
        note = ["", _markdown(self.note)] if self.note else []
        return "\n".join(
            [f"**{_markdown(self.title)}**", "", line(self.header), rule, *body, *note]
        )

    def latex(self) -> str:
        """``table`` floats, which need the booktabs package."""
        return latex.joined(self.floats())

    def floats(self) -> list[str]:
        """Several for a long table, because a float cannot break across pages."""
        most = latex.LINES_A_PAGE // (1 + self.stacked)
        label, floats = latex.slug(self.label or self.title), []
        for start in range(0, max(len(self.rows), 1), most):
            title = f"{self.title.removesuffix(', continued')}, continued" if start else self.title
            last = start + most >= len(self.rows)
            sections = [
                self.rows[start : start + most],
                *[self.apart] * (last and bool(self.apart)),
            ]
            floats.append(
                latex.table_float(
                    f"{title}. {self.note}" if self.note and not start else title,
                    f"{label}:{start // most + 1}" if start else label,
                    latex.tabular(self.header, sections, self.names, self.stacked),
                    wide=len(self.header) > _MOST_COLUMNS_IN_HALF_A_PAGE,
                )
            )
        return floats

    def fitting(self, console: Console) -> "list[Table]":
        """Its columns in as many tables as ``console`` needs, to show each figure whole."""
        unbounded = console.options.update_width(_NO_EDGE)
        tables: list[Table] = []
        start = self.names
        for end in range(self.names + 2, len(self.header) + 1):
            if (
                console.measure(self._columns(start, end).rich(), options=unbounded).maximum
                > console.width
            ):
                tables.append(self._columns(start, start := end - 1))
        return [*tables, self._columns(start, len(self.header))]

    def _columns(self, start: int, end: int) -> "Table":
        def cut(rows: Sequence[Sequence[Any]]) -> list[list[Any]]:
            return [[*row[: self.names], *row[start:end]] for row in rows]

        return replace(
            self, header=cut([self.header])[0], rows=cut(self.rows), apart=cut(self.apart)
        )

    def rich(self) -> RichTable:
        table = RichTable(box=box.HORIZONTALS, pad_edge=False, show_edge=False)
        for number, name in enumerate(self.header):
            # Folding, because the default would cut a figure or a name short.
            table.add_column(
                Text(name), justify="left" if number < self.names else "right", overflow="fold"
            )
        between = "\n" if self.stacked else " "
        for rows in (self.rows, self.apart):
            for row in rows:
                table.add_row(*(_rich(cell, between) for cell in row))
            table.add_section()
        return table


@dataclass(frozen=True)
class Document:
    """Tables, and the notes that go under them."""

    tables: Sequence[Table]
    notes: Sequence[str] = ()
    records: Sequence[Mapping[str, Any]] = ()  # the main table as numbers, for CSV

    def markdown(self) -> str:
        parts = [*(table.markdown() for table in self.tables), *map(_markdown, self.notes)]
        return "\n\n".join(parts) + "\n"

    def latex(self) -> str:
        needs = r"Needs \usepackage{booktabs}. With graphicx too, a wide table shrinks to fit."
        comments = "\n".join(f"% {one_line(note)}" for note in (needs, *self.notes))
        floats = []
        used: Counter[str] = Counter()
        for table in self.tables:
            label = wanted = latex.slug(table.label or table.title)
            while used[label]:
                used[wanted] += 1
                label = f"{wanted}-{used[wanted]}"
            used[label] += 1
            floats += replace(table, label=label).floats()
        return f"{comments}\n\n{latex.joined(floats)}\n"

    def show(self) -> None:
        console = Console(highlight=False)
        if not console.is_terminal:
            console.width = 200  # a file or a pipe has no edge to wrap at
        said = {""}
        for table in self.tables:
            console.print(Text(table.title, style="bold"))
            for part in table.fitting(console) if table.stacked else [table]:
                console.print(part.rich(), "", sep="\n")
            if table.note not in said:
                console.print(Text(table.note, style="dim"), "", sep="\n")
                said.add(table.note)
        for line in self.notes:
            console.print(Text(line), soft_wrap=True)


def p_text(p: float | None) -> str:
    return "n/a" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def _markdown(cell: Cell) -> str:
    if isinstance(cell, Score):
        value = f"**{cell.value}**" if cell.best else cell.value
        return f"{value}{cell.mark} {cell.interval}".rstrip()
    return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", one_line(cell))


def _rich(cell: Cell, between: str) -> Text:
    if not isinstance(cell, Score):
        return Text(cell)
    interval = between + cell.interval if cell.interval else ""
    return Text.assemble((cell.value, "bold" if cell.best else ""), cell.mark, interval)
