"""The inline marks of the corpus: ``Small left [effusion|effusion,left,mild].``"""

import re
from collections.abc import Container
from dataclasses import dataclass

from refine_metric.models.finding.attributes import (
    CHOICES,
    FLAGS,
    SENTENCE_FAULTS,
    SENTENCE_KINDS,
)

_MARK = re.compile(r"\[([^\[\]|]+)\|([^\[\]|]+)\]")
_PREFIX = re.compile(r"\{([a-z]+)(?::([a-z0-9_]+))?\} *")
_HALF_MARK = re.compile(r"\|[a-z_]+(,[a-z@]+)*\]|\[[^\]]*\|")
_ATTRIBUTES = {*FLAGS, *(value for values in CHOICES.values() for value in values[1:])}


@dataclass(frozen=True)
class Mark:
    """One finding, and the characters of the plain sentence that name it."""

    start: int
    end: int
    concept: str
    attributes: frozenset[str]

    def choice(self, name: str) -> str:
        """This mark's value for one of ``CHOICES``."""
        values = CHOICES[name]
        return next((value for value in values if value in self.attributes), values[0])


@dataclass(frozen=True)
class MarkedSentence:
    text: str
    marks: tuple[Mark, ...] = ()
    kind: str = "chest"
    fault: str = ""
    topic: str = ""

    @property
    def positives(self) -> tuple[Mark, ...]:
        return tuple(mark for mark in self.marks if "no" not in mark.attributes)


def parse_line(line: str, concepts: Container[str]) -> MarkedSentence:
    """Read one corpus line, or raise a ``ValueError`` that says what is wrong with it."""
    kind, fault, topic = "chest", "", ""
    if prefix := _PREFIX.match(line):
        name, topic = prefix[1], prefix[2] or ""
        if name in SENTENCE_FAULTS:
            fault = name
        elif name in SENTENCE_KINDS:
            kind = name
        else:
            raise ValueError(f"unknown prefix {name!r}")
        line = line[prefix.end() :]

    text, marks, position = "", [], 0
    for found in _MARK.finditer(line):
        text += line[position : found.start()]
        concept, *attributes = (part.strip() for part in found[2].split(","))
        mark = Mark(len(text), len(text) + len(found[1]), concept, frozenset(attributes))
        _check_mark(mark, concepts)
        marks.append(mark)
        text += found[1]
        position = found.end()
    text += line[position:]

    if not text.strip():
        raise ValueError("no text")
    if kind == "chest" and _HALF_MARK.search(text):
        raise ValueError("a mark is not closed, or is nested")
    if marks and kind != "chest":
        raise ValueError(f"a sentence of kind {kind!r} takes no marks")
    return MarkedSentence(text, tuple(marks), kind, fault, topic)


def _check_mark(mark: Mark, concepts: Container[str]) -> None:
    if mark.concept not in concepts:
        raise ValueError(f"unknown concept {mark.concept!r}")
    if unknown := mark.attributes - _ATTRIBUTES:
        raise ValueError(f"unknown attribute {sorted(unknown)[0]!r}")
    for name, values in CHOICES.items():
        if len(mark.attributes.intersection(values)) > 1:
            raise ValueError(f"{mark.concept!r} has more than one {name}")
    if "gone" in mark.attributes and "no" not in mark.attributes:
        raise ValueError("'gone' goes with 'no'")
