"""One spelling for what is typed in several ways: characters, decimals and abbreviations."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from refine_metric.text.numbers import LABELS, ORDINAL_ENDINGS
from refine_metric.text.traced import Edit, Traced

_CHARACTERS = {
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58", "-"),
    **dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u00b4\u02bc", "'"),
    **dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb", '"'),
    **dict.fromkeys("\u00b7\u2023\u2043\u2219\u25a0\u25aa\u25ba\u25cb\u25cf\u25e6\u27a2", "\u2022"),
    **dict.fromkeys("\u0085\u2028\u2029", "\n"),
    **dict.fromkeys("\u00d7\u2715", "x"),
    **dict.fromkeys("\u3002\uff61", "."),
    "\u3001": ",",
    "\u2581": " ",  # SentencePiece's space
    "\u200b": " ",
}
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_WITH_ACCENTS = re.compile(rf"{_NOT_ASCII.pattern}{_ACCENT.pattern}*|[a-zA-Z]{_ACCENT.pattern}+")

_SIZE_AHEAD = (
    r"(?=(?:\s*+(?:[x*-]|by|to)\s*+\.?\d++(?:\s*+[.,]\s*+\d++)?){0,2}"
    r"\s*+-?\s*+(?P<unit>[cm]m|centim|millim|%|ml\b|cc\b))"
)
ODD_NUMBER = re.compile(
    r"[.,\u2022](?=\s*+\d)(?!(?<=\d\.)\d)(?:(?<![^\W\d].)|(?<=[xm].))", re.IGNORECASE
)
_DECIMAL = re.compile(
    r"(?=[\d.])(?:(?<![^\Wx])(?<![./])(?<!\d,)"
    rf"(?P<whole>\d{{1,2}})(?P<point>\s*+[.,]\s*+|\u2022)\d\d?{_SIZE_AHEAD}"
    rf"|(?<![^\s(x<>~=-])\.(?=\d)\d\d?(?={_SIZE_AHEAD.replace('?P<unit>', '?:')}))",
    re.IGNORECASE,
)
_TIMES = re.compile(r"(?:(?<=\d)|(?<=[cm]m))[ \t]*+\*(?=[ \t]*+\.?\d)", re.IGNORECASE)
_BEFORE_A_SIZE = frozenset(
    "a an about approximately by is measures measured measuring of to x (".split()
)

# These qualify the next word, so their stop ends a sentence only where another plainly begins.
_QUALIFIERS = """rt lt r l bil bilat ant post sup inf lat med prox dist pulm abd mod sig signif
    poss prob susp prev esp max min seg fig img ser cf appr sm lg sl evid""".split()
# These often end a sentence, so their stop is dropped only where the sentence plainly goes on.
_NOUNS = "fx hx dx sx pt ptx eff effs atel consol calc lig vert neg pos diam cm mm".split()
ABBREVIATIONS = ORDINAL_ENDINGS.union(_QUALIFIERS, _NOUNS)
_OPENER = re.compile(
    r"\s*+(?:\Z|(?:no|there|the|this|these|it|otherwise|heart|lungs)\b|\d++[.)]\s|[^\W\d]++\s*+:)",
    re.IGNORECASE,
)
_GOES_ON = re.compile(
    r"\s*+(?:[,;)]|(?:of(?!\s+note)|or|and|is|are|was|for|from|x|seen|noted|above|below"
    r"|in\s+(?:size|diam\w*|length))\b)",
    re.IGNORECASE,
)
_NUMBERED = re.compile(
    r"\s*+(?:[,-]|\d++(?:st|nd|rd|th)|(?:and|to|through|ribs?|costa\w*|vertebra\w*|segments?"
    r"|(?:left|right|anterior|posterior|lateral)\s+ribs?|thoracic\s+vert\w*|lumbar\s+vert\w*"
    r"|fingers?|toes?|digits?|meta[ct]ar\w+|intercostal)\b)",
    re.IGNORECASE,
)


def _after(names: list[str]) -> str:
    """Holds after one of the names and a stop. Looking back from a stop spares every other word."""
    by_length = groupby(sorted(names, key=len), len)
    return "|".join(rf"(?<=(?<![^\W\d])(?<![/'])(?:{'|'.join(same)})\.)" for _, same in by_length)


_TOO_LONG = max(map(len, ABBREVIATIONS)) + 1  # letters, to be an abbreviation
_ABBREVIATED = re.compile(
    rf"\.(?<=\w\.)(?<!(?-i:[a-z]){{{_TOO_LONG}}}\.)"
    rf"(?:(?P<ordinal>(?<=\d(?:st|nd|rd|th)\.))|(?P<noun>{_after(_NOUNS)})"
    rf"|(?<!\d[rl]\.)(?<!\d\ [l]\.)(?<!\d\ min\.)(?:{_after(_QUALIFIERS)}))",
    re.IGNORECASE,
)
_LAST_WORD = re.compile(r"([^\W\d]+|\S)\s*\Z")
_ARTICLE_AND_SIZE = re.compile(r"\ban?\s+[\d.]+\s*[cm]m\Z", re.IGNORECASE)
_LOOK_BACK = 60  # characters


def respell(traced: Traced) -> Traced:
    """Plain characters, "0.5" for "0,5", "0 . 5" and ".5", and "Rt" for "Rt."."""
    traced = plain_characters(traced)
    if ODD_NUMBER.search(traced.text):
        traced = traced.sub(_DECIMAL, _decimal)
    if "*" in traced.text:
        traced = traced.sub(_TIMES, " x ")
    return traced.edit(_abbreviation_stops(traced.text))


def plain_characters(traced: Traced) -> Traced:
    if traced.text.isascii():
        return traced
    pattern = _WITH_ACCENTS if _ACCENT.search(traced.text) else _NOT_ASCII  # which is quicker
    return traced.sub(pattern, lambda match: _character(match[0][:4]))


@lru_cache(maxsize=4096)
def _character(character: str) -> str:
    if character in _CHARACTERS:
        return _CHARACTERS[character]
    category = unicodedata.category(character[0])
    if category == "Cf":  # soft hyphens and joiners lie inside words
        return ""
    if category == "Co":  # a word processor's bullets
        return "\u2022"
    if unicodedata.decomposition(character[0]).startswith("<super>"):  # a power is no figure
        return character
    return unicodedata.normalize("NFKC", character)


def _decimal(match: re.Match[str]) -> str:
    whole, point = match["whole"], match["point"]
    if whole is None:
        return f"0{match[0]}"
    if point == ".":
        return match[0]
    last = _LAST_WORD.search(match.string, max(match.start() - _LOOK_BACK, 0), match.start())
    before = last[1].casefold() if last else ""
    if before in LABELS:
        is_decimal = False
    elif point in (",", "\u2022") or whole == "0":
        is_decimal = True
    elif point[0].isspace():  # tokenised text, where "2 . 5 mm nodule" may be a list's second item
        is_decimal = before.isalpha() or before in ("(", "-", "*") or match["unit"][0] in "cC"
    else:
        is_decimal = "." in point and before in _BEFORE_A_SIZE
    return f"{whole}.{match.string[match.end('point') : match.end()]}" if is_decimal else match[0]


def _abbreviation_stops(text: str) -> Iterator[Edit]:
    for stop in _ABBREVIATED.finditer(text):
        start, end = stop.span()
        if stop["ordinal"] is not None:
            inside = _NUMBERED.match(text, end)
        elif stop["noun"] is not None:
            inside = _GOES_ON.match(text, end) or (
                _ARTICLE_AND_SIZE.search(text, max(start - _LOOK_BACK, 0), start)
            )
        else:
            inside = None if _OPENER.match(text, end) else stop
        if inside:
            yield start, end, " "
