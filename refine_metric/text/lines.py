"""Joining the lines that were wrapped, and keeping apart the lines that were ended."""

import re
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from refine_metric.text.function_words import CONTINUERS, JOINERS, OPENERS, is_modifier
from refine_metric.text.headings import LONGEST, section_named
from refine_metric.text.numbers import LABELS
from refine_metric.text.words import find_words

BREAK = "\x1e"  # stands where markup ends a statement for certain

_LINE = re.compile(r"\S[^\r\n\x1e]*+")
_BULLET = re.compile(
    r"(?:(?:[-+*\u2022|]\s|\u2022|-(?=[a-z])|\(?\d\d?[.)](?!\d)|\(?[a-h]\)\s)\s*+)+"
)
_MARKED = re.compile(r"#+\s.*|\*\*[^*]++\*\*:?|__[^_]++__:?")
_LABEL = re.compile(rf"([^:.,;]{{1,{LONGEST}}}):(?!\d)")
_STOP = re.compile(r"[.!?](?![\d)])")
_ANSWERS = frozenset("yes no none true false present absent".split())
_WIDTHS = range(28, 160)  # characters at which text is commonly wrapped
_NEARLY_FULL = 0.75  # of the width. Proportional type and stripped markup leave lines short


class Gap(IntEnum):
    """What lies before a piece of text."""

    NONE = 0
    LINE = 1
    PARAGRAPH = 2


@dataclass(slots=True)
class Block:
    """A line as its writer ended it, however it was wrapped."""

    start: int  # after any bullet
    end: int
    gap: Gap
    bullet: bool = False


@dataclass(slots=True)
class _Line:
    start: int
    end: int
    text: str  # with single spaces
    words: list[str]
    breaks: int  # before it; 0 for a certain one
    bullet: int  # its length
    stopped: bool
    heading: bool  # it names a section and no more, or is set as a heading
    label: str  # what stands before an early colon


@dataclass(frozen=True, slots=True)
class _Wrapping:
    width: int  # 0 if the text is not wrapped
    spacing: int  # breaks between the lines of one paragraph
    punctuated: bool
    longest: int  # line


def split_blocks(text: str) -> list[Block]:
    """The blocks of lower-case text. Runs of spaces play no part."""
    if "\n" not in text and "\r" not in text and BREAK not in text:
        start = len(text) - len(text.lstrip())
        bullet = _BULLET.match(text, start)
        return [Block(bullet.end() if bullet else start, len(text), Gap.PARAGRAPH, bool(bullet))]
    lines = _lines(text)
    wrapping = _wrapping(lines)
    blocks: list[Block] = []
    first = 0
    for n, line in enumerate(lines):
        gap = _gap(lines[first], lines[n - 1], line, wrapping) if n else Gap.PARAGRAPH
        if gap or _STOP.search(line.text):
            first = n
        if gap:
            blocks.append(Block(line.start + line.bullet, line.end, gap, bool(line.bullet)))
        else:
            blocks[-1] = Block(blocks[-1].start, line.end, blocks[-1].gap, blocks[-1].bullet)
    return blocks


def _lines(text: str) -> list[_Line]:
    lines: list[_Line] = []
    end = 0
    for match in _LINE.finditer(text):
        raw, between = match[0], text[end : match.start()]
        end = match.end()
        line = " ".join(raw.split())
        # Only its two ends matter here.
        words = find_words(line if len(line) < 120 else f"{line[:40]} {line[-60:]}")
        if not words:
            continue
        bullet = _BULLET.match(raw)
        content = " ".join(raw[bullet.end() :].split()) if bullet else line
        label = _LABEL.match(content)
        stopped = words[-1] in ".!?" or words[-2:] == [".", ")"]
        lines.append(
            _Line(
                match.start(),
                end,
                line,
                words,
                0 if BREAK in between else between.count("\n") or between.count("\r") or 1,
                bullet.end() if bullet else 0,
                stopped,
                bool(_MARKED.fullmatch(line) or (not stopped and section_named(content))),
                label[1] if label else "",
            )
        )
    return lines


