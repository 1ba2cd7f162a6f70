"""Splitting a report into sentences, keeping offsets. Letter case and spacing play no part."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from refine_metric.text.sections import Section, split_sections
from refine_metric.text.words import word_spans, words_extent, words_of

MAX_WORDS = 72  # longer sentences are read in pieces

Words = tuple[str, ...]

_BOUNDARY = re.compile(
    r"""
      \b(?:e\.\ *g|i\.\ *e|[ap]\.m|vs|dr|approx|incl)\ *\.  # an abbreviation
    | \d\.\d
    | (?<![\w.])\d+\ +\.\ +\d(?=\ *cm\b)                    # a tokenised decimal
    | (?P<stop>[.!\u3002]+|(?<=\w)\?)
    | (?P<line>(?:\r\n?|[\n\u2028\u2029])\s*)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ITEM = re.compile(r"[-*\u2022#|]|\d+[.)](?!\d)|[\w /]{1,60}:")
_JOINERS = frozenset(
    ", : ( / a an and or nor of no not the in at to with without is are for on by than".split()
)
_CONTINUERS = frozenset("and or nor of with which is are than to".split())
_WRAPPED_WORDS = 8  # a line this long that ends with no stop was wrapped, not ended
_BULLETS = frozenset("-+>)]:,;\u2013\u2014")
_CUT_AFTER, _CUT_BEFORE = frozenset(";,"), frozenset(("no", "there", "the"))


@dataclass(frozen=True, slots=True)
class Sentence:
    words: Words
    start: int
    end: int
    section: str


def split_sentences(text: str) -> list[Sentence]:
    sections = split_sections(text)
    sentences: list[Sentence] = []
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        found = [
            piece
            for start, end in _spans(text, section)
            for piece in _pieces(text, start, end, section.name)
        ]
        if section.name in ("history", "aside") and found:
            found = _close(text, found, sentences, following)
        sentences += found
    return sentences


def _close(
    text: str, found: list[Sentence], earlier: list[Sentence], following: Section | None
) -> list[Sentence]:
    """Findings often follow a history or a comparison with no heading of their own."""
    if following is not None and following.name != "impression":
        return found
    if following is None and any(sentence.section == "impression" for sentence in earlier):
        return found
    own = 1
    breaks = [n for n in range(1, len(found)) if "\n" in text[found[n - 1].end : found[n].start]]
    if breaks:
        own = breaks[0]
    return [*found[:own], *(replace(sentence, section="findings") for sentence in found[own:])]


def _spans(text: str, section: Section) -> Iterator[tuple[int, int]]:
    start = line_start = section.start
    for boundary in _BOUNDARY.finditer(text, section.start, section.end):
        if boundary["stop"] or (boundary["line"] and _ends_sentence(text, line_start, boundary)):
            yield start, boundary.start()
            start = boundary.end()
        if boundary["line"]:
            line_start = boundary.end()
    yield start, section.end


def _ends_sentence(text: str, line_start: int, line_break: re.Match[str]) -> bool:
    line = words_of(text[line_start : line_break.start()])
    ahead = " ".join(text[line_break.end() : line_break.end() + 400].partition("\n")[0].split())
    if not line or line_break[0].count("\n") > 1:
        return True
    if _ITEM.match(ahead):
        return True
    if line[-1] in _JOINERS or ahead.partition(" ")[0].casefold() in _CONTINUERS:
        return False
    return len(line) < _WRAPPED_WORDS or ahead.partition(" ")[0].casefold() in ("no", "there")


def _pieces(text: str, start: int, end: int, section: str) -> Iterator[Sentence]:
    words, start, end = words_extent(text, start, end)
    if not any(map(str.isalpha, words)):
        return
    first = 2 if words[0].isdigit() and words[1] == ")" else 0
    while words[first] in _BULLETS:
        first += 1
    if not first and len(words) <= MAX_WORDS:  # nearly always, and it needs no word's offsets
        yield Sentence(tuple(words), start, end, section)
        return
    spans = word_spans(text, start, end)
    while first < len(words):
        last = len(words) if len(words) - first <= MAX_WORDS else _cut(words, first)
        yield Sentence(tuple(words[first:last]), spans[first][0], spans[last - 1][1], section)
        first = last


def _cut(words: list[str], first: int) -> int:
    """Where to end a piece of an over-long sentence: at a clause, if there is one."""
    window = range(first + MAX_WORDS, first + MAX_WORDS // 3, -1)
    before = (
        n for n in window if words[n] in _CUT_BEFORE and words[n - 1] not in _JOINERS - _CUT_AFTER
    )
    after = (n for n in window if words[n - 1] in _CUT_AFTER)
    return next(before, next(after, window[0]))
