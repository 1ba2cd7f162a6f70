"""Applying a label set's mapping to the findings that a model has read.

A label set has a mapping for each schema, by the schema's name. ``labels`` gives each label its
entries. An entry is an observation or a named finding, or a mapping with:

- ``concept``: one of those, or ``kinds_of``: one and its descendants, less those in ``except``
- ``at``: only at these sites; by default those of the mapping's own ``at``, or else anywhere
- ``having``: only with one of these descriptors, such as ``calcified``
- ``worded``: only where a word in the finding's clause starts with one of these
- ``unless_worded``: not where a word in the finding's own name starts with one of these
- ``severity``: only with one of these severities, where "" is a finding with none stated

``certainties`` says what each of the model's certainties ``is`` for the labels. A finding with one
of the ``definite_if`` phrases in its clause is definite.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from refine_metric.labels.extractor import Labelled
from refine_metric.labels.label_set import CERTAINTIES, LabelSet
from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.finding.read.reading import Mention
from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.schema import Concept, Schema
from refine_metric.models.finding.settings import schema_name
from refine_metric.models.judgement import Span


def mapping_for(label_set: LabelSet, checkpoint: Checkpoint) -> Mapping[str, Any]:
    """The mapping that ``label_set`` has for the schema of ``checkpoint``."""
    if checkpoint.config.architecture != "finding":
        raise ValueError(
            "A 'pair' model reads no findings, so it cannot label reports for "
            f"{label_set.name!r}. Leave out model, or name an endpoint."
        )
    if (name := schema_name(checkpoint)) not in label_set.findings:
        raise ValueError(
            f"The config {label_set.name!r} has no mapping for the findings that the model in "
            f"{checkpoint.folder} reads ({name}). Use another model, or an endpoint."
        )
    return label_set.findings[name]


@dataclass(frozen=True)
class _Rule:
    label: str
    concept: str = ""
    kinds_of: str = ""
    exceptions: Sequence[str] = ()
    at: Sequence[str] = ()
    having: Sequence[str] = ()
    worded: Sequence[str] = ()
    unless_worded: Sequence[str] = ()
    severity: Sequence[str] = ()

    def covers(self, concept: Concept, schema: Schema) -> bool:
        names = (concept.name, concept.observation)
        if self.concept:
            return self.concept in names
        excepted = any(name in self.exceptions for name in names)
        return self.kinds_of in schema.concepts.lineage(concept.name) and not excepted

    def admits(self, mention: Mention, name: str, clause: str, report: Report) -> bool:
        return (
            (not self.severity or mention.severity in self.severity)
            and (not self.having or not mention.descriptors.isdisjoint(self.having))
            and (not self.worded or any(f" {start}" in clause for start in self.worded))
            and not any(f" {start}" in name for start in self.unless_worded)
            and (not self.at or any(_is_at(mention, site, report) for site in self.at))
        )


def _is_at(mention: Mention, outer: str, report: Report) -> bool:
    """A finding with no site, or a wide one such as a bone, is where its report is."""
    sites, own = report.schema.sites, mention.concept.sites
    if any(sites.holds(outer, site) for site in own):
        return True
    could_be = not own or any(sites.overlap(outer, site) for site in own)
    return could_be and (not report.regions or not report.regions.isdisjoint(sites.regions(outer)))


class ReadingLabeller:
    """From a report that the model has read to its labels.

    Args:
        mapping: what ``mapping_for`` gives.
        schema: the model's schema.
        least: for each label, the least certain statement that is positive.
        no_finding: the label of a report with no other, if the set has one.
    """

    def __init__(
        self,
        mapping: Mapping[str, Any],
        schema: Schema,
        least: Mapping[str, str],
        no_finding: str | None,
    ) -> None:
        self._certainties, self._no_finding = mapping["certainties"], no_finding
        self._least = {label: CERTAINTIES.index(certainty) for label, certainty in least.items()}
        self._schema, self._rules = schema, []
        for label, entries in mapping["labels"].items():
            for given in entries:
                entry = {"concept": given} if isinstance(given, str) else dict(given)
                entry = {
                    "at": mapping.get("at", ()),
                    "exceptions": entry.pop("except", ()),
                    **entry,
                }
                self._rules.append(_Rule(label, **entry))
        self._covering: dict[str, list[_Rule]] = {}

    def label(self, report: Report) -> Labelled:
        found = self._surest_sentences(report) if report.kind != "none" else {}
        if self._no_finding and not found and report.kind == "report":
            return Labelled({self._no_finding: None}, out_of_scope=report.out_of_scope)
        return Labelled(found, out_of_scope=report.out_of_scope)

    def _surest_sentences(self, report: Report) -> dict[str, Span]:
        surest: dict[str, int] = {}
        spans = {}
        for sentence, reading in report.body:
            if not reading.stated:
                continue
            ends = [0, *(mention.name[1] for mention in reading.mentions)]
            for after, mention in zip(ends, reading.mentions, strict=False):
                if mention.certainty == "no" or mention.change == "gone":
                    continue
                if not (rules := self._rules_for(mention.concept)):
                    continue
                clause = f" {' '.join(sentence.words[slice(*mention.clause)])} "
                lead_in = f" {' '.join(sentence.words[after : mention.name[0]])} "
                certainty = _certainty(self._certainties[mention.certainty], lead_in + clause)
                name = f" {' '.join(sentence.words[slice(*mention.name)])}"
                for rule in rules:
                    to_beat = surest.get(rule.label, self._least[rule.label] - 1)
                    if certainty > to_beat and rule.admits(mention, name, clause, report):
                        surest[rule.label] = certainty
                        spans[rule.label] = (sentence.start, sentence.end)
        return spans

    def _rules_for(self, concept: Concept) -> list[_Rule]:
        if (rules := self._covering.get(concept.name)) is None:
            rules = [rule for rule in self._rules if rule.covers(concept, self._schema)]
            self._covering[concept.name] = rules
        return rules


def _certainty(entry: Mapping[str, Any], clause: str) -> int:
    firm = any(f" {phrase} " in clause for phrase in entry.get("definite_if", ()))
    return CERTAINTIES.index("definite" if firm else entry["is"])
