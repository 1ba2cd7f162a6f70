"""A whole report, read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from refine_metric.models.finding.concepts import Hierarchy
from refine_metric.models.finding.findings import Finding, gather_findings
from refine_metric.models.finding.reading import Reading
from refine_metric.text.sentences import Sentence

_SURE = 0.9
_STRAY_SHARE = 0.25  # a smaller share of one kind of text may be a misreading


def _kind_of(reading: Reading) -> str:
    """A terse statement can look like anything, so the findings that it names decide."""
    if reading.kind in ("aside", "history"):
        return "chest" if reading.mentions else reading.kind
    sure = any(m.confidence * m.concept_confidence > _SURE for m in reading.mentions)
    return "chest" if sure and reading.kind == "prose" else reading.kind


def _is_reported(sentence: Sentence, reading: Reading) -> bool:
    """Only a history can hide a finding: a technique or a recommendation may run into others."""
    if sentence.section in ("aside", "advice"):
        return any(mention.certainty != "no" for mention in reading.mentions)
    return sentence.section != "history"


@dataclass(frozen=True)
class Report:
    text: str
    sentences: Sequence[tuple[Sentence, Reading]]
    hierarchy: Hierarchy
    same_meaning: float  # the embedding similarity at which unlisted findings are one

    @cached_property
    def body(self) -> list[tuple[Sentence, Reading]]:
        """The sentences that may hold findings."""
        return [
            (sentence, reading)
            for sentence, reading in self.sentences
            if _is_reported(sentence, reading) and _kind_of(reading) != "prose"
        ]

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return gather_findings(self.body, self.hierarchy, self.same_meaning)

    def section(self, name: str) -> list[tuple[Sentence, Reading]]:
        return [
            (sentence, reading) for sentence, reading in self.sentences if sentence.section == name
        ]

    @cached_property
    def impression(self) -> tuple[Finding, ...]:
        """Its findings. A report with no impression is its own."""
        stated = [item for item in self.body if item[0].section == "impression"]
        return (
            gather_findings(stated, self.hierarchy, self.same_meaning) if stated else self.findings
        )

    @cached_property
    def _words_by_kind(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for sentence, reading in self.sentences:
            if _is_reported(sentence, reading):
                counts[_kind_of(reading)] += len(sentence.words)
        return counts

    @cached_property
    def kind(self) -> str:
        """``chest``, ``imaging`` for a report of something else, or ``none``."""
        chest, imaging, prose = (
            self._words_by_kind[kind] for kind in ("chest", "imaging", "prose")
        )
        if imaging > max(chest, prose):
            return "imaging"
        if chest > _STRAY_SHARE * (chest + imaging + prose):
            return "chest"
        return "chest" if chest and self.findings else "none"

    @cached_property
    def out_of_scope(self) -> bool:
        counts = self._words_by_kind
        # Many sentences about other organs could be about a chest, but seldom the other way about.
        elsewhere = counts["imaging"] > _STRAY_SHARE * (counts["imaging"] + counts["chest"])
        foreign = (
            self.kind != "chest"
            or elsewhere
            or counts["imaging"] + counts["prose"] > counts["chest"]
        )
        return foreign and bool(self.text.strip())

    def is_silent(self, reference: "Report") -> bool:
        """Whether, as a prediction, it says nothing about what the reference describes."""
        if self.kind != "imaging" or reference.out_of_scope:
            return self.kind == "none"
        index, kinship = self.hierarchy.index, self.hierarchy.kinship
        ours, theirs = (
            [index[f.mention.concept.name] for f in r.findings] for r in (self, reference)
        )
        return not kinship[ours][:, theirs].any()
