"""Numbers among a sentence's words: in figures, spelled out, or roman."""

import re
from collections.abc import Sequence

MILLIMETRES = {
    **dict.fromkeys(("mm", "millimeter", "millimeters", "millimetre", "millimetres"), 1.0),
    **dict.fromkeys(("cm", "cms", "centimeter", "centimeters", "centimetre", "centimetres"), 10.0),
}
BY = frozenset(("x", "by"))
THROUGH = frozenset(("-", "to", "through", "thru"))
ORDINAL_ENDINGS = frozenset(("st", "nd", "rd", "th"))
IMAGE_LABELS = frozenset(
    "image images img im ima slice slices series ser se sequence frame figure fig".split()
)
# A number after one of these names something, so it is neither a size nor a count.
LABELS = IMAGE_LABELS | frozenset(
    """segment segments seg station stations level levels zone zones rib ribs grade type stage
    class category score rads birads lirads pirads tirads bosniak fazekas modic lr tr no number
    c t th d l s january february march april june july august september october november
    december""".split()
)

SPELLED = {
    name: value
    for value, name in enumerate(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen seventeen eighteen nineteen twenty""".split()
    )
}
_ROMAN = {name: value for value, name in enumerate("i ii iii iv v vi vii viii ix x".split(), 1)}
_FIGURES = re.compile(r"[0-9]{1,4}(?:\.[0-9]+)?")
_UNITS = frozenset(MILLIMETRES) | frozenset(
    """% percent hu ml cc mg g \u00b0 degrees minutes hour hours day days week weeks month months
    year years""".split()
)


def word_at(words: Sequence[str], at: int) -> str:
    """The word, or "" outside the sentence."""
    return words[at] if 0 <= at < len(words) else ""


def number(word: str) -> float | None:
    """The value of "2.5" or "three"."""
    if word.isalpha():
        return SPELLED.get(word)
    return float(word) if _FIGURES.fullmatch(word) else None


def whole_number(word: str) -> int | None:
    value = None if "." in word else number(word)
    return None if value is None else int(value)


def numeral(words: Sequence[str], at: int, letters: str) -> tuple[int, str, int] | None:
    """The number of "4", "IV", "4a" or "IVa", its letter if among ``letters``, and its end."""
    word = word_at(words, at)
    if word[:-1] in _ROMAN and word not in _ROMAN and word[-1] in letters:
        return _ROMAN[word[:-1]], word[-1], at + 1
    value = _ROMAN.get(word, whole_number(word))
    after = word_at(words, at + 1)
    if value is None or after in ORDINAL_ENDINGS or is_amount(words, at):
        return None
    # In "segment 4 a 2 cm cyst", the letter is an article.
    if len(after) == 1 and after in letters and not (after == "a" and is_amount(words, at + 2)):
        return value, after, at + 2
    return value, "", at + 1


def is_amount(words: Sequence[str], at: int) -> bool:
    """Whether the word is a number with a unit: the 5 of "5 mm", "5-mm" or "5 x 4 mm"."""
    if number(word_at(words, at)) is None:
        return False
    after, then = word_at(words, at + 1), word_at(words, at + 2)
    if after in BY:
        return number(then) is not None
    return after in _UNITS or (after == "-" and then in _UNITS)
