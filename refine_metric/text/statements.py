"""Splitting a block at its stops, and where stops were left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from refine_metric.text.function_words import CONTINUERS, JOINERS, is_modifier
from refine_metric.text.lines import Block, Gap, split_blocks
from refine_metric.text.words import WORD

_STOP = re.compile(
    r"""
      \.(?<!\b(?:vs|dr)\.)(?<!\bincl\.)(?<!\bapprox\.)(?<!\b(?:e\.g|i\.e|a\.m|p\.m|y\.o)\.)
        (?!(?<=\d\.)\d)[.!]*+
    | ![.!]*+
    | \?(?<=\w\?)(?!\s*+,|[^().]{0,80}\))  # "(cyst?)" is a guess inside its sentence
        (?!\s*+(?:yes|no)\s*+(?:\.|\Z))  # and "Edema? No" is one statement
    | \u2022
    """,
    re.VERBOSE,
)
_SPACED_ABBREVIATION = re.compile(
    r"\b(?:e\s*+\.\s*+g|i\s*+\.\s*+e|[ap]\s*+\.\s*+m|y\s*+\.\s*+o|vs|dr|approx|incl)\s*+\."
)
ABBREVIATIONS = frozenset("e i a p y vs dr approx incl".split())  # what those begin with
# Looking back from each stop is far quicker than looking for those at each letter.
_MAY_BE_ABBREVIATED = re.compile(
    r"\.(?:(?<=\b[eiapy]\.)|(?<=\s\.)(?:(?<=(?:\b[eiapy]|\s)\s\.)|(?<=(?:vs|dr|ox|cl)\s\.)))"
)
_QUOTES = re.compile(r'"(?:(?<!\w")[^\s"][^".]{0,60}(?<!\s)"(?!\w)|(?P<stray>(?<![\d\\]")))')
_GOES_ON = CONTINUERS | frozenset(
    "likely possibly probably however consistent compatible suggesting otherwise".split()
)
_WAITING = JOINERS | {":"}
# Fewer words than these may well be one sentence that lacks only its stop.
_RUN_ON, _RUN_ON_AMONG_LINES = 12, 30
_BEFORE_A_CLAUSE = frozenset(
    "however otherwise specifically notably again also where when if while now still".split()
)
_TAKES_AN_OBJECT = re.compile(
    r"\w+ing|above|below|beneath|under|behind|near|through|throughout|across|between|beyond|about"
    r"|around|towards?|since|given|past|upon|involves?|overlies?|obscures?|enters?|crosses|reaches"
)


@dataclass(slots=True)
class Statement:
    start: int
    end: int
    gap: Gap
    bullet: bool  # it begins an item of a list
    stopped: bool


def split_statements(text: str) -> list[Statement]:
    """The statements of lower-case text, with any headings still in them."""
    abbreviated = set()
    if _MAY_BE_ABBREVIATED.search(text):
        abbreviated = {n for m in _SPACED_ABBREVIATION.finditer(text) for n in range(*m.span())}
    # Among ordinary sentences, a semicolon joins two clauses that belong together.
    semicolons = text.count(";")
    clausal = semicolons >= 2 and semicolons >= 2 * len(_STOP.findall(text))
    statements = []
    blocks = split_blocks(text)
    run_on = _RUN_ON if len(blocks) == 1 else _RUN_ON_AMONG_LINES
    no_gap = Gap.NONE  # an enum's member is slow to look up
    for block in blocks:
        start, gap, bullet = block.start, block.gap, block.bullet
        ends = _ends(text, block, abbreviated, clausal, run_on)
        for end, after in (*ends, (block.end, block.end)):
            if text[start:end].strip(' \t\r\n*_"'):
                statements.append(Statement(start, end, gap, bullet, after > end))
                gap, bullet = no_gap, False
            if after > end and text[end] == "\u2022":
                bullet = True
            start = after
    return statements


def _ends(
    text: str, block: Block, abbreviated: set[int], clausal: bool, run_on: int
) -> list[tuple[int, int]]:
    """Where each statement ends, and where the next may begin."""
    start, end = block.start, block.end
    ends = list(map(re.Match.span, _STOP.finditer(text, start, end)))
    if abbreviated:
        ends = [span for span in ends if span[0] not in abbreviated]
    if clausal:
        ends = sorted((*ends, *_semicolons(text, start, end)))
    ends = ends or list(_run_ons(text, start, end, run_on))
    if text.find('"', start, end) >= 0:
        ends = sorted({*ends, *_stray_quotes(text, start, end)})
    return ends


def _semicolons(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Several of them do the work of stops, unless they divide the list of "No sign of: ..."."""
    if re.search(r"\b(?:of|for)\s*+:", text[start:end]):
        return
    for match in re.finditer(r";(?=\s*+(\w*))", text[start:end]):
        if match[1] not in _GOES_ON:
            yield start + match.start(), start + match.end()


def _stray_quotes(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """A word processor's bullets often arrive as quote marks."""
    for match in _QUOTES.finditer(text, start, end):
        if match["stray"] is not None:
            before = WORD.findall(text, max(match.start() - 20, start), match.start())
            after = WORD.search(text, match.end(), min(match.end() + 20, end))
            if before and before[-1] not in _WAITING and after and after[0] not in _GOES_ON:
                yield match.span()


def _run_ons(text: str, start: int, end: int, least: int) -> Iterator[tuple[int, int]]:
    """Before the words that can only begin a sentence. The reader finds the other ends."""
    block = text[start:end]
    if "no" not in block and "the" not in block:
        return
    matches = list(WORD.finditer(text, start, end))
    if len(matches) < least:
        return
    words = [match[0] for match in matches]
    for n in range(1, len(words) - 1):
        before, word, after = words[n - 1 : n + 2]
        if word not in ("no", "there", "the") or not before.isalnum():
            continue
        if before in JOINERS or before in _BEFORE_A_CLAUSE:
            continue
        if word == "no":
            begins = after != "longer" and not before.endswith("ing")
        elif word == "the":
            begins = not (
                _TAKES_AN_OBJECT.fullmatch(before) or is_modifier(before, words[n - 4 : n])
            )
            begins = begins and not {"is", "are", "appear", "appears"}.isdisjoint(
                words[n + 2 : n + 6]
            )
        else:
            begins = True
        if begins:
            yield matches[n].start(), matches[n].start()
