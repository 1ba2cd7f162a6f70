"""Recognising column names, and showing names and ids without ever showing a report."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

_LONGEST_NAME, _MOST_WORDS = 64, 5


class Meaning(NamedTuple):
    role: str | None  # prediction, reference, or None for a name such as "report"
    part: str  # whole, findings or impression


def squash(name: str) -> str:
    """The form in which names are compared."""
    return re.sub(r"[\W_]+", "", name.casefold())


def words_of(name: str) -> list[str]:
    """The words of ``study_id``, ``Study ID`` or ``studyId``."""
    return re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)


@cache
def _vocabulary() -> dict[str, Any]:
    return yaml.safe_load(files(__package__).joinpath("column_names.yaml").read_text("utf-8"))


@cache
def _pattern() -> re.Pattern[str]:
    known = _vocabulary()
    kinds = {**known["roles"], **known["parts"], "filler": known["fillers"]}
    groups = "|".join(f"(?P<{kind}>{'|'.join(words)})" for kind, words in kinds.items())
    return re.compile(f"(?:(?:{groups})s?){{1,4}}")


def meaning(name: str) -> Meaning | None:
    """What a column of this name holds, if it is report text."""
    if not is_name(name) or not (match := _pattern().fullmatch(squash(name))):
        return None
    roles = [role for role in _vocabulary()["roles"] if match[role]]
    sections = [part for part in ("findings", "impression") if match[part]]
    if len(roles) > 1 or not (roles or sections or match["whole"]):
        return None
    return Meaning(roles[0] if roles else None, sections[0] if len(sections) == 1 else "whole")


def listed(kind: str) -> list[str]:
    """One list of ``column_names.yaml``."""
    return _vocabulary()[kind]


def is_named(name: str, kind: str) -> bool:
    return len(name) <= _LONGEST_NAME and squash(name).removesuffix("s") in listed(kind)


def is_id_name(name: str) -> bool:
    return is_named(name, "ids")


def is_index_name(name: str) -> bool:
    return is_named(name, "indexes")


def context_words(name: str) -> list[bool]:
    """For each word of a name, whether it says that the column goes with a report."""
    return [is_named(word, "context") for word in words_of(name)]


def is_known(name: str) -> bool:
    return is_id_name(name) or meaning(name) is not None


def is_name(text: str) -> bool:
    """Whether this could be a column's name or an id, as opposed to a sentence."""
    text = text.strip()
    return (
        0 < len(text) <= _LONGEST_NAME
        and len(text.split()) <= _MOST_WORDS
        and not text.endswith((".", ":"))
        and ". " not in text
    )


def list_some(names: Sequence[str], most: int = 20) -> str:
    shown = ", ".join(name if is_name(name) else "(text)" for name in names[:most])
    return shown + (f" and {len(names) - most:,} more" if len(names) > most else "")
