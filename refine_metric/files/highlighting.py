"""Marking a report's errors in HTML."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal
from zlib import crc32

from markupsafe import Markup, escape

from refine_metric.rubrics.rubric import ERROR_CRITERIA
from refine_metric.scoring.result import Explanation

# Pale enough for dark text. The first six go to the error criteria, in their order.
_COLOURS = ("#ffc9c2", "#ffe08a", "#bcdcff", "#dccbff", "#b5ead7", "#f8cfe8", "#dfe6a8", "#d5dbe3")
_MARK = Markup('<mark style="background:{};color:#1a1a1a" title="{}" data-notes="{}">{}</mark>')


def colour(criterion: str) -> str:
    """The background that marks this criterion, for a legend."""
    if criterion in ERROR_CRITERIA:
        return _COLOURS[ERROR_CRITERIA.index(criterion)]
    return _COLOURS[crc32(criterion.encode()) % len(_COLOURS)]


def highlight(
    text: str, explanations: Sequence[Explanation], side: Literal["prediction", "reference"]
) -> Markup:
    """The report as escaped HTML, with a ``<mark>`` on each span that its explanations give.

    A mark needs no style sheet. It has the colour of the largest penalty there, the reasons as its
    tooltip, and in ``data-notes`` the places, from 1, of the explanations that end with it.

    Args:
        text: the report, exactly as it was scored.
        explanations: that row's explanations.
        side: which of the two reports ``text`` is.
    """
    spans = [
        (number, span, one)
        for number, one in enumerate(explanations, 1)
        if (span := one["prediction_span"] if side == "prediction" else one["reference_span"])
    ]
    edges = sorted({0, len(text), *(edge for _, span, _ in spans for edge in span)})
    pieces = []
    for start, end in pairwise(edges):
        if here := [one for _, span, one in spans if span[0] <= start < span[1]]:
            worst = max(here, key=lambda one: one["penalty"])
            reasons = "\n".join(dict.fromkeys(one["reason"] for one in here))
            notes = ",".join(str(number) for number, span, _ in spans if span[1] == end)
            pieces.append(_MARK.format(colour(worst["criterion"]), reasons, notes, text[start:end]))
        else:
            pieces.append(escape(text[start:end]))
    return Markup().join(pieces)
