"""Cells that hold a report as more than a string: a chat, grounded sentences, a written list."""

import ast
import json
import re
from contextlib import suppress
from typing import Any

from refine_metric.files.names import is_id_name, listed
from refine_metric.scoring.rows import MAX_CHARACTERS

# A list may hold several reports. A longer cell is left to the limit on a report.
_LONGEST_LIST = 10 * MAX_CHARACTERS
_LIST_START = re.compile(r"""\s*\[\s*["'{\[]""")
_STRING = r"""'(?:[^'\\\n]++|\\[\\'"nrtxuU])*+'|"(?:[^"\\\n]++|\\[\\'"nrtxuU])*+\""""
_STRINGS = re.compile(rf"\s*\[(?:\s*+(?:{_STRING})\s*+,?)++\s*\]\s*")


def is_chat(value: Any) -> bool:
    """Turns in OpenAI's form (``role``, ``content``) or in ShareGPT's (``from``, ``value``)."""
    return isinstance(value, list) and bool(value) and all(map(_is_turn, value))


def is_grounded(value: Any) -> bool:
    """Sentences, of which at least one says where it is seen in the image, or that it is not."""
    return is_sentences(value) and any(
        isinstance(one, list) or one.keys() & listed("boxes") for one in value
    )


def is_sentences(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(_sentence(x) is not None for x in value)


def as_text(value: Any) -> Any:
    """The one report that a chat or a list of sentences holds. Anything else is left as it is."""
    if isinstance(value, str):
        return value
    if is_chat(turns := [value] if isinstance(value, dict) else value):
        answers = [turn for turn in turns if _speaker(turn) in listed("assistants")]
        return _content(answers[-1]) if answers else None
    if is_sentences(value):
        sentences = filter(None, (str(_sentence(one)).strip() for one in value))
        return " ".join(one if one[-1] in ".!?:;" else f"{one}." for one in sentences)
    return value


def as_list(cell: str) -> Any:
    """The list that CSV holds as JSON, or as pandas or numpy print one. Otherwise, the cell."""
    if len(cell) > _LONGEST_LIST or not _LIST_START.match(cell):
        return cell
    for parse in (json.loads, _printed):
        with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            value = parse(cell.strip())
            holds_texts = isinstance(value, list) and all(isinstance(one, str) for one in value)
            return value if holds_texts or is_chat(value) or is_grounded(value) else cell
    return cell


def _printed(cell: str) -> Any:
    if _STRINGS.fullmatch(cell):  # numpy prints no commas, so Python would join the strings
        return [ast.literal_eval(one) for one in re.findall(_STRING, cell)]
    return ast.literal_eval(cell)


def _is_turn(value: Any) -> bool:
    return isinstance(value, dict) and (
        {"role", "content"} <= value.keys() or {"from", "value"} <= value.keys()
    )


def _speaker(turn: dict[str, Any]) -> str:
    return str(turn.get("role") or turn.get("from")).casefold()


def _content(turn: dict[str, Any]) -> Any:
    content = turn["content"] if "content" in turn else turn["value"]
    if not isinstance(content, list):
        return content
    parts = (part.get("text") if isinstance(part, dict) else part for part in content)
    return "\n".join(part for part in parts if isinstance(part, str))


def _sentence(value: Any) -> str | None:
    """From ``{"text": ..., "boxes": ...}`` or ``[text, boxes]``. One with an id is a row."""
    if isinstance(value, list) and len(value) == 2 and isinstance(value[0], str):
        return value[0] if value[1] is None or isinstance(value[1], list) else None
    if not isinstance(value, dict):
        return None
    text = next((value[key] for key in listed("sentences") if key in value), None)
    return text if isinstance(text, str) and not any(is_id_name(str(k)) for k in value) else None
