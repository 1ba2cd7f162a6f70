"""Finding a report's sections by their headings."""

import re
from dataclasses import dataclass

_HEADINGS = {
    "findings": r"findings?(?:\s+(?:and|&)\s+impressions?)?|report|observations?|results?",
    "impression": r"(?:(?:overall|final)\s+)?"
    r"(?:impressions?|conclusions?|summary|opinion|assessment)",
    "history": r"(?:(?:clinical|patient)\s+)?(?:history|indications?)"
    r"|clinical\s+(?:details|information|data|question|concern|context|notes?)"
    r"|reason\s+for\s+(?:exam|examination|study|referral|request)",
    "aside": r"comparisons?|technique|exam|examination|procedure|recommendations?|disclaimer",
}
_NAMES = "|".join(f"(?P<{section}>{pattern})" for section, pattern in _HEADINGS.items())
_HEADING = re.compile(rf"(?<![^\W_])(?:{_NAMES})[ \t*_]*(?P<close>:[*_]*|(?=\r?\n))", re.IGNORECASE)
_DECORATION = " \t*_#>-"


@dataclass(frozen=True)
class Section:
    name: str  # findings, impression, history or aside
    start: int
    end: int


def split_sections(text: str) -> list[Section]:
    """Text before the first heading counts as findings."""
    sections, name, start = [], "findings", 0
    for heading in _HEADING.finditer(text):
        if _is_heading(text, heading, start):
            sections.append(Section(name, start, heading.start()))
            name = next(section for section in _HEADINGS if heading[section])
            start = heading.end()
    return [*sections, Section(name, start, len(text))]


def _is_heading(text: str, heading: re.Match[str], section_start: int) -> bool:
    before = text[section_start : heading.start()].rstrip(_DECORATION)[-1:]
    if not heading["close"]:
        return before in ("", "\n")
    # "Normal exam: ..." heads nothing, but run-on text still has its findings and impression.
    return not before.isalpha() or heading[0].lower().startswith(("findings", "impression"))
