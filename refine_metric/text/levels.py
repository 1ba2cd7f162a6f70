"""Vertebral levels, told apart from MR weightings and tumour stages that are written alike."""

import re
from collections.abc import Sequence

from refine_metric.text.numbers import (
    ORDINAL_ENDINGS,
    THROUGH,
    is_amount,
    whole_number,
    word_at,
)

SPINE = tuple(
    f"{region}{n}"
    for region, count in (("C", 7), ("T", 12), ("L", 5), ("S", 5))
    for n in range(1, count + 1)
)
LETTERS = {"c": "C", "t": "T", "th": "T", "d": "T", "l": "L", "s": "S"}
LISTING = frozenset((",", "and", "or", "&", "/", "+"))

_KNOWN = frozenset((*SPINE, "L6"))  # a transitional vertebra, which no range passes through
_WEIGHTING = re.compile(
    r"(?:hyper|hypo|iso)\w*|weight\w*|signals?|intens\w+|w|wi|flair|stir|dwi|adc|star|fs|fat|tse"
    r"|fse|gre|space|mprage|sequences?|imag\w+|bright|dark|high|low|intermediate|shortening"
    r"|prolongation|shine|map\w*|relaxation|post|pre|gado\w*|contrast|blackout"
)
_SPINAL = re.compile(
    r"vertebra\w*|bod(?:y|ies)|levels?|dis[ck]s?|spinous|transverse|pedicles?|lamina\w*|nerves?"
    r"|roots?|compression|wedge|burst|fractures?|endplates?|superior|inferior|facets?|foram\w+"
    r"|neural|interspace|intervertebral"
)
_BEFORE_A_LEVEL = frozenset("at of to through from above below level vertebra vertebrae".split())
_STAGING = frozenset("stage staged staging tnm".split())
_AFTER_A_STAGE = re.compile(r"[a-d]?(?:n|nx|nxm|nxmx|mx)|[b-d]|tumou?r|disease|stage|cancer")
_NOT_DORSAL = frozenset("duodenum duodenal diagonal lad vitamin".split())  # D1 and D2 are theirs


def is_dorsal(words: Sequence[str]) -> bool:
    """Whether "D2" in this sentence would be a vertebra."""
    return _NOT_DORSAL.isdisjoint(words)


def level_run(words: Sequence[str], start: int) -> tuple[frozenset[str], int]:
    """The vertebrae of "L4-5" or "T8 through T11 and L1" at ``start``, and where the run ends."""
    last = _level(words, start)
    if last is None:
        return frozenset(), start
    levels, end = {last}, start + 2
    while (joiner := word_at(words, end)) in LISTING or joiner in THROUGH:
        at = end + 2 if word_at(words, end + 1) in ("and", "or", "the") else end + 1
        if level := _level(words, at):
            end = at + 2
        elif level := _bare_level(words, at, last):
            end = at + 1
        else:
            break
        if joiner in THROUGH and "L6" not in (last, level):
            low, high = sorted((SPINE.index(last), SPINE.index(level)))
            levels.update(SPINE[low:high])
        levels.add(last := level)
    if levels <= {"T1", "T2"} and words[start] == "t" and not _is_spinal(words, start, end):
        return frozenset(), end
    return frozenset(levels), end


def _level(words: Sequence[str], at: int) -> str | None:
    letter = word_at(words, at)
    level = f"{LETTERS.get(letter)}{word_at(words, at + 1)}"
    if level not in _KNOWN or not _is_name(words, at + 1) or word_at(words, at - 1) == "'":
        return None
    if letter == "t" and level in ("T1", "T2", "T3", "T4") and _is_stage(words, at):
        return None
    return None if letter == "t" and level in ("T1", "T2") and _is_weighting(words, at) else level


def _bare_level(words: Sequence[str], at: int, last: str) -> str | None:
    """The 5 of "L4-5"."""
    value = whole_number(word_at(words, at))
    level = f"{last[0]}{value}"
    follows = value is not None and value > int(last[1:]) and words[at].isdigit()
    return level if follows and level in _KNOWN and _is_name(words, at) else None


def _is_name(words: Sequence[str], at: int) -> bool:
    after = word_at(words, at + 1)
    three_d = (word_at(words, at), after) == ("3", "d")
    return not (is_amount(words, at) or after in ORDINAL_ENDINGS or three_d)


def _is_stage(words: Sequence[str], at: int) -> bool:
    after = word_at(words, at + 2)
    if after in ("a", ",", "/"):
        if after == "a" and word_at(words, at + 3) in ("", ",", ")"):
            return True
        after = word_at(words, at + 3)
    staged = not _STAGING.isdisjoint(words[max(at - 3, 0) : at])
    return staged or bool(_AFTER_A_STAGE.fullmatch(after))


def _is_weighting(words: Sequence[str], at: int) -> bool:
    ahead = words[at + 2 : at + 9]
    after = next((w for w in ahead if w not in LISTING and w not in ("-", "t", "1", "2")), "")
    return bool(_WEIGHTING.fullmatch(after))


def _is_spinal(words: Sequence[str], start: int, end: int) -> bool:
    """T1 and T2 are weightings far more often, so a level needs a word that says so."""
    if _SPINAL.fullmatch(word_at(words, end)):
        return True
    if start == 0 and end > 2 and word_at(words, end) in ("", ":"):  # the heading "T1-T2:"
        return True
    signal = any(_WEIGHTING.fullmatch(word) for word in words[max(start - 3, 0) : start])
    return word_at(words, start - 1) in _BEFORE_A_LEVEL and not signal
