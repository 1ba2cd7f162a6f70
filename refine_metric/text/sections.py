"""Dividing a report's statements among its sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from refine_metric.text.function_words import CONTINUERS, JOINERS
from refine_metric.text.headings import (
    LONGEST,
    is_sub_heading,
    is_title,
    leading_section,
    section_before,
    section_named,
)
from refine_metric.text.lines import Gap
from refine_metric.text.statements import Statement, split_statements
from refine_metric.text.words import WORD

_COLON = re.compile(r":[*_]*+")
_HEADS_WITH_A_STOP = re.compile(r"[\s*]*+(?:findings|impression|conclusion)\s*+")
_TRUE_STOP = re.compile(r"\.(?!\d)")
BODY = ("findings", "impression")
_BARE_NAME = re.compile(
    r"\A\s*+(?P<history>(?:clinical\s++)?(?:history|indications?))\b(?!\s++of\b)(?=.*\bfindings\b)"
    r"|\b(?P<before>\w++)\s++(?:(?P<findings>findings)|(?P<impression>impression))"
    r"(?=\s++(?P<after>\w++))|\A\s*+(?P<first>findings)(?=\s++(?P<then>\w++))",
    re.DOTALL,
)
_NOT_BEFORE_A_NAME = JOINERS | frozenset(
    "acute other these abnormal significant chronic cardiopulmonary additional extrinsic".split()
)
_NOT_AFTER_A_NAME = CONTINUERS | frozenset(
    """on upon in as may could suggest suggestive consistent compatible concerning most likely
    worrisome suspicious represent""".split()
)


@dataclass(frozen=True, slots=True)
class Section:
    name: str  # findings, impression, history, aside or advice
    statements: list[Statement] = field(default_factory=list)


def split_sections(text: str) -> list[Section]:
    """The sections of lower-case text. What no heading owns counts as findings."""
    headed = [Section("findings")]
    unpunctuated = ":" not in text and not _TRUE_STOP.search(text)
    bare = dict(_bare_names(text)) if unpunctuated else {}
    named = may_name_a_section(text)
    for statement in split_statements(text):
        if (statement.stopped and not (statement.gap or bare)) and not (
            named and may_name_a_section(text[statement.start : statement.end])
        ):
            headed[-1].statements.append(statement)
            continue
        for part in _parts(text, statement, bare):
            if isinstance(part, str):
                headed.append(Section(part))
            else:
                headed[-1].statements.append(part)
    if len(headed) == 1 or all(section.name in BODY for section in headed):
        return headed
    return list(_limited(text, headed))


def may_name_a_section(text: str) -> bool:
    """Whether a section could begin in it, other than at the start of a line or without a stop."""
    return ":" in text or "findings" in text or "impression" in text or "conclusion" in text


def _bare_names(text: str) -> Iterator[tuple[int, tuple[str, int]]]:
    """In text that was stripped of punctuation: where a name begins, its section, and its end."""
    for match in _BARE_NAME.finditer(text):
        group = next(name for name in ("history", *BODY, "first") if match[name])
        after = match["after"] or match["then"]
        if match["before"] not in _NOT_BEFORE_A_NAME and after not in _NOT_AFTER_A_NAME:
            yield match.start(group), (group.replace("first", "findings"), match.end(group))


def _parts(
    text: str, statement: Statement, bare: dict[int, tuple[str, int]]
) -> Iterator[Statement | str]:
    """The names of the sections that begin in it, and the text around them."""
    start, end, gap, stopped = statement.start, statement.end, statement.gap, statement.stopped
    may_head = not stopped or _HEADS_WITH_A_STOP.fullmatch(text, start, end)
    if may_head and (name := section_named(text[start:end])):
        yield name
        return
    if not (names := list(_names(text, statement, bare))):
        yield statement
        return
    for name, first, last in names:
        if first > start and any(map(str.isalpha, text[start:first])):
            yield Statement(start, first, gap, statement.bullet and gap > Gap.NONE, False)
        yield name
        start, gap = last, Gap.NONE
    if any(map(str.isalnum, text[start:end])):
        yield Statement(start, end, Gap.NONE, False, stopped)


def _names(
    text: str, statement: Statement, bare: dict[int, tuple[str, int]]
) -> Iterator[tuple[str, int, int]]:
    start, end = statement.start, statement.end
    if bare:
        yield from ((bare[n][0], n, bare[n][1]) for n in range(start, end) if n in bare)
        return
    if statement.gap or text.startswith(("findings", "impression"), start + 1):
        leading = leading_section(text, start, end)
        if leading and not text.startswith(":", leading[1]):
            yield leading[0], start, leading[1]
            start = leading[1]
    for colon in _COLON.finditer(text, start, end):
        if found := section_before(text, start, colon.start()):
            yield *found, colon.end()
        start = colon.end()


def _limited(text: str, headed: list[Section]) -> Iterator[Section]:
    """Findings often follow a history or a technique with no heading of their own."""
    ahead = [""] * len(headed)  # the next section that is neither a history nor an aside
    for n in range(len(headed) - 2, -1, -1):
        name = headed[n + 1].name
        ahead[n] = ahead[n + 1] if name in ("history", "aside") else name
    reported = False  # whether the findings have been given
    for n, section in enumerate(headed):
        statements = section.statements
        if section.name in BODY:
            reported = reported or (bool(statements) and n > 0)
            yield section
            continue
        own = next(
            (k for k in range(1, len(statements)) if _is_headed(text, statements[k])),
            len(statements),
        )
        advises = section.name == "advice" and (reported or n > 1 or headed[0].statements)
        if ahead[n] != "findings" and not advises:
            preamble = n + 1 < len(headed) and headed[n + 1].name in ("history", "aside")
            bounded = preamble or (reported and section.name == "history")
            own = _plausibly_owned(text, statements[:own], bounded, len(statements))
        yield Section(section.name, statements[:own])
        yield Section("findings", statements[own:])


def _is_headed(text: str, statement: Statement) -> bool:
    """Whether it begins a line with an unfamiliar heading."""
    if not statement.gap or statement.bullet:
        return False
    label, colon, _ = text[statement.start : statement.end].partition(":")
    if len(label) > 2 * LONGEST or (statement.stopped and not colon):
        return False
    words = WORD.findall(label)
    return is_sub_heading(words) if colon else is_title(words, label.startswith(("#", "**")))


def _plausibly_owned(text: str, statements: list[Statement], bounded: bool, total: int) -> int:
    """Its list, its paragraph or its line. If that is all that there is, its first sentence.

    ``bounded`` says that the findings lie elsewhere, and ``total`` counts the statements up to
    the next familiar heading.
    """
    if len(statements) < 2:
        return len(statements)
    later = range(1, len(statements))
    first = statements[0]
    if first.bullet:
        spacing = max(statements[1].gap, Gap.LINE)
        lines = ((n, statements[n]) for n in later if statements[n].gap)
        own = next((n for n, s in lines if not s.bullet or s.gap > spacing), len(statements))
        if own < total or bounded:
            return own
    if first.gap == Gap.LINE:  # the heading has a line to itself
        paragraph = next((n for n in later if statements[n].gap == Gap.PARAGRAPH), None)
        if paragraph:
            return paragraph
    for n in later:
        if statements[n].gap:
            return n
        between = text[statements[n - 1].end : statements[n].start + 3]
        if not bounded and re.match(r"[.!?]+[ \t]*[\r\n]", between):  # it may have been wrapped
            return 1
    return len(statements) if bounded or len(statements) < total else 1
