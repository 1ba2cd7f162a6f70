"""The inline marks of the corpus: ``Small left renal [cyst|cyst,kidney,left,mild].``"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from refine_metric.models.finding.schema import Concept, Schema

_MARK = re.compile(r"\[([^\[\]|]+)\|([^\[\]|]+)\]")
_PREFIX = re.compile(r"\{([a-z]+)(?::([a-z0-9_, ]*))?\} *")
_HALF_MARK = re.compile(r"\|[a-z_]+(,[a-z_@]+)*\]|\[[^\]]*\|")
_WITH_SITES = ("normal", "heading")
_ASIDES = ("advice", "communication", "prior")  # a sentence that has only these reports nothing


@dataclass(frozen=True)
class Mark:
    """One finding, and the characters of the plain sentence that name it."""

    start: int
    end: int
    concepts: tuple[Concept, ...]  # one for each organ that it is in
    attributes: frozenset[str] = frozenset()

    @property
    def concept(self) -> Concept:
        return self.concepts[0]

    @property
    def sites(self) -> frozenset[str]:
        return frozenset().union(*(concept.sites for concept in self.concepts))

    def choice(self, values: Sequence[str]) -> str:
        """Which of an attribute's values it has. The first is the default."""
        return next((value for value in values if value in self.attributes), values[0])


@dataclass(frozen=True)
class MarkedSentence:
    text: str
    marks: tuple[Mark, ...] = ()
    kind: str = "report"
    traits: frozenset[str] = frozenset()
    sites: frozenset[str] = frozenset()  # that it calls normal, or is the heading of
    topic: str = ""
    partial: bool = False  # its descriptors, aspects and normal sites are not marked
    folder: str = ""  # of the corpus

    @property
    def positives(self) -> tuple[Mark, ...]:
        return tuple(mark for mark in self.marks if "no" not in mark.attributes)

    @property
    def sound(self) -> bool:
        """Whether it is a statement of a report, in a radiologist's words and grammar."""
        return self.kind == "report" and self.traits.isdisjoint(("garbled", "lay"))


def parse_line(line: str, schema: Schema) -> MarkedSentence:
    """Read one corpus line, or raise a ``ValueError`` that says what is wrong with it."""
    prefixes: dict[str, str] = {}
    while prefix := _PREFIX.match(line):
        prefixes[prefix[1]] = prefix[2] or ""
        line = line[prefix.end() :]
    attributes = schema.attributes
    if unknown := prefixes.keys() - {*attributes.kinds, *attributes.traits, "normal", "partial"}:
        raise ValueError(f"unknown prefix {min(unknown)!r}")
    sites = frozenset(s for key in _WITH_SITES for s in re.findall(r"\w+", prefixes.get(key, "")))
    if unknown := {site for site in sites if site not in schema.sites}:
        raise ValueError(f"unknown site {min(unknown)!r}")

    text, marks, position = "", [], 0
    for found in _MARK.finditer(line):
        text += line[position : found.start()]
        marks.append(_mark(len(text), len(text) + len(found[1]), found[2], schema))
        text += found[1]
        position = found.end()
    text += line[position:]

    only_aside = not (marks or "normal" in prefixes or prefixes.keys().isdisjoint(_ASIDES))
    kind = next((k for k in prefixes if k in attributes.kinds), "aside" if only_aside else "report")
    if not text.strip():
        raise ValueError("no text")
    if kind == "report" and _HALF_MARK.search(text):
        raise ValueError("a mark is not closed, or is nested")
    if marks and kind != "report":
        raise ValueError(f"a sentence of kind {kind!r} takes no marks")
    traits = frozenset(prefixes).intersection(attributes.traits)
    topic = prefixes.get("history", "")
    return MarkedSentence(text, tuple(marks), kind, traits, sites, topic, "partial" in prefixes)


def _mark(start: int, end: int, labels: str, schema: Schema) -> Mark:
    name, *rest = (part.strip() for part in labels.split(","))
    if name not in schema.concepts:
        raise ValueError(f"unknown observation {name!r}")
    sites = frozenset(label for label in rest if label in schema.sites)
    attributes, choices = frozenset(rest) - sites, schema.attributes.choices
    known = {*schema.attributes.flags, *(v for values in choices.values() for v in values[1:])}
    if unknown := attributes - known:
        raise ValueError(f"unknown attribute or site {min(unknown)!r}")
    for attribute, values in choices.items():
        if len(attributes.intersection(values)) > 1:
            raise ValueError(f"{name!r} has more than one {attribute}")
    if "gone" in attributes and "no" not in attributes:
        raise ValueError("'gone' goes with 'no'")
    named = schema.concepts.concept(name)
    # A site that is given wins over the one that a name stands for.
    concepts = (schema.concepts.concept(named.observation, g) for g in schema.sites.by_organ(sites))
    return Mark(start, end, tuple(dict.fromkeys(concepts)) or (named,), attributes)
