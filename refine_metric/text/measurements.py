"""Lengths with units, parsed from a sentence's words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_MILLIMETRES = {
    **dict.fromkeys(("mm", "millimeter", "millimeters", "millimetre", "millimetres"), 1.0),
    **dict.fromkeys(("cm", "cms", "centimeter", "centimeters", "centimetre", "centimetres"), 10.0),
}
_SPELLED = "one two three four five six seven eight nine ten eleven twelve".split()
_NUMBER = re.compile(r"[0-9]{1,4}(?:\.[0-9]+)?")
_BY = ("x", "\u00d7", "by")


@dataclass(frozen=True)
class Measurement:
    millimetres: float
    position: int  # of its unit among the words


def find_measurements(words: Sequence[str]) -> list[Measurement]:
    """One for each length; "2 x 3 cm" and "2 cm x 3 cm" give their largest dimension."""
    found: list[Measurement] = []
    for position, word in enumerate(words):
        if word not in _MILLIMETRES:
            continue
        values, start = _numbers_before(words, position)
        if not values or not max(values):
            continue
        length = round(max(values) * _MILLIMETRES[word], 3)
        if found and start == found[-1].position + 1 and words[start] in _BY:
            length = max(length, found.pop().millimetres)
        found.append(Measurement(length, position))
    return found


def _numbers_before(words: Sequence[str], unit: int) -> tuple[list[float], int]:
    values: list[float] = []
    at = unit - 2 if words[unit - 1 : unit] in (("-",), ["-"]) else unit - 1
    while at >= 0 and (_NUMBER.fullmatch(words[at]) or words[at] in _SPELLED):
        number = words[at]
        if number in _SPELLED:
            number = str(_SPELLED.index(number) + 1)
        elif at >= 2 and words[at - 1] in (".", ",") and len(number) == 1:
            decimal = f"{words[at - 2]}.{number}"
            if _NUMBER.fullmatch(decimal):
                number, at = decimal, at - 2
        values.append(float(number))
        at -= 1
        if at < 0 or words[at] not in _BY:
            break
        at -= 1
    return values, at + 1
