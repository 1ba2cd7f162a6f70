"""From what the reader found in a report to the findings that callers get."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.read.reading import Mention
from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.schema import Schema
from refine_metric.models.finding.schema.subsites import SUBSITE
from refine_metric.models.judgement import Span
from refine_metric.models.reported_finding import ReportedFinding

CERTAINTIES = {"present": "present", "likely": "likely", "maybe": "possible", "no": "absent"}
_DETAILS = ("side", "zones", "places", "tips", "severity", "millimetres", "count", "change")


def reported_findings(report: Report) -> list[ReportedFinding]:
    """What ``report`` asserts and denies, in its own order. A repeat is given once."""
    denials: dict[ReportedFinding, ReportedFinding] = {}
    for sentence, reading in report.body:
        for mention in reading.mentions:
            if not mention.asserted and mention.change != "gone":
                denial = _describe(mention, sentence.span_of(report.text, *mention.clause), report)
                denials.setdefault(replace(denial, span=(0, 0)), denial)
    stated = (describe(finding, report) for finding in report.findings)
    return sorted([*stated, *denials.values()], key=lambda finding: finding.span)


def describe(finding: Finding, report: Report) -> ReportedFinding:
    """One of the findings of ``report``, which points at the repeat that says most."""
    return _describe(finding.mention, span_of(finding, report.text, _DETAILS), report)


def span_of(finding: Finding, text: str, evidence: Sequence[str]) -> Span:
    """The clause of the first repeat that gives most of the attributes named in ``evidence``."""
    sentence, mention = finding.repeats[0]
    if len(finding.repeats) > 1:
        sentence, mention = min(
            finding.repeats,
            key=lambda repeat: (
                -sum(bool(getattr(repeat[1], name)) for name in evidence),
                repeat[0].start,
            ),
        )
    return sentence.span_of(text, *mention.clause)


def regions_of(report: Report) -> list[str]:
    """The plain names of the regions that it covers. A model of one region takes that one."""
    schema = report.schema
    if len(schema.scope) == 1 and not schema.concepts.reads_sites and not report.out_of_scope:
        return _labels(schema.scope, schema)
    return _labels(report.regions, schema)


def _describe(mention: Mention, span: Span, report: Report) -> ReportedFinding:
    concept, schema = mention.concept, report.schema
    say, sites = schema.attributes.say, schema.sites
    regions = {sites.lineage(site)[-1] for site in concept.sites if sites.regions(site)}
    places = (
        name if kind == SUBSITE else f"{kind} {name}" for kind, name in sorted(mention.places)
    )
    where = (*sorted(mention.zones), *sorted(mention.aspects), *sorted(mention.tips))
    return ReportedFinding(
        concept=concept.name,
        name=concept.label,
        certainty=CERTAINTIES[mention.certainty],
        side=say(mention.side) or None,
        site=" and ".join(_labels(concept.sites, schema)) or None,
        region=", ".join(_labels(regions, schema) or regions_of(report)) or None,
        location=", ".join([*map(say, where), *places]) or None,
        placement=say(mention.placement) or None,
        severity=say(mention.severity) or None,
        size_mm=float(mention.millimetres) or None,
        count=mention.count or None,
        percent=float(mention.percent) or None,
        grade=f"{mention.grade[0]} {mention.grade[1]:g}" if mention.grade else None,
        character=", ".join(map(say, sorted(mention.descriptors))) or None,
        age=say(mention.age) or None,
        change=say(mention.change) or None,
        significance=concept.misplaced if mention.placement == "bad" else concept.significance,
        span=span,
    )


def _labels(sites: Iterable[str], schema: Schema) -> list[str]:
    return sorted(map(schema.sites.label, sites))