def _goes_on(line: _Line, following: _Line) -> bool:
    """Whether their words alone show that the two lines hold one sentence."""
    *before, last = line.words
    if line.stopped or last == ":" or not following.breaks or line.text[0] == "#":
        return False
    answers = before[-1] in ":-?=" if before else bool(line.breaks)
    if answers and last in ("no", "-"):  # in a checklist
        return False
    if following.bullet:  # "in segment" and "2. The", or "L4" and "- L5"
        numbered = following.text[0].isdigit() and not line.bullet
        return numbered and (last in LABELS or last in ("of", "and", "to", "-", "/"))
    if following.label and section_named(following.label):
        return last in ("the", "this", "for", "of")
    if last in JOINERS:
        return not (last in ("a", "no") and following.label) or before[-1:] in (["is"], ["with"])
    if following.label or following.heading:
        return False
    return following.words[0] in CONTINUERS or (
        is_modifier(last, before) and following.words[0] not in OPENERS and not line.heading
    )


def _needed(line: _Line, following: _Line) -> int:
    """The width at which the next word would have stayed on this line."""
    return len(line.text) + 1 + len(following.text.partition(" ")[0])


def _wrapping(lines: list[_Line]) -> _Wrapping:
    """Text is wrapped if a full line breaks off in mid-phrase, or if all its lines are full."""
    unended = [
        (line, following)
        for line, following in pairwise(lines)
        if following.breaks
        and not (line.stopped or line.heading or line.words[-1] == ":")
        and not (following.bullet or following.heading or following.label)
    ]
    longest = max([len(line.text) for line in lines], default=0)
    if not unended:
        return _Wrapping(0, 1, False, longest)
    punctuated = any(_STOP.search(line.text, line.bullet) for pair in unended for line in pair)
    width = max((len(line.text) for line, _ in unended))
    if sum(len(line.text) > width / _NEARLY_FULL**2 for line in lines) > len(lines) / 4:
        return _Wrapping(0, 1, punctuated, longest)
    broken = [pair for pair in unended if _goes_on(*pair)]
    cut = [line for line, following in broken if _needed(line, following) > width]
    often = len(broken) >= len(unended) / 4 or any(line.words[-1] in JOINERS for line in cut)
    if broken and (punctuated or (cut and often)):
        width, evidence = min(width, max(_needed(*pair) for pair in broken)), broken
    else:
        evidence = [pair for pair in unended if _needed(*pair) > _NEARLY_FULL * width]
        if not (punctuated and width in _WIDTHS and len(evidence) > _NEARLY_FULL * len(unended)):
            return _Wrapping(0, 1, punctuated, longest)
    return _Wrapping(width, min(following.breaks for _, following in evidence), punctuated, longest)


def _gap(first: _Line, line: _Line, following: _Line, wrapping: _Wrapping) -> Gap:
    """What lies between two lines. ``first`` began the sentence that ``line`` ends in."""
    if not following.breaks:
        return Gap.PARAGRAPH
    goes_on = _goes_on(line, following)
    if goes_on and (wrapping.width or line.words[-1] in JOINERS):
        return Gap.NONE
    answers = following.text.rstrip(".") in _ANSWERS
    if answers and not (line.heading or line.label or line.words[-1] == "."):
        return Gap.NONE
    if following.breaks > wrapping.spacing:
        return Gap.PARAGRAPH
    if goes_on and (
        following.words[0] in CONTINUERS or _needed(line, following) > wrapping.longest
    ):
        return Gap.NONE
    if line.heading or line.words[-1] == ":" or following.bullet:
        return Gap.LINE
    if following.text[0] == "#" or section_named(following.label):
        return Gap.LINE
    if (following.label or following.heading) and (
        line.stopped or line.label or not (wrapping.width and wrapping.punctuated)
    ):
        return Gap.LINE
    return Gap.NONE if _is_full(first, line, following, wrapping) else Gap.LINE


def _is_full(first: _Line, line: _Line, following: _Line, wrapping: _Wrapping) -> bool:
    """Whether the line ended for lack of room."""
    needed, opens = _needed(line, following), following.words[0] in OPENERS
    width = max(wrapping.width, len(following.text))
    if line.stopped:
        return bool(wrapping.width) and needed > width
    if wrapping.punctuated and not line.breaks and not line.label:
        return True  # it began in the middle of a line of markup, so its length says nothing
    if not wrapping.width:
        rest = first.bullet or len(following.words) == 1
        unfinished = rest and not (opens or following.stopped) and wrapping.longest in _WIDTHS
        return bool(unfinished) and needed > wrapping.longest
    # A history often lacks its stop, and would hide the sentence that it was joined to.
    if not wrapping.punctuated or section_named(first.label) == "history":
        return needed > width and not opens
    return needed > _NEARLY_FULL * width
