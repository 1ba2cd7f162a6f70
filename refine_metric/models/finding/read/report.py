"""A whole report, read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from refine_metric.models.finding.read.context import (
    Read,
    main_regions,
    on_one_side,
    region_votes,
    situate,
)
from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.read.grouping import gather_findings
from refine_metric.models.finding.read.reading import Reading
from refine_metric.models.finding.records import lazy
from refine_metric.models.finding.schema import Concept, Schema
from refine_metric.models.finding.schema.attributes import ROLES
from refine_metric.text.markup import plain_text
from refine_metric.text.sentences import Words

Value = TypeVar("Value")

ELSEWHERE = "elsewhere"  # the trait of a sentence from another kind of medical document
_SCORED = ("findings", "impression")
_LAST_LATIN_LETTER = "\u024f"


def _has_other_script(item: Read) -> bool:
    """A lone Greek letter is a symbol."""
    return not "".join(item[0].words).isascii() and any(
        word[-1] > _LAST_LATIN_LETTER and len(word) > 1 and not word[0].isascii()
        for word in item[0].words
    )


@dataclass(frozen=True)
class Report:
    text: str
    sentences: Sequence[Read]
    schema: Schema
    headings: Mapping[Words, Reading] = field(default_factory=dict)

    def once(self, work: Callable[["Report", Any], Value], given: Any) -> Value:
        """``work(self, given)``, kept with the report: a reference meets many predictions."""
        kept = self._worked_out.get(work)
        if kept is None or kept[0] is not given:
            kept = self._worked_out[work] = given, work(self, given)
        return kept[1]

    @lazy
    def _worked_out(self) -> dict[Callable, tuple[Any, Any]]:
        return {}

    def role_of(self, reading: Reading) -> str:
        """A terse statement can look like anything, so the findings that it names decide."""
        if reading.role == "report" or not reading.mentions:
            return reading.role
        if reading.role in ("aside", "heading", "history"):
            return "report"
        surest = max(m.confidence * m.concept_confidence for m in reading.mentions)
        sure = surest > self.schema.constants.sure_mention
        return "report" if sure and reading.role in ("prose", "reasoning") else reading.role

    @lazy
    def _scored(self) -> list[tuple[Read, str]]:
        """With their roles. A heading hides a finding only if it is that of a history."""
        return [
            (item, "report" if item[1].role == "report" else self.role_of(item[1]))
            for item in self.sentences
            if item[0].section in _SCORED
            or (item[0].section != "history" and self._reports_a_finding(item[1]))
        ]

    def _reports_a_finding(self, reading: Reading) -> bool:
        least = 0 if reading.role == "report" else self.schema.constants.sure_mention
        return any(
            m.asserted and m.confidence * m.concept_confidence > least for m in reading.mentions
        )

    @lazy
    def body(self) -> list[Read]:
        """The sentences that may hold findings, each placed by its context."""
        body = [
            (item[0], item[1].with_mentions(())) if role == "foreign" else item
            for item, role in self._scored
            if role not in ("prose", "reasoning")
        ]
        if not self.schema.concepts.reads_sites:
            return body
        body = situate(body, self.headings, self.regions, self.schema)
        if not self.regions or not self.regions <= set(self.schema.constants.sided_regions):
            return body
        return on_one_side(body, (w for s, _ in self.sentences for w in (*s.heading, *s.words)))

    @lazy
    def findings(self) -> tuple[Finding, ...]:
        for _, reading in self.sentences:
            if reading.stated:
                return gather_findings(self.body, self.schema)
        return ()  # and nothing had to be placed

    def section(self, name: str) -> list[Read]:
        return [item for item in self.sentences if item[0].section == name]

    @lazy
    def impression(self) -> tuple[Finding, ...]:
        """Its findings. A report with no impression is its own."""
        if not self.findings:
            return ()
        stated = [item for item in self.body if item[0].section == "impression"]
        return gather_findings(stated, self.schema) if stated else self.findings

    @lazy
    def unreadable(self) -> list[Read]:
        """The sentences in another language, or with a word in another script."""
        if "unreadable" not in self.schema.terms:
            return []
        return [item for item, role in self._scored if role == "foreign" or _has_other_script(item)]

    @lazy
    def _region_votes(self) -> list[frozenset[str]]:
        distinct = {s.words: r for (s, r), role in self._scored if role in ("report", "heading")}
        return region_votes(distinct.values(), self.schema)

    @lazy
    def regions(self) -> frozenset[str]:
        """The regions of the body that it covers. Empty if it does not say."""
        return main_regions(self._region_votes, self.schema)

    @lazy
    def _word_counts(self) -> tuple[int, int, int]:
        """How many of its words are a report's, another kind of document's, and mere prose."""
        counts = dict.fromkeys(ROLES, 0)
        for (sentence, _), role in self._scored:
            counts[role] += len(sentence.words)
        elsewhere = counts["elsewhere"] + counts["foreign"]
        return counts["report"], elsewhere, counts["prose"] + counts["reasoning"]

    @lazy
    def kind(self) -> str:
        """``report``, ``elsewhere`` for a document of another field or language, or ``none``."""
        report, elsewhere, prose = self._word_counts
        if elsewhere > max(report, prose):
            return "elsewhere"
        if report > self.schema.constants.stray_share * (report + elsewhere + prose):
            return "report"
        return "report" if report and self.findings else "none"

    @lazy
    def out_of_scope(self) -> bool:
        return self._is_strange or self._is_from_elsewhere()

    def _is_from_elsewhere(self) -> bool:
        """Whether it names findings as a report does, but in the way of another field."""
        constants, scored = self.schema.constants, self._scored
        odd = sum(
            [len(s.words) * r.traits[ELSEWHERE] for (s, r), _ in scored if ELSEWHERE in r.traits]
        )
        return odd > 0 and odd > constants.elsewhere_share * (
            constants.elsewhere_words + sum(len(s.words) for (s, _), _ in scored)
        )

    @lazy
    def _is_strange(self) -> bool:
        report, elsewhere, prose = self._word_counts
        # Many sentences of another field could be a report's, but seldom the other way about.
        strange = (
            self.kind != "report"
            or elsewhere > self.schema.constants.stray_share * (elsewhere + report)
            or elsewhere + prose > report
            or (bool(self.regions) and self.regions.isdisjoint(self.schema.scope))
            or any(map(_has_other_script, self.unreadable))
        )
        return strange and bool(plain_text(self.text).strip())

    def is_silent(self, reference: "Report") -> bool:
        """Whether, as a prediction, it says nothing about what the reference describes."""
        if self.kind == "none":
            return True
        if reference._is_strange or not (self.kind == "elsewhere" or self._is_far_from(reference)):
            return False
        return not any(
            self._are_shared(own.mention.concept, other.mention.concept)
            for own in self.findings
            for other in reference.findings
        )

    def _are_shared(self, own: Concept, other: Concept) -> bool:
        """A finding with no site is akin to findings of every organ, so it must be the same one."""
        concepts = self.schema.concepts
        if concepts.reads_sites and not (own.sites and other.sites):
            return own.observation == other.observation
        return bool(concepts.kinship(own, other))

    def _is_far_from(self, reference: "Report") -> bool:
        """Whether they are plainly reports of different parts of the body."""
        if not self.regions.isdisjoint(reference.regions):
            return False
        own, other = self._region_votes, reference._region_votes
        enough = min(len(own), len(other)) >= self.schema.constants.region_sentences
        return enough and frozenset().union(*own).isdisjoint(frozenset().union(*other))
