"""Counts, grades and percentages, parsed from a sentence's words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from refine_metric.text.numbers import (
    BY,
    LABELS,
    MILLIMETRES,
    ORDINAL_ENDINGS,
    SPELLED,
    is_amount,
    number,
    numeral,
    whole_number,
    word_at,
)

_REACH = 14  # words between a count and its noun
_MOST = 50  # a larger number is an age, a year or an image's
_ONE = frozenset(("single", "solitary", "lone"))
# No count is stated without one of these.
_COUNTING = _ONE.union(
    ["pair"], SPELLED, (str(n).zfill(width) for n in range(_MOST + 1) for width in range(1, 5))
)
_ENDS_A_PHRASE = frozenset(
    """a an the of in on at to with without within from by for is are was were has have had no not
    but which that there than as shows show showing demonstrates containing contains ; : ( ) .
    multiple several numerous few many""".split()
)
# A number before one of these counts it, and not the finding: "two-level", "single lumen".
_COUNTED_INSTEAD = frozenset(
    """view views level vessel lead lumen chamber part column compartment phase o oclock time times
    frontal portable ap pa image sided and or , /""".split()
)
_INEXACT = frozenset("least than over about approximately around to or - / > < : up".split())
_PLURAL = re.compile(r"\w+(?:[^sui]s|i|ae)|\w*(?:mata|phlebolitha|diverticula|ganglia|foramina)")

_RADS = ("bi", "li", "lung", "pi", "ti", "o", "cad")
_SCALES = {
    **{f"{name}{ending}": f"{name}-rads" for name in _RADS for ending in ("rads", "rad")},
    **{"lr": "li-rads", "tr": "ti-rads", "bosniak": "bosniak", "fazekas": "fazekas"},
    **dict.fromkeys(("grade", "grades", "type", "stage", "modic"), "grade"),
}
_IN_A_SCALE = frozenset((*_SCALES, "rads", "rad"))
_BEFORE_A_GRADE = frozenset(
    """: - = ( ) . \u00ae category cat score scale assessment classification class type grade of is
    as final overall us mri acr tr lr""".split()
)
_STEPS = {"": 0.0, "a": 0.0, "b": 0.3, "c": 0.6, "x": 0.6, "f": 0.5}  # 4X is Lung-RADS's highest
_HIGHEST_GRADE = 6
_DENSITY = frozenset(("density", "composition"))
_PER_CENT = frozenset(("%", "percent", "cent"))


@dataclass(frozen=True)
class Grade:
    scale: str  # such as "bi-rads" or "bosniak"; "grade" for a plain grade, type or stage
    value: float
    position: int  # of its first word


@dataclass(frozen=True)
class Percentage:
    value: float
    position: int  # of its first word


def may_count(words: Sequence[str]) -> bool:
    """Whether the sentence has a word that could state a count."""
    return not _COUNTING.isdisjoint(words)


def count_of(words: Sequence[str], start: int, end: int) -> int:
    """The exact number of lesions that the sentence states for a name, or 0.

    Args:
        words: a sentence's words, as ``words_of`` gives them.
        start: where the name begins among them.
        end: where it ends.
    """
    if not may_count(words):
        return 0
    plural = any(_PLURAL.fullmatch(word) for word in words[start : end + 2])
    if not _ONE.isdisjoint(words[start : end - 1]) and _COUNTED_INSTEAD.isdisjoint(
        words[start:end]
    ):
        return 1
    count = _count_before(words, start, plural) or (_count_after(words, end) if plural else 0)
    return count if count <= _MOST else 0


def _count_before(words: Sequence[str], start: int, plural: bool) -> int:
    listed = False  # whether a comma or "and" lies between
    at = start - 1
    while at >= max(start - _REACH, 0):
        word, before = words[at], word_at(words, at - 1)
        if word in MILLIMETRES:
            at = _size_start(words, at)
        elif word == "of" and before == "pair":
            return 2
        elif word in _ONE or number(word) is not None:
            count = 1 if word in _ONE else whole_number(word) or 0
            agrees = plural if count > 1 else not listed
            return count if agrees and _is_count(words, at, start) else 0
        elif word in _ENDS_A_PHRASE or (_PLURAL.fullmatch(word) and word_at(words, at + 1) != "-"):
            return 0
        listed = listed or word in (",", "and", "or")
        at -= 1
    return 0


def _size_start(words: Sequence[str], unit: int) -> int:
    """Where "5 x 4 mm" or "3-5-mm" begins."""
    at = unit - 1 - (word_at(words, unit - 1) == "-")
    if number(word_at(words, at)) is None:
        return unit
    while at > unit - _REACH and (word_at(words, at - 1) in BY | {"-", "to", "and"}):
        if number(word_at(words, at - 2)) is None:
            return at - 1
        at -= 2
    return at


def _is_count(words: Sequence[str], at: int, name: int) -> bool:
    before, after = word_at(words, at - 1), word_at(words, at + 1)
    if after in ORDINAL_ENDINGS or after == "-" or is_amount(words, at):
        return False
    if after in _COUNTED_INSTEAD and (at + 1 < name or after in ("lead", "lumen", "chamber")):
        return False
    if words[at] in _ONE:
        return True
    if words[at] == "1" and at == 0:  # a list's number
        return False
    if before in (":", "-", "to", "or"):  # after a heading or a verb it counts; in a range, not
        earlier = word_at(words, at - 2)
        return number(earlier) is None and earlier not in LABELS and earlier != "up"
    if before in (",", "and") and words[at].isdigit() and word_at(words, at - 2).isdigit():
        return False  # "ribs 4 and 5"
    return before not in _INEXACT and (before not in LABELS or words[at].isalpha())


def _count_after(words: Sequence[str], end: int) -> int:
    """As in "nodules (3)", "nodules x3", "nodules: 3" and "nodules, four in number"."""
    tail = " ".join(words[end : end + _REACH])
    stated = re.match(
        r"\( (?:n = |x )?(\w+) \)|(?:x|:) (\w+)(?: [,;]|$)"
        r"|(?:(?!(?:and|with|least|than|to|or)\b)[a-z,(]+ ){0,8}?"
        r"(?:(\w+) in (?:number|total)|(?:numbering|totall?ing) (\w+)(?: [,;)]|$| in))",
        tail,
    )
    return (whole_number(stated[stated.lastindex or 0]) or 0) if stated else 0


def find_grades(words: Sequence[str]) -> list[Grade]:
    """Each category or grade, in order. 4b is 4.3, IIF is 2.5, and a range gives its middle.

    Args:
        words: a sentence's words, as ``words_of`` gives them.
    """
    if _IN_A_SCALE.isdisjoint(words):
        return []
    grades = []
    at = 0
    while at < len(words):
        scale, end = _scale(words, at)
        if scale and (graded := _grade(words, end)):
            value, end = graded
            nearby = (*words[max(at - 2, 0) : at], word_at(words, end))
            if scale == "grade":  # "type II Bosniak cyst"
                scale = _scale(words, end + (word_at(words, end) == "("))[0] or scale
            if not (_DENSITY.intersection(nearby) and scale in ("bi-rads", "grade")):
                grades.append(Grade(scale, value, at))
        at = max(end, at + 1)
    return grades


def _scale(words: Sequence[str], at: int) -> tuple[str, int]:
    word = word_at(words, at)
    if word in _RADS:
        end = at + 2 + (word_at(words, at + 1) == "-")
        if word_at(words, end - 1) in ("rads", "rad"):
            return f"{word}-rads", end
    return (_SCALES[word], at + 1) if word in _SCALES else ("", at)


def _grade(words: Sequence[str], start: int) -> tuple[float, int] | None:
    at = start
    while at < start + _REACH:
        word, after = word_at(words, at), word_at(words, at + 1)
        if word in ("v", "version") and number(after) is not None and not is_amount(words, at + 1):
            at += 2
        elif word in _BEFORE_A_GRADE or re.fullmatch(r"20\d\d", word):
            at += 1
        else:
            break
    if (first := _step(words, at)) is None:
        return None
    value, end = first
    joiner = word_at(words, end)
    second = _step(words, end + 1) if joiner in ("-", "to", "/", "or") else None
    widest = 1 if joiner == "/" else 2  # "grade 2/4" is out of four
    if second and 0 < second[0] - value <= widest:
        return round((value + second[0]) / 2, 2), second[1]
    return first


def _step(words: Sequence[str], at: int) -> tuple[float, int] | None:
    found = numeral(words, at, "abcxf")
    if found is None or found[0] > _HIGHEST_GRADE:
        return None
    return found[0] + _STEPS[found[1]], found[2]


def find_percentages(words: Sequence[str]) -> list[Percentage]:
    """Each percentage, in order. A range gives its middle.

    Args:
        words: a sentence's words, as ``words_of`` gives them.
    """
    found: list[Percentage] = []
    if _PER_CENT.isdisjoint(words):
        return found
    for sign, word in enumerate(words):
        if word not in ("%", "percent") and (word, word_at(words, sign + 1)) != ("per", "cent"):
            continue
        if (value := number(word_at(words, sign - 1))) is None:
            continue
        start, joiner = sign - 1, word_at(words, sign - 2)
        first = sign - 3 - (word_at(words, sign - 3) in ("%", "percent"))
        low, before = number(word_at(words, first)), word_at(words, first - 1)
        ranged = before == "between" if joiner == "and" else joiner in ("-", "to")
        if ranged and low is not None and low < value and before not in LABELS | {"-", "from"}:
            if found and found[-1].position == first:
                found.pop()
            value, start = (low + value) / 2, first
        found.append(Percentage(float(value), start))
    return found
