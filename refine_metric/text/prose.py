"""Plain prose, which no rule of layout or spelling touches. It is only split at its stops.

Most reports are such, and this spares them every other stage. It never reads a text otherwise
than those would: in any doubt, it leaves the text to them.
"""

import re
from string import ascii_letters, digits

from refine_metric.text import spelling, statements
from refine_metric.text.headings import leading_section, section_named
from refine_metric.text.sections import may_name_a_section
from refine_metric.text.words import Words

_PLAIN_CHARACTERS = f"{ascii_letters}{digits} .,;()/'%+-".encode()
_STOP = re.compile(r"\.(?!(?<=\d\.)\d)")
FILLER = re.compile(r" *+| ++\d++")  # between two sentences: a second stop, or a list's number
_ABBREVIATIONS = spelling.ABBREVIATIONS | statements.ABBREVIATIONS


def between_stops(text: str) -> list[str]:
    """The lower-case statements of a text that may be plain prose, and otherwise none."""
    if not text.isascii() or text.encode().translate(None, _PLAIN_CHARACTERS) or "---" in text:
        return []
    parts = _STOP.split(text.lower())
    if len(parts) == 1 or text.count(";") > 1:  # something else may do the work of stops
        return []
    if not parts[-1].strip():
        return parts[:-1]
    return [] if section_named(parts[-1]) else parts


def is_plain(statement: str, words: Words) -> bool:
    """Whether one of those, which begins with a letter, is a sentence whatever surrounds it."""
    if words[-1] in _ABBREVIATIONS or words[1:2] == (")",):  # "a)" is a bullet
        return False
    if "," in statement and spelling.ODD_NUMBER.search(statement):
        return False
    if " - " in statement or may_name_a_section(statement):
        return not (section_named(statement) or leading_section(statement, 0, len(statement)))
    return True
