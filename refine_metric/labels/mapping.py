"""Applying a label set's mapping to the findings that a model has read.

Under the schema ``chest-v1``, a mapping has two keys. ``labels`` gives each label its entries. An
entry is a concept, or a mapping with:

- ``concept``: one concept, or ``kinds_of``: a concept and its descendants, less those in ``except``
- ``worded``: only where a word in the finding's clause starts with one of these
- ``severity``: only with one of these severities, where "" is a finding with none stated

``certainties`` says what each of the model's certainties ``is`` for the labels. A finding with one
of the ``definite_if`` phrases in its clause is definite.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from refine_metric.labels.extractor import Labelled
from refine_metric.labels.label_set import CERTAINTIES, LabelSet
from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.finding.concepts import Hierarchy
from refine_metric.models.finding.reading import Mention
from refine_metric.models.finding.report import Report
from refine_metric.models.judgement import Span

_FORMAT_1_SCHEMA = "chest-v1"


def mapping_for(label_set: LabelSet, checkpoint: Checkpoint) -> Mapping[str, Any]:
    """The mapping that ``label_set`` has for the schema of ``checkpoint``."""
    if _FORMAT_1_SCHEMA not in label_set.findings:
        raise ValueError(
            f"The config {label_set.name!r} has no mapping for the findings that the model in "
            f"{checkpoint.folder} reads ({_FORMAT_1_SCHEMA}). Use another model, or an endpoint."
        )
    return label_set.findings[_FORMAT_1_SCHEMA]


@dataclass(frozen=True)
class _Rule:
    label: str
    worded: tuple[str, ...]
    severity: tuple[str, ...]

    def admits(self, mention: Mention, clause: str) -> bool:
        return (not self.severity or mention.severity in self.severity) and (
            not self.worded or any(f" {start}" in clause for start in self.worded)
        )


class ReadingLabeller:
    """From a report that the model has read to its labels.

    Args:
        mapping: what ``mapping_for`` gives.
        hierarchy: the model's concepts.
        least: for each label, the least certain statement that is positive.
        no_finding: the label of a report with no other, if the set has one.
    """

    def __init__(
        self,
        mapping: Mapping[str, Any],
        hierarchy: Hierarchy,
        least: Mapping[str, str],
        no_finding: str | None,
    ) -> None:
        self._certainties, self._no_finding = mapping["certainties"], no_finding
        self._least = {label: CERTAINTIES.index(certainty) for label, certainty in least.items()}
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        for label, entries in mapping["labels"].items():
            for given in entries:
                entry = {"concept": given} if isinstance(given, str) else given
                rule = _Rule(label, *(tuple(entry.get(key, ())) for key in ("worded", "severity")))
                for concept in _concepts(entry, hierarchy):
                    self._rules[concept].append(rule)

    def label(self, report: Report) -> Labelled:
        found = self._surest_sentences(report) if report.kind != "none" else {}
        if self._no_finding and not found and report.kind == "chest":
            return Labelled({self._no_finding: None}, out_of_scope=report.out_of_scope)
        return Labelled(found, out_of_scope=report.out_of_scope)

    def _surest_sentences(self, report: Report) -> dict[str, Span]:
        surest: dict[str, int] = {}
        spans = {}
        for sentence, reading in report.body:
            ends = [0, *(mention.name[1] for mention in reading.mentions)]
            for after, mention in zip(ends, reading.mentions, strict=False):
                if mention.certainty == "no" or mention.change == "gone":
                    continue
                clause = f" {' '.join(sentence.words[slice(*mention.clause)])} "
                lead_in = f" {' '.join(sentence.words[after : mention.name[0]])} "
                certainty = _certainty(self._certainties[mention.certainty], lead_in + clause)
                for rule in self._rules.get(mention.concept.name, ()):
                    to_beat = surest.get(rule.label, self._least[rule.label] - 1)
                    if certainty > to_beat and rule.admits(mention, clause):
                        surest[rule.label] = certainty
                        spans[rule.label] = (sentence.start, sentence.end)
        return spans


def _concepts(entry: Mapping[str, Any], hierarchy: Hierarchy) -> list[str]:
    if "concept" in entry:
        return [entry["concept"]]
    return [
        name
        for name in hierarchy.index
        if entry["kinds_of"] in hierarchy.lineage(name) and name not in entry.get("except", ())
    ]


def _certainty(entry: Mapping[str, Any], clause: str) -> int:
    firm = any(f" {phrase} " in clause for phrase in entry.get("definite_if", ()))
    return CERTAINTIES.index("definite" if firm else entry["is"])
