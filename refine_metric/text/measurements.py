"""Lengths with units, parsed from a sentence's words."""

from collections.abc import Sequence
from dataclasses import dataclass

from refine_metric.text.numbers import BY, LABELS, MILLIMETRES, is_amount, number, word_at

_UNITS = frozenset(MILLIMETRES)
_NOT_A_LENGTH = frozenset("^ hg h squared cubed slice slices sections collimation".split())
_TIMES = frozenset("s sec second min h hr hour y yr year".split())
_RANGE = frozenset(("-", "to"))
_JOINERS = BY | _RANGE | {"/"}
_RANGING = frozenset("range ranges ranged ranging vary varies varying size diameter".split())


@dataclass(frozen=True)
class Measurement:
    millimetres: float
    position: int  # of its unit among the words


def find_measurements(words: Sequence[str]) -> list[Measurement]:
    """One for each length. "2 x 3 cm", "2 cm x 3 cm" and "2-3 cm" give their largest number.

    Areas, volumes, speeds and pressures are not lengths.

    Args:
        words: a sentence's words, as ``words_of`` gives them.
    """
    found: list[Measurement] = []
    if _UNITS.isdisjoint(words):
        return found
    opened = 0  # where the last length began
    for position, word in enumerate(words):
        if word not in MILLIMETRES or not _is_length(words, position):
            continue
        values, start = _numbers_before(words, position)
        if not values or not max(values):
            continue
        length = round(max(values) * MILLIMETRES[word], 3)
        if found and start == found[-1].position + 2 and _joins(words, opened, start - 1):
            length = max(length, found.pop().millimetres)
        else:
            opened = start
        found.append(Measurement(length, position))
    return found


def _is_length(words: Sequence[str], unit: int) -> bool:
    after, then = word_at(words, unit + 1), word_at(words, unit + 2)
    if after in ("2", "3"):  # a power, unless it begins something else
        return is_amount(words, unit + 1) or then in ("o", ":", "-", "nd", "rd", "nodules")
    return after not in _NOT_A_LENGTH and not (after == "/" and then in _TIMES)


def _joins(words: Sequence[str], first: int, joiner: int) -> bool:
    """Whether the numbers on its two sides give one size. "From 8 to 5 mm" gives two."""
    before = word_at(words, first - 1)
    if words[joiner] == "and":
        return before == "between"
    if words[joiner] == "to" and before == "from":
        ranging = word_at(words, first - 2)
        return ranging in _RANGING and not word_at(words, first - 4).endswith("creased")
    return words[joiner] in BY or words[joiner] in _RANGE


def _numbers_before(words: Sequence[str], unit: int) -> tuple[list[float], int]:
    """The numbers that share the unit, and where the first begins."""
    end = unit - 1 if word_at(words, unit - 1) == "-" else unit
    values: list[float] = []
    start = end
    while (value := number(word_at(words, end - 1))) is not None:
        first = end - 1
        if word_at(words, first - 1) == "." and words[first].isdigit():
            whole = word_at(words, first - 2)
            if whole.isdigit() and number(whole) is not None:
                value, first = float(f"{whole}.{words[first]}"), first - 2
        if values and words[end] not in BY:
            named = word_at(words, first - 1) in LABELS or word_at(words, first - 1) in ("-", "/")
            if named or (words[end] == "to" and not _joins(words, first, end)):
                break
        values.append(value)
        start, end = first, first - 1
        if word_at(words, end) not in _JOINERS:
            break
    return values, start
