"""Giving each statement of a section its sub-heading, and each item of a list its lead-in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from refine_metric.text.function_words import DENIALS, JOINERS, VERBS
from refine_metric.text.headings import LONGEST, is_lead_in, is_sub_heading, is_title
from refine_metric.text.lines import Gap
from refine_metric.text.statements import Statement
from refine_metric.text.traced import Span
from refine_metric.text.words import WORD, Words

_COLON = re.compile(r"(?<!\d):|:(?!\d)")
_LAST_COLON = re.compile(r":[\s*_]*+\Z")
_INDENT = re.compile(r"[\r\n\x1e]([ \t]*+)\S++[ \t]*+\Z")
_FOLLOWING = re.compile(r"\s(?:any\s++of\s++)?the\s++following(?:\s++\w++)?[\s*_]*+\Z")
_SIDES = frozenset(("left", "right"))
_ONLY_A_SIDE = _SIDES | {"on", "the", "side"}
_BARE_ITEM = 6  # words. A longer line with no bullet is a sentence of its own


@dataclass(slots=True)
class Entry:
    span: Span
    heading: Words = ()
    prefix: Span | None = None  # a lead-in or a heading, which is read before it
    colon: bool = False  # whether a colon is read between the two
    shared: bool = False  # whether other entries have the same prefix


class _Label(NamedTuple):
    span: Span
    words: Words
    alone: bool  # nothing follows it in its statement


def outline(text: str, statements: list[Statement]) -> Iterator[Entry]:
    """The entries of one section of lower-case text."""
    heading: Words = ()
    outer: Words = ()  # the last heading on a line of its own, while its list goes on
    inline: Statement | None = None  # where the heading stands, if it ends with its paragraph
    waiting: _Label | None = None  # a heading that joins the statement after it
    n = 0
    while n < len(statements):
        statement = statements[n]
        n += 1
        span = statement.start, statement.end
        if statement.stopped and not (
            inline or waiting or ":" in text[statement.start : statement.end]
        ):
            yield Entry(span, heading)
            continue
        label = _label(text, statement, n < len(statements) and statements[n].stopped)
        if inline and (statement.gap == Gap.PARAGRAPH or (inline.bullet and statement.bullet)):
            outer = outer if statement.bullet and inline.bullet else ()
            heading, inline = outer, None
        if label and label.alone:
            if waiting:
                yield Entry(waiting.span, heading)
            waiting = None
            if is_lead_in(label.words) and (items := _items(text, statements, n)):
                yield from _led(text, label, items, heading)
                n += len(items)
                continue
            if is_sub_heading(label.words):
                heading, outer, inline = label.words, label.words, None
            if n < len(statements) and (heading is label.words or not statements[n].bullet):
                waiting = label
                continue
        elif label and is_sub_heading(label.words):
            outer = outer if statement.bullet or _ONLY_A_SIDE.issuperset(outer) else ()
            heading, inline = (*_side_for(label.words, outer), *label.words), statement
        yield Entry(span, heading, waiting.span if waiting else None, waiting is not None)
        waiting = None


def _side_for(words: Words, outer: Words) -> Words:
    """Under "Right side:", the item "Vertebral artery: ..." is about the right one."""
    sides = _SIDES.intersection(outer)
    return tuple(sides) if len(sides) == 1 and _SIDES.isdisjoint(words) else ()


def _label(text: str, statement: Statement, before_a_sentence: bool) -> _Label | None:
    start, end, stopped = statement.start, statement.end, statement.stopped
    if text.find(":", start, end) >= 0 and (colon := _COLON.search(text, start, end)):
        last = _LAST_COLON.search(text, start, end)
        colon = last if last and not stopped else colon
        if colon.start() - start > 2 * LONGEST:
            return None
        words = tuple(map(str.casefold, WORD.findall(text, start, colon.start())))
        alone = not stopped and not WORD.search(text, colon.end(), end)
        return _Label((start, colon.start()), words, alone) if words else None
    if stopped or not statement.gap or end - start > 2 * LONGEST:
        return None
    line = text[start:end].strip()
    words = tuple(map(str.casefold, WORD.findall(line)))
    emphasised = line.startswith("#") or (line[:2] == line[-2:] and line[:2] in ("**", "__"))
    if words and words[-1] in ("of", "for"):  # a lead-in that lost its colon
        return _Label((start, end), words, True)
    if not statement.bullet and (emphasised or before_a_sentence) and is_title(words, emphasised):
        return _Label((start, end), words, True)
    return None


def _items(text: str, statements: list[Statement], first: int) -> list[Statement]:
    """The statements of the list that begins at ``first``."""
    items: list[Statement] = []
    for n in range(first, len(statements)):
        statement = statements[n]
        if statement.gap or statement.bullet:
            if items and statement.bullet != items[0].bullet:
                break
            if items and _indent(text, statement) < _indent(text, items[0]):
                break
            if len(items) > 1 and statement.gap > max(items[1].gap, Gap.LINE):
                break
            if len(items) == 1 and statement.gap > max(items[0].gap, Gap.LINE):
                break
            words = WORD.findall(text, statement.start, statement.end)
            bare = len(words) <= _BARE_ITEM and VERBS.isdisjoint(words)
            ended = bool(items) and items[-1].stopped and not statement.bullet
            if ":" in words or ended or not (statement.bullet or bare):
                break
        elif not items or not items[0].bullet:
            break
        items.append(statement)
    return items


def _indent(text: str, item: Statement) -> int:
    bullet = _INDENT.search(text, max(item.start - LONGEST, 0), item.start)
    return len(bullet[1]) if bullet else 0


def _led(text: str, label: _Label, items: list[Statement], heading: Words) -> Iterator[Entry]:
    start, end = label.span
    following = _FOLLOWING.search(text, start, end)
    prefix = start, following.start() if following else end
    words = WORD.findall(text, *prefix)
    colon = bool(words) and words[-1] not in JOINERS
    for item in items:
        # "No effusion" under "Negative findings:" is whole already, as is an item's next sentence.
        whole = not DENIALS.isdisjoint(WORD.findall(text, item.start, item.end)[:1])
        if whole or not (item.gap or item.bullet):
            yield Entry((item.start, item.end), heading)
        else:
            yield Entry((item.start, item.end), heading, prefix, colon, shared=True)
