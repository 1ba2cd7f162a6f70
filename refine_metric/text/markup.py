"""The report inside what a model or a program wrote: no reasoning, escapes, JSON or tags."""

import html
import re
from collections.abc import Iterator

from refine_metric.text.headings import section_named
from refine_metric.text.json_text import without_json
from refine_metric.text.lines import BREAK
from refine_metric.text.reasoning import without_reasoning
from refine_metric.text.traced import Edit, Traced

_MAY_HOLD_MARKUP = (*"<>[{\\&`|", "---", "===")
# A backslash is also typed for a slash, as in "left\right" and "fluid\thickening".
_ESCAPE = re.compile(
    r"(?<!\\)(?:(?:\\++r)?\\++(?P<line>n)|\\++u(?P<code>[0-9a-f]{4})|(?<![a-z])\\++t|\\++(?=['/]))",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_NUMBER = r"\s*+-?\d++(?:\.\d++)?\s*+"
# Each scan stops at the next opening, so that unclosed ones take linear time.
_NOT_TEXT = re.compile(
    r"(?=[<\[{`])(?:<!--(?:(?!<!--).)*?-->|<[!?](?:doctype|xml)[^<>]*+>"
    r"|<(script|style|head)\b[^<>]*+>(?:(?!<\1\b).)*?</\1>"
    r"|<\|?(?:b?box|det|quad)(?:_start)?\|?>[\d\s.,;()\[\]-]*+"
    rf"|\[?\[{_NUMBER}(?:,{_NUMBER}){{3}}\]\]?|\{{?(?:<\d++>){{4}}\}}?"
    r"|(?:<start_of_turn>|<\|im_start\|>|<\|start_header_id\|>)\s*+(?:model|assistant)\b"
    r"|<[|\uff5c][^<>|\uff5c]{1,40}[|\uff5c]>|\[/?(?:cls|pad|bos|eos|unk|mask|inst)\]"
    r"|```(?:json|markdown|html|xml|text|plaintext)?)",
    re.IGNORECASE | re.DOTALL,
)
_TAG = re.compile(
    r"(?:\A|</obj>)\s*+<obj>|\[sep\]|</t[dh]>\s*+(?=<t[dh]\b)"
    r"|<(?P<closes>/?)(?P<name>[a-z][\w:.-]*+)"
    r"""(?:\s++[\w:-]++\s*+=\s*+(?:"[^"<>]*+"|'[^'<>]*+'|[^\s<>]++))*+\s*+/?>""",
    re.IGNORECASE,
)
_TAGS = {
    **dict.fromkeys("p div ul ol dl dt tr table section article hr s eos".split(), BREAK),
    **dict.fromkeys("i u em sub sup mark".split(), ""),
    **dict.fromkeys(("b", "strong"), "**"),
    "br": "\n",
}
_DEEPEST = 8
_LINK = re.compile(r"!?\[(?=[^\[\]]*+\]\(https?:)|\]\(https?:[^\s()]*+\)", re.IGNORECASE)
_RULE = re.compile(r"^[ \t|:]*+(?:---|===)[-=|: \t]*+\r?$", re.MULTILINE)
_QUOTED = re.compile(r"^>[> ]*+(?!\d++(?![.)]\s))", re.MULTILINE)
_ROW = re.compile(r"^[ \t]*+\|[^|\n]*+(\|)(?=[ \t]*+[^\s|])", re.MULTILINE)
_EMPHASIS = re.compile(r"\*{2,}|^#{1,6} +", re.MULTILINE)
_SPACING = re.compile(r"\s+")


def plain_text(text: str) -> str:
    """The report without reasoning and markup, for a model that reads it whole.

    Args:
        text: what a person or a model wrote. Plain prose is returned unchanged.
    """
    plain = without_markup(text).text
    if "**" in plain or "#" in plain:
        plain = _EMPHASIS.sub("", plain)
    return text if plain == text else _SPACING.sub(_one_space, plain).strip()


def _one_space(spacing: re.Match[str]) -> str:
    return "\n" * min(spacing[0].count("\n"), 2) or ("\n" if BREAK in spacing[0] else " ")


def without_markup(text: str) -> Traced:
    """Markdown's bullets, emphasis and headings stay, and HTML's are turned into them."""
    traced = Traced.of(text)
    if not any(map(text.__contains__, _MAY_HOLD_MARKUP)):
        return traced
    # Looking for a character is many times quicker than looking for the pattern that needs it.
    if "\\" in text:
        traced = traced.sub(_ESCAPE, _unescape)
    traced = without_json(without_reasoning(traced.sub(_ENTITY, _entity)))
    if "<" in traced.text or "[" in traced.text or "```" in traced.text:
        traced = traced.sub(_NOT_TEXT, " ")
        if "](" in traced.text:
            traced = traced.sub(_LINK, "")
        traced = traced.edit(_tag_edits(traced.text))
    if "---" in traced.text or "===" in traced.text:
        traced = traced.sub(_RULE, BREAK)
    if ">" in traced.text:
        traced = traced.sub(_QUOTED, "")
    if "|" in traced.text:
        traced = traced.edit((*row.span(1), ":") for row in _ROW.finditer(traced.text))
    return traced


def _unescape(escape: re.Match[str]) -> str:
    if escape["code"]:
        return chr(int(escape["code"], 16))
    return "\n" if escape["line"] else " " if escape[0][-1] in "tT" else ""


def _entity(entity: re.Match[str]) -> str:
    decoded = html.unescape(entity[0])
    return decoded if decoded != entity[0] else html.unescape(entity[0].lower())


def _tag_edits(text: str) -> Iterator[Edit]:
    depth = 0  # of lists within lists
    for tag in _TAG.finditer(text):
        if (tag["name"] or "").lower() in ("ul", "ol"):
            depth = min(max(depth + (-1 if tag["closes"] else 1), 0), _DEEPEST)
        yield *tag.span(), _tag(tag, depth)


def _tag(tag: re.Match[str], depth: int) -> str:
    if tag["name"] is None:
        return ": " if tag[0][:3].lower() == "</t" else BREAK
    name = tag["name"].lower()
    if name in _TAGS:
        return _TAGS[name]
    if name == "li" or re.fullmatch("h[1-6]", name):
        return BREAK if tag["closes"] else BREAK + (" " * depth + "- " if name == "li" else "# ")
    if section_named(name):  # as in <findings>
        return BREAK if tag["closes"] else f"{BREAK}{name}: "
    return " "
