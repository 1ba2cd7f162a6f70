"""Numbered places, parsed from a sentence's words: ribs, levels, segments and the like."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from refine_metric.text.levels import LETTERS, LISTING, SPINE, is_dorsal, level_run
from refine_metric.text.numbers import (
    IMAGE_LABELS,
    ORDINAL_ENDINGS,
    SPELLED,
    THROUGH,
    is_amount,
    numeral,
    whole_number,
    word_at,
)

_HIGHEST = {"rib": 12, "segment": 10, "station": 14, "clock": 12, "digit": 5}
_LETTERS = {"segment": "ab", "station": "abrl"}  # that may follow the number
_NOUNS = {
    **dict.fromkeys(
        "rib ribs costa costae costal costochondral costovertebral costosternal".split(), "rib"
    ),
    **dict.fromkeys("segment segments seg segs".split(), "segment"),
    **dict.fromkeys("station stations".split(), "station"),
    **dict.fromkeys(
        """digit digits finger fingers toe toes ray rays metacarpal metacarpals metatarsal
        metatarsals phalanx phalanges mcp mcps mcpj mtp mtps mtpj pip pipj dip dipj cmc tmt
        metacarpophalangeal metatarsophalangeal interphalangeal carpometacarpal
        tarsometatarsal""".split(),
        "digit",
    ),
}
_REGIONS = {"cervical": "C", "thoracic": "T", "dorsal": "T", "lumbar": "L", "sacral": "S"}
_ORDINALS = {
    name: value
    for value, name in enumerate(
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(),
        1,
    )
}
_FINGERS = {"thumb": 1, "great": 1, "big": 1, "index": 2, "middle": 3, "long": 3, "ring": 4}
_FINGERS |= {"little": 5, "small": 5, "pinky": 5}
_FIRST_DIGITS = frozenset("thumb thumbs hallux halluces".split())
_SIDES = frozenset("left right bilateral rt lt the".split())
# What may stand between an ordinal and its noun.
_BETWEEN = re.compile(
    r"left|right|bilateral|[rl]t?|sided|(?:antero|postero)?lateral|anterior|posterior|proximal"
    r"|middle|distal|hepatic|liver|the|and|or|to|through|[-,.()/]|\d\d?|st|nd|rd|th|"
    + "|".join(_ORDINALS)
)
_O_CLOCK = re.compile("-?o?['-]?clock")
_REACH = 14  # words
_NODES = frozenset("node nodes nodal lymph adenopathy lymphadenopathy ln lns".split())
_BREAST = frozenset("breast breasts nipple areola retroareolar periareolar quadrant".split())
_ON_A_DIAL = frozenset("position positions axis location radian radius direction".split())
_FINGER_NOUNS = frozenset("finger fingers fingertip fingertips toe toes digit digits".split())
# Every place has one of these among its words, and most sentences have none.
_TELLING = frozenset("level levels r clock oclock :".split()).union(
    LETTERS, _NOUNS, _ORDINALS, ORDINAL_ENDINGS, _FINGER_NOUNS, _FIRST_DIGITS
)
_MAY_BEGIN = _TELLING.union(IMAGE_LABELS, SPELLED, _FINGERS)  # as figures may


@dataclass(frozen=True)
class Place:
    kind: str  # rib, level, segment, station, clock or digit
    values: frozenset[str]
    position: int  # of its first word


_Item = tuple[int, str, int]  # a number, its letter, and where it ends
_Found = tuple[list[Place], int]  # with where to go on from


def find_places(words: Sequence[str]) -> list[Place]:
    """One for each run as written, in order, with its lists and ranges expanded.

    S1 to S5 may be sacral vertebrae or segments, so they are given as both.

    Args:
        words: a sentence's words, as ``words_of`` gives them.
    """
    if _TELLING.isdisjoint(words):
        return []
    nodal, breast = not _NODES.isdisjoint(words), not _BREAST.isdisjoint(words)
    dorsal = is_dorsal(words)
    places: list[Place] = []
    done = 0  # words
    for at, word in enumerate(words):
        if at < done or not (word in _MAY_BEGIN or word.isdigit()):
            continue
        found: _Found = [], at
        if word in IMAGE_LABELS and word_at(words, at + 2) not in ORDINAL_ENDINGS:
            found = [], at + 1 + word_at(words, at + 1).isdigit()
        elif word in LETTERS and (dorsal or word != "d"):
            found = _lettered(words, at)
        elif word in _NOUNS or word in ("level", "levels"):
            found = _after_noun(words, at, nodal)
        elif word in _ORDINALS or whole_number(word) is not None:
            found = _before_noun(words, at, nodal, breast)
        elif word in _FINGERS or word in _FIRST_DIGITS:
            found = _named_digits(words, at)
        places += found[0]
        done = found[1]
    return places


def _run(
    words: Sequence[str], start: int, item: Callable[[int], _Item | None], dial: bool = False
) -> tuple[list[tuple[int, str]], int]:
    """The numbers of a list such as "2, 4-6 and 9", and where it ends."""
    if (first := item(start)) is None:
        return [], start
    values, end = [first[:2]], first[2]
    while True:
        at = end + (word_at(words, end) == ".")
        joiner = word_at(words, at)
        if joiner in LISTING or joiner in THROUGH:
            at += 1 + (word_at(words, at + 1) in ("and", "or"))
            at += word_at(words, at) == "the"
        elif not (_is_ordinal(words, end) and _is_ordinal(words, start)):  # commas were stripped
            return values, end
        if (following := item(at)) is None:
            return values, end
        if joiner in THROUGH:
            values += [(n, "") for n in _between(values[-1][0], following[0], dial)]
        values.append(following[:2])
        end = following[2]


def _between(first: int, last: int, dial: bool) -> list[int]:
    low, high = sorted((first, last))
    if dial and high - low > 6:  # the shorter way round
        return [*range(high + 1, 13), *range(1, low)]
    return list(range(low + 1, min(high, max(_HIGHEST.values()))))


def _place(kind: str, values: list[tuple[int, str]], position: int) -> list[Place]:
    valid = frozenset(f"{n}{letter}" for n, letter in values if 1 <= n <= _HIGHEST[kind])
    return [Place(kind, valid, position)] if valid else []


def _is_ordinal(words: Sequence[str], at: int) -> bool:
    word = word_at(words, at)
    return word in _ORDINALS or (word.isdigit() and word_at(words, at + 1) in ORDINAL_ENDINGS)


def _counted(words: Sequence[str], at: int) -> _Item | None:
    """As in "4", "4th" or "fourth"."""
    word = word_at(words, at)
    if word in _ORDINALS:
        return _ORDINALS[word], "", at + 1
    if (value := whole_number(word)) is None or is_amount(words, at):
        return None
    return value, "", at + 1 + _is_ordinal(words, at)


def _lettered(words: Sequence[str], start: int) -> _Found:
    """As in "L4-5", or the segments "S4/S5"."""
    levels, end = level_run(words, start)
    places = [Place("level", levels, start)] if levels else []
    if words[start] != "s" or word_at(words, start - 1) in ("'", "/"):
        return places, end

    def segment(at: int) -> _Item | None:
        at += word_at(words, at) == "s"
        return numeral(words, at, "ab") if word_at(words, at).isdigit() else None

    values, segments_end = _run(words, start, segment)
    if segments_end > end:  # it goes on where no vertebra could
        return _place("segment", values, start), segments_end
    return places + (_place("segment", values, start) if segments_end == end else []), end


def _after_noun(words: Sequence[str], start: int, nodal: bool) -> _Found:
    """As in "ribs 4 and 5", "segments II/III", "level IIa"."""
    kind = _NOUNS.get(words[start], "station")
    first = start + 1
    while first < start + 3 and word_at(words, first) in (".", ":", "no", "number", "numbers"):
        first += 1
    if words[start] not in _NOUNS and not nodal and not re.match("[iv]", word_at(words, first)):
        return [], start

    def item(at: int) -> _Item | None:
        word, after = word_at(words, at), word_at(words, at + 1)
        if word in ("v", "x") and after.isdigit() and not is_amount(words, at + 1):
            return None  # the vertebral artery's V4, or "x 2"
        if word.isalpha() and whole_number(word) is not None and at > first:
            return None  # "segment 4, two cysts"
        if kind == "rib" and _is_ordinal(words, at) and words[start] == "ribs":
            return _counted(words, at)
        return numeral(words, at, _LETTERS.get(kind, ""))

    values, end = _run(words, first, item)
    return _place(kind, values, start), end


def _before_noun(words: Sequence[str], start: int, nodal: bool, breast: bool) -> _Found:
    """As in "4th-7th ribs", "third lumbar vertebra", "2 o'clock", "4R node"."""
    if nodal and word_at(words, start + 1) in ("r", "l"):
        values, end = _run(words, start, lambda at: numeral(words, at, "rl"))
        return _place("station", values, start), end
    hours, hours_end = _run(words, start, lambda at: _hour(words, at), dial=True)
    if hours and _is_clock(words, start, hours_end, breast):
        return _place("clock", hours, start), hours_end
    values, end = _run(words, start, lambda at: _counted(words, at))
    ordinal = any(_is_ordinal(words, at) for at in range(start, end))
    noun = end
    while ordinal and noun < end + _REACH and _BETWEEN.fullmatch(word_at(words, noun)):
        noun += 1
    name = word_at(words, noun + (word_at(words, noun) == "."))
    after = words[noun + 1 : noun + 4]
    if not ordinal:  # "three ribs" counts them, but "the left 4-7 ribs" and "left 5 rib" name them
        sided = word_at(words, start - 1) in _SIDES and words[start].isdigit()
        named = _NOUNS.get(name) == "rib" and sided and (len(values) > 1 or name == "rib")
        return (_place("rib", values, start) if named else []), max(end, hours_end - 1)
    if name in _REGIONS and after and re.match("vertebra|segment|bod|level", after[0]):
        levels = frozenset(f"{_REGIONS[name]}{n}" for n, _ in values).intersection(SPINE)
        return ([Place("level", levels, start)] if levels else []), end
    if name not in _NOUNS or "duodenum" in after:
        return [], end
    return _place(_NOUNS[name], values, start), end


def _hour(words: Sequence[str], at: int) -> _Item | None:
    """As in "2", "2:30" or "2 o'clock"."""
    value = whole_number(word_at(words, at))
    if value is None or is_amount(words, at):
        return None
    end = at + 1
    if word_at(words, end) == ":" and word_at(words, end + 1) in ("00", "15", "30", "45"):
        end += 2
    ahead = words[end : end + 4]
    for length in range(1, len(ahead) + 1):
        if _O_CLOCK.fullmatch("".join(ahead[:length])):
            return value, "", end + length
    return value, "", end


def _is_clock(words: Sequence[str], start: int, end: int, breast: bool) -> bool:
    if words[end - 1].endswith("clock"):
        return True
    after = word_at(words, end)
    timed = ":" in words[start:end] and after not in ("am", "pm", "hours", "hrs")
    return timed and (breast or after in _ON_A_DIAL)


def _named_digits(words: Sequence[str], start: int) -> _Found:
    """As in "thumb", "great toe", "index and middle fingers"."""

    def item(at: int) -> _Item | None:
        word = word_at(words, at)
        return (_FINGERS[word], "", at + 1) if word in _FINGERS else None

    values, end = _run(words, start, item)
    if word_at(words, end) in _FINGER_NOUNS:
        return _place("digit", values, start), end
    if words[start] in _FIRST_DIGITS and not re.match("sign|print", word_at(words, start + 1)):
        return _place("digit", [(1, "")], start), end
    return [], end
