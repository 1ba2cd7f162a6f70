"""The bundled extractor: the finding model's readings as labels. It is not the paper's."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from refine_metric.llm import request_key
from refine_metric.models.finding.concepts import Hierarchy
from refine_metric.models.finding.reading import Mention
from refine_metric.models.finding.report import Report
from refine_metric.models.judgement import Span
from refine_metric.ran.extractor import Labelled
from refine_metric.ran.labels import (
    CERTAINTIES,
    LABELS,
    NO_FINDING,
    PAPER_COUNTS,
    least_certainties,
    policy_name,
    read_data,
)

if TYPE_CHECKING:
    from refine_metric.models.finding.model import FindingModel
    from refine_metric.scorer import Scorer

_MAPPING = read_data("concepts.yaml")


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
    """From a report that the model has read to its labels."""

    def __init__(self, hierarchy: Hierarchy, least: Mapping[str, str]) -> None:
        self._least = {label: CERTAINTIES.index(certainty) for label, certainty in least.items()}
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        for label, entries in _MAPPING["labels"].items():
            for given in entries:
                entry = {"concept": given} if isinstance(given, str) else given
                rule = _Rule(label, *(tuple(entry.get(key, ())) for key in ("worded", "severity")))
                for concept in _concepts(entry, hierarchy):
                    self._rules[concept].append(rule)

    def label(self, report: Report) -> Labelled:
        found = self._surest_sentences(report) if report.kind != "none" else {}
        if not found and report.kind == "chest":
            return Labelled({NO_FINDING: None}, out_of_scope=report.out_of_scope)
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
                certainty = _certainty(mention, lead_in + clause)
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


def _certainty(mention: Mention, clause: str) -> int:
    entry = _MAPPING["certainties"][mention.certainty]
    firm = any(f" {phrase} " in clause for phrase in entry.get("definite_if", ()))
    return CERTAINTIES.index("definite" if firm else entry["is"])


class BundledExtractor:
    names = LABELS

    def __init__(self, scorer: "Scorer") -> None:
        self._scorer = scorer
        self._least = least_certainties(scorer.options.uncertain, PAPER_COUNTS)

    @cached_property
    def signature(self) -> str:
        return (
            f"extractor:bundled-not-the-papers|model:{self._scorer.checkpoint.fingerprint}"
            f"|mapping:{request_key(_MAPPING, PAPER_COUNTS)[:8]}"
            f"|precision:{self._scorer.options.precision}"
            f"|uncertain:{policy_name(self._least, PAPER_COUNTS)}"
        )

    def extract(self, texts: Iterable[str], sentences: bool = False) -> dict[str, Labelled]:
        """The supporting sentences cost nothing here, so they are always given."""
        reports = self._model.read(texts)
        return {text: self._labeller.label(report) for text, report in reports.items()}

    @cached_property
    def _model(self) -> "FindingModel":
        if self._scorer.checkpoint.config.architecture != "finding":
            raise ValueError(
                "A 'pair' model reads no findings, so it cannot label reports for 'ran'. Leave out "
                "model, or name an endpoint."
            )
        return cast("FindingModel", self._scorer.model)

    @cached_property
    def _labeller(self) -> ReadingLabeller:
        return ReadingLabeller(self._model.hierarchy, self._least)
