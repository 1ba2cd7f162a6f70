"""What a label is: the name of a section, a sub-heading, or the lead-in to a list."""

import re
from collections.abc import Sequence

from refine_metric.text.function_words import DENIALS, JOINERS, VERBS

# A space stands for any gap between words.
_NAMES = {
    "history": r"(?:(?:clinical|(?:the )?patient(?:'s)?|past|prior|previous|relevant|pertinent"
    r"|brief|medical|surgical|social|family|oncologic(?:al)?|known|and) ){0,4}(?:history|hx)"
    r"(?: of(?: (?:the )?present(?:ing)? (?:illness|complaint))?)?(?: (?:and )?indications?)?"
    r"|h/o|pmh?x?|psh?x?|hpi"
    r"|(?:clinical )?indications?(?: for (?:the )?(?:exam|examination|study))?"
    r"|clinical (?:details|information|info|data|question|concern|context|notes?|background"
    r"|presentation|diagnosis|summary|statement)|diagnostic (?:query|question)"
    r"|reason(?: for (?:the |this )?\w+)?|(?:chief|presenting) complaints?|(?:signs and )?symptoms"
    r"|(?:known|prior|previous|past|admitting|referring|pre existing|underlying)(?: medical)?"
    r" (?:conditions?|diagnos[ie]s|illness(?:es)?|problems|surger(?:y|ies))"
    r"|(?:prior|previous) (?:findings|reports?)|background|comorbidities|problem list|anamnesis",
    "findings": r"(?:(?:key|main|other|additional|incidental|imaging|radiological|radiographic"
    r"|detailed|positive|description and|technique and|ct|mri?|x ray) )?(?:findings?|observations?)"
    r"(?: (?:and )?impressions?)?|(?:(?:radiology|final) )?report|results?|description"
    r"|interpretation|addendum(?: \d)?",
    "impression": r"(?:(?:overall|final|clinical|diagnostic) )?"
    r"(?:impressions?|conclusions?|summary(?: of findings)?|opinion|assessment)",
    "aside": r"comparisons?(?: stud(?:y|ies)| exams?)?|(?:prior|previous) (?:stud(?:y|ies)|exams?)"
    r"|technique|protocol|(?:requested |type of )?exam(?:ination)?(?: type| requested)?|procedure"
    r"|study|views?|contrast|(?:radiation |total )?dose|dlp|disclaimer|limitations?"
    r"|(?:referring|attending) physician",
    "advice": r"recommendations?|advice|plan|next steps|suggestions?|communications?|notification"
    r"|follow up recommendations?",
}
_GAP = r"[\s_/&-]++"
_SECTION = "|".join(f"(?P<{name}>{names.replace(' ', _GAP)})" for name, names in _NAMES.items())
_OPENING, _CLOSING = r'[\s*_#\["]*+', r'[\s*_#\]"]*+'
_WHOLE = re.compile(rf"{_OPENING}(?:{_SECTION})(?:\(s\))?{_CLOSING}")
_ENDING = re.compile(rf"(?<![^\W_])(?<!\w-)(?:{_SECTION})(?:\(s\))?{_CLOSING}\Z")
_LEADING = re.compile(
    rf"{_OPENING}(?:{_SECTION})(?:\*\*|__|\]|\s++-(?=\s)"
    r"|(?:(?<=findings)|(?<=impression))(?=\s++(?:the|no|there|\d\))\s))"
)
LONGEST = 70  # characters in a label
# Only these head a section in the middle of run-on text: "Normal exam:" heads nothing.
_UNMISTAKABLE = re.compile(
    r"findings|impression|conclusion|technique|comparison|recommendation|indication|addendum|pmh"
    r"|(?:clinical|past)\s"
)
_WORD_BEFORE = re.compile(r"([^\W\d_]+)[ \t\r\n*_]*\Z")
_GRADED = frozenset(
    """large small tiny mild moderate severe acute new stable normal unremarkable clear possible
    probable mm cm""".split()
)
_PARTS = frozenset(
    """head brain skull sinuses orbits neck thyroid chest thorax lung lungs pleura airways heart
    mediastinum hila aorta vessels breast breasts abdomen pelvis liver gallbladder pancreas spleen
    adrenals glands kidney kidneys bladder bowel peritoneum uterus ovary ovaries prostate nodes
    spine bones skeleton tissues shoulder elbow wrist hand hip knee ankle foot menisci ligaments
    tendons region structures system window fossa""".split()
)
_LEADS_IN = frozenset("of for with include includes including is are".split())
_QUALIFIES = frozenset("possible probable suspected resolved unchanged stable new".split())
_NO_NEWS = frozenset(("findings", "finding", "since", "the", "prior", "study", "exam"))


def section_named(label: str) -> str | None:
    """The section that the whole of a lower-case label names."""
    match = _WHOLE.fullmatch(label) if len(label) <= 4 * LONGEST else None
    return match.lastgroup if match else None


def leading_section(text: str, start: int, end: int) -> tuple[str, int] | None:
    """The section of "**Findings** ..." or "Findings - ...", and where its name ends."""
    match = _LEADING.match(text, start, end)
    return (match.lastgroup or "", match.end()) if match else None


def section_before(text: str, start: int, colon: int) -> tuple[str, int] | None:
    """The section that the words just before a colon name, and where they begin."""
    match = _ENDING.search(text, max(start, colon - 2 * LONGEST), colon)
    if match is None:
        return None
    if before := _WORD_BEFORE.search(text, max(start, match.start() - LONGEST), match.start()):
        if not _UNMISTAKABLE.match(match[0]) or before[1] in ("negative", "absent"):
            return None
        if before[1] in JOINERS and not match[0].startswith(("findings", "impression")):
            return None
    return match.lastgroup or "", match.start()


def is_sub_heading(words: Sequence[str]) -> bool:
    """Whether a label could name a part of the report, and is not a clause."""
    names = [word for word in words if len(word) > 1 and word.isalpha()]
    if not any(map(str.isalpha, words)) or len(names) > 5 or len(words) > 14:
        return False
    return VERBS.isdisjoint(words) and DENIALS.isdisjoint(words) and words[-1] not in _LEADS_IN


def is_title(words: Sequence[str], emphasised: bool) -> bool:
    """Whether a line with no colon is a sub-heading, and not a statement."""
    if not is_sub_heading(words) or (_GRADED.intersection(words) and words[-1] != "bowel"):
        return False
    if emphasised or re.fullmatch(r"[ctls]\d+[-/][ctls]?\d+", "".join(words)):
        return True
    return words[-1] in _PARTS and len(words) <= 3 and set(words) & JOINERS <= {"and", "/", "&"}


def is_lead_in(words: Sequence[str]) -> bool:
    """Whether the items under a label mean something else without it."""
    if not words or len(words) > 14 or "here" in words:
        return False
    if words[-1] in _LEADS_IN or set(words) - _NO_NEWS in ({word} for word in _QUALIFIES):
        return True
    return not DENIALS.isdisjoint(words) and (
        words[-1] in DENIALS | VERBS | {"out", "following", "identified", "present"}
        or words[0] in ("negative", "absent")
    )
