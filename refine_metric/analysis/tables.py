"""Tables of text, as Markdown, as LaTeX or on the terminal. A cell is never read as markup."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

_ROWS_A_PAGE = 50
_MARKDOWN_SPECIAL = re.compile(r"[\\`*<>|&$~]|(?<![^\W_])_|_(?![^\W_])|(?<=\])\(")
_LATEX = str.maketrans(
    {
        **{character: f"\\{character}" for character in "&%$#_{}"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
    }
)


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    apart: Sequence[Sequence[str]] = ()  # further rows, under a rule
    names: int = 1  # the leading columns that hold names; the rest hold figures

    def markdown(self) -> str:
        def line(cells: Sequence[str]) -> str:
            return f"| {' | '.join(map(_markdown, cells))} |"

        rule = "|" + "---|" * self.names + "---:|" * (len(self.header) - self.names)
        body = map(line, (*self.rows, *self.apart))
        return "\n".join([f"**{_markdown(self.title)}**", "", line(self.header), rule, *body])

    def latex(self) -> str:
        """``table`` floats, which need the booktabs package. A float cannot break across pages."""
        if len(self.rows) > _ROWS_A_PAGE:
            title = f"{self.title.removesuffix(', continued')}, continued"
            page = replace(self, rows=self.rows[:_ROWS_A_PAGE], apart=())
            rest = replace(self, title=title, rows=self.rows[_ROWS_A_PAGE:])
            return f"{page.latex()}\n\n{rest.latex()}"

        def line(cells: Sequence[str]) -> str:
            names = map(_latex, cells[: self.names])
            figures = (re.sub(r"-(?=\d)", "$-$", _latex(cell)) for cell in cells[self.names :])
            row = " & ".join([*names, *figures])
            # The \\ or the rule before the row would take either as its own argument.
            return f"{'{}' if row.startswith(('[', '*')) else ''}{row} \\\\"

        columns = "l" * self.names + "r" * (len(self.header) - self.names)
        return "\n".join(
            [
                r"\begin{table}[htbp]",
                rf"\caption{{{_latex(self.title)}}}",
                r"\smallskip\scriptsize\setlength{\tabcolsep}{3pt}",
                # The box centres a table even when long names make it wider than the text.
                r"\makebox[\linewidth]{%",
                rf"\begin{{tabular}}{{{columns}}}",
                r"\toprule",
                line(self.header),
                r"\midrule",
                *map(line, self.rows),
                *([r"\midrule", *map(line, self.apart)] if self.apart else []),
                r"\bottomrule",
                r"\end{tabular}}",
                r"\end{table}",
            ]
        )

    def rich(self) -> RichTable:
        table = RichTable(box=box.HORIZONTALS, pad_edge=False, show_edge=False)
        for number, name in enumerate(self.header):
            # Folding, because the default would cut a figure or a name short.
            table.add_column(
                Text(name), justify="left" if number < self.names else "right", overflow="fold"
            )
        for rows in (self.rows, self.apart):
            for row in rows:
                table.add_row(*map(Text, row))
            table.add_section()
        return table


@dataclass(frozen=True)
class Document:
    """Tables, and the notes that go under them."""

    tables: Sequence[Table]
    notes: Sequence[str] = ()

    def markdown(self) -> str:
        parts = [*(table.markdown() for table in self.tables), *map(_markdown, self.notes)]
        return "\n\n".join(parts) + "\n"

    def latex(self) -> str:
        notes = [r"Needs \usepackage{booktabs}.", *self.notes]
        comments = "\n".join(f"% {_one_line(note)}" for note in notes)
        return "\n\n".join([comments, *(table.latex() for table in self.tables)]) + "\n"

    def show(self) -> None:
        console = Console(highlight=False)
        if not console.is_terminal:
            console.width = 200  # a file or a pipe has no edge to wrap at
        for table in self.tables:
            console.print(Text(table.title, style="bold"), table.rich(), "", sep="\n")
        for note in self.notes:
            console.print(Text(note), soft_wrap=True)


def p_text(p: float | None) -> str:
    return "n/a" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _markdown(text: str) -> str:
    return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", _one_line(text))


def _latex(text: str) -> str:
    return _one_line(text).translate(_LATEX)
