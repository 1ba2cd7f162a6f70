"""A table as a LaTeX float with booktabs rules."""

import re
import textwrap
from collections.abc import Sequence

from refine_metric.analysis.cells import BEHIND, Cell, Score, one_line

LINES_A_PAGE = 50
_MOST_WAITING = 30  # floats; LaTeX stops with an error at 52
_HEADING_WIDTH = 14  # characters; about that of an interval
_ESCAPES = str.maketrans(
    {
        **{character: f"\\{character}" for character in "&%$#_{}"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        BEHIND: r"$^\dagger$",
    }
)


def slug(name: str) -> str:
    """The characters of ``name`` that are safe in a label."""
    return "-".join(re.findall(r"[a-z0-9]+", name.lower())) or "table"


def joined(floats: Sequence[str]) -> str:
    """One after another, with a new page whenever so many wait for theirs that LaTeX would stop."""
    starts = range(0, len(floats), _MOST_WAITING)
    return "\n\n\\clearpage\n\n".join("\n\n".join(floats[n : n + _MOST_WAITING]) for n in starts)


def table_float(caption: str, label: str, content: str, wide: bool) -> str:
    """A ``wide`` one spans both columns of a two-column paper, in one of which it is unreadable."""
    environment = "table*" if wide else "table"
    return "\n".join(
        [
            rf"\begin{{{environment}}}[htbp]",
            rf"\caption{{{_text(caption)}}}",
            rf"\label{{tab:{label}}}",
            r"\smallskip\scriptsize\setlength{\tabcolsep}{4pt}",
            r"\sbox0{%",
            f"{content}}}",
            r"\ifdefined\resizebox\ifdim\wd0>\linewidth\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi\fi",
            # The box centres a table even when it is wider than the text.
            r"\makebox[\linewidth]{\usebox0}",
            rf"\end{{{environment}}}",
        ]
    )


def tabular(
    header: Sequence[str], sections: Sequence[Sequence[Sequence[Cell]]], names: int, stacked: bool
) -> str:
    """``names`` leading columns hold names. If ``stacked``, each interval is under its value."""
    headings = [_heading(text) if stacked else _text(text) for text in header]
    lines = [rf"\begin{{tabular}}{{{'l' * names}{'r' * (len(header) - names)}}}", r"\toprule"]
    lines.append(_line(headings))
    for rows in sections:
        lines.append(r"\midrule")
        for row in rows:
            own = [_text(str(cell)) for cell in row[:names]]
            lines.append(_line([*own, *(_figure(cell, stacked) for cell in row[names:])]))
            if stacked:
                lines.append(_line([*[""] * names, *map(_interval, row[names:])]) + "[2pt]")
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}"])


def _line(cells: Sequence[str]) -> str:
    row = " & ".join(cells)
    # The \\ or the rule before the row would take either as its own argument.
    return f"{'{}' if row.startswith(('[', '*')) else ''}{row} \\\\"


def _heading(text: str) -> str:
    lines = textwrap.wrap(text, _HEADING_WIDTH, break_long_words=False, break_on_hyphens=False)
    if len(lines) < 2:
        return _text(text)
    return r"\shortstack[r]{" + r"\\".join(f"{{}}{_text(line)}" for line in lines) + "}"


def _figure(cell: Cell, stacked: bool) -> str:
    if not isinstance(cell, Score):
        return _number(cell)
    value = rf"\textbf{{{_number(cell.value)}}}" if cell.best else _number(cell.value)
    mark = rf"\rlap{{{_text(cell.mark)}}}" if cell.behind else ""  # the digits stay in line
    return (
        value
        + mark
        + ("" if stacked or not cell.interval else rf"\enspace{_number(cell.interval)}")
    )


def _interval(cell: Cell) -> str:
    return (
        rf"{{\tiny {_number(cell.interval)}}}" if isinstance(cell, Score) and cell.interval else ""
    )


def _number(text: str) -> str:
    return re.sub(r"-(?=\d)", "$-$", _text(text))


def _text(text: str) -> str:
    return one_line(text).translate(_ESCAPES)
