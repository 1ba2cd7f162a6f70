"""Plain prose: sentences with stops, perhaps under familiar headings, in one spelling.

Most reports are such, and need only be split at their stops. This short cut never reads a text
otherwise than the rules of layout and spelling would. In any doubt, it leaves the text to them.
"""

import re
from string import ascii_letters, digits

from refine_metric.text import spelling, statements
from refine_metric.text.headings import leading_section, section_named
from refine_metric.text.sections import may_name_a_section
from refine_metric.text.words import Words

_PLAIN_CHARACTERS = f"{ascii_letters}{digits} \n.,:;()/'%*+-".encode()
_STOP = re.compile(r"\.(?!(?<=\d\.)\d)")
_OPENING = re.compile(r"\s*+(?:(?:\*\*)?+([a-z][a-z ]{0,30}+):(?:\*\*)?+\s*+)?+(?:[-*] ++)?+")
_FILLER = re.compile(r"(?:(?<=\s)\d++)?")
_ABBREVIATIONS = spelling.ABBREVIATIONS | statements.ABBREVIATIONS


def between_stops(text: str) -> list[str]:
    """The lower-case statements of a stripped text that may be plain prose, and otherwise none."""
    if not text.isascii() or text.encode().translate(None, _PLAIN_CHARACTERS):
        return []
    *stopped, last = parts = _STOP.split(text.lower())
    if ";" in text and text.count(";") > max(text.count(". "), 1):
        return []  # semicolons may do the work of stops
    if not last:
        return stopped
    # The last stop may be missing, where the last sentence cannot be taken for a heading.
    one_paragraph = stopped and text[0].isalpha() and "\n" not in text and ":" not in text
    return parts if one_paragraph and not (may_name_a_section(last) or section_named(last)) else []


def opening(statement: str) -> tuple[str, int]:
    """The section that it opens, if any, and where it begins after that heading and any bullet."""
    match = _OPENING.match(statement)
    assert match  # every part is optional
    if not match[1]:
        return "", match.end()
    name = section_named(match[1])
    return (name, match.end()) if name and name != "advice" else ("", match.start(1))


def is_filler(statement: str, start: int) -> bool:
    """Whether it has no more than a list's number from ``start`` on."""
    return bool(_FILLER.fullmatch(statement, start))


def is_plain(statement: str, words: Words) -> bool:
    """Whether a statement that begins with a letter is a sentence, whatever surrounds it."""
    if words[-1] in _ABBREVIATIONS or words[1:2] == (")",):  # "a)" is a bullet
        return False
    if "\n" in statement or ":" in statement or "*" in statement:
        return False
    if "," in statement and spelling.ODD_NUMBER.search(statement):
        return False
    if " - " in statement or may_name_a_section(statement):
        return not (section_named(statement) or leading_section(statement, 0, len(statement)))
    return True
