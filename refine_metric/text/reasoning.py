"""Leaving out what a model wrote before it answered."""

import re

from refine_metric.text.traced import Span, Traced

_TAG = r"think|thinking|thought|reasoning"
# Reasoning is long, and a pattern whose branches begin with a plain character passes over it fast.
_MARK = re.compile(
    rf"<(?:(?P<opens>(?:{_TAG})>|unused94>|\|channel\|>analysis)"
    rf"|/(?:{_TAG})>|unused95>|\|channel\|>final)"
    r"|\[(?:(?P<opens_too>think\])|/think\])",
    re.IGNORECASE,
)
_ANSWER = re.compile(r"<answer>", re.IGNORECASE)
_ANSWER_ENDS = re.compile(r"</answer>", re.IGNORECASE)


def without_reasoning(traced: Traced) -> Traced:
    """The last ``<answer>`` if there is one, and otherwise all that is not reasoning."""
    text = traced.text
    if "<" not in text and "[" not in text:
        return traced
    thoughts: list[Span] = []
    opened = None
    for mark in _MARK.finditer(text):
        if mark["opens"] or mark["opens_too"]:
            opened = mark.start() if opened is None else opened
        elif opened is None:  # a chat template put the opening tag in the prompt
            thoughts = [(0, mark.end())]
        else:
            thoughts.append((opened, mark.end()))
            opened = None
    # Reasoning that was never closed was cut off, unless it came to a whole answer.
    if opened is not None and not text.rstrip().lower().endswith("</answer>"):
        thoughts.append((opened, len(text)))
    traced = traced.edit((start, end, "\n") for start, end in thoughts)
    if not (starts := [answer.end() for answer in _ANSWER.finditer(traced.text)]):
        return traced
    end = _ANSWER_ENDS.search(traced.text, starts[-1])
    return traced.cut(starts[-1], end.start() if end else len(traced.text))
