"""From a report's mentions to its findings: repeats merged, and denials noted."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, compress
from operator import attrgetter
from typing import Any

from refine_metric.models.finding.read.likeness import (
    aspect_gap,
    descriptor_clashes,
    places_overlap,
    sizes_exclude,
)
from refine_metric.models.finding.read.reading import Grade, Mention, Reading
from refine_metric.models.finding.records import changed
from refine_metric.models.finding.schema import Nearness, Schema
from refine_metric.text.sentences import Sentence

_DETAILS = (
    *("side", "zones", "aspects", "places", "tips", "placement"),
    *("severity", "millimetres", "count", "grade", "percent", "descriptors", "change", "age"),
)
_details_of = attrgetter(*_DETAILS)
_LAST = 1_000_000  # sorts what a mention does not say after anything that it could


@dataclass(slots=True, unsafe_hash=True)  # never assigned to: see records.py
class Finding:
    """One thing that a report asserts, or says has gone."""

    mention: Mention  # holds the attributes of all its repeats
    repeats: tuple[tuple[Sentence, Mention], ...]
    presence: float
    disputed: bool = False  # the report also denies it
    group: int = 0  # an opacity and its differential share one
    share: float = 1.0  # of the one error that its group counts as
    alone: bool = True

    @property
    def gone(self) -> bool:
        return self.mention.certainty == "no"


def merge_mentions(sentences: Sequence[tuple[Sentence, Reading]], schema: Schema) -> list[Finding]:
    """One finding for each thing mentioned, each its own group, whatever the sentences' order."""
    stated = defaultdict(list)
    for sentence, reading in sentences:
        for mention in reading.stated:
            stated[mention.concept.observation].append((sentence, mention))
    findings: list[Finding] = []
    for observation in sorted(stated):
        findings += _merged(stated[observation], len(findings), schema)
    denials = [
        mention
        for _, reading in sentences
        for mention in reading.mentions
        if mention.concept.observation in stated and not mention.asserted
    ]
    if denials:
        findings = [_with_denials(finding, denials, schema) for finding in findings]
    grades = {grade for _, reading in sentences for grade in reading.grades}
    for grade in sorted(grades, reverse=True):
        findings = _with_category(findings, grade, schema)
    return findings


def denies(denial: Mention, mention: Mention, schema: Schema) -> bool:
    """Whether a denial of the same observation speaks of this finding.

    "No large effusion" and "no new nodule" deny only some. One with a place denies only there.
    """
    limited = denial.severity or denial.change or denial.age or denial.descriptors or denial.aspects
    if limited or denial.concept.unlisted or denial.concept.organ != mention.concept.organ:
        return False
    holds, sites = schema.sites.holds, denial.concept.sites
    return (
        all(any(holds(outer, site) for outer in sites) for site in mention.concept.sites)
        and denial.side in ("", "both", mention.side)
        and (not denial.zones or not denial.zones.isdisjoint(mention.zones))
        and (not denial.places or denial.places == mention.places)
    )


def filled(mention: Mention, other: Mention) -> Mention:
    """``mention``, with what it leaves unsaid taken from ``other``."""
    missing = other is not mention and _unsaid(mention, other)
    return changed(mention, **missing) if missing else mention


def _unsaid(mention: Mention, other: Mention) -> dict[str, Any]:
    given = compress(_DETAILS, _details_of(other))
    return {name: getattr(other, name) for name in given if not getattr(mention, name)}


def _merged(
    stated: Sequence[tuple[Sentence, Mention]], first: int, schema: Schema
) -> list[Finding]:
    """One observation's findings, from the number ``first``. What is there repeats nothing gone."""
    if len(stated) == 1:
        mention = stated[0][1]
        return [
            Finding(
                mention, (stated[0],), schema.constants.presence[mention.certainty], False, first
            )
        ]
    merged: dict[bool, list[Finding]] = defaultdict(list)
    for sentence, mention in sorted(stated, key=lambda item: _most_specific_first(item, schema)):
        there = mention.asserted
        merged[there] = _with_mention(merged[there], sentence, mention, schema)
    findings = enumerate(chain.from_iterable(merged.values()), first)
    return [Finding(f.mention, f.repeats, f.presence, False, number) for number, f in findings]


def _with_denials(finding: Finding, denials: Sequence[Mention], schema: Schema) -> Finding:
    mention = finding.mention
    for denial in denials if mention.asserted else ():
        same = denial.concept.observation == mention.concept.observation
        if same and denies(denial, mention, schema):
            return changed(finding, disputed=True)
    return finding


def _most_specific_first(item: tuple[Sentence, Mention], schema: Schema) -> tuple:
    sentence, mention = item
    sites = mention.concept.sites
    return (
        min(map(schema.sites.extent, sites)) if sites else _LAST,
        -len(sites),
        schema.attributes.choices["side"].index(mention.side) or _LAST,
        len(mention.places) or _LAST,
        len(mention.zones) or _LAST,
        not mention.severity,
        sentence.words,
        mention.name,
        sorted(sites),
    )


def _with_mention(
    alike: list[Finding], sentence: Sentence, mention: Mention, schema: Schema
) -> list[Finding]:
    presence = schema.constants.presence
    for number, finding in enumerate(alike):
        if _is_repeat(finding.mention, mention, schema):
            # "Both sides" repeats a left and a right finding, but widens a lone one.
            lone = (
                len(alike) == 1
                or sum(_share_a_site(f.mention, mention, schema) for f in alike) == 1
            )
            known = _repeated(finding.mention, mention, lone, schema)
            repeats = (*finding.repeats, (sentence, mention))
            repeated = Finding(known, repeats, presence[known.certainty])
            return [*alike[:number], repeated, *alike[number + 1 :]]
    return [*alike, Finding(mention, ((sentence, mention),), presence[mention.certainty])]


def _repeated(first: Mention, repeat: Mention, lone: bool, schema: Schema) -> Mention:
    """What the two say together."""
    presence, values = schema.constants.presence, _unsaid(first, repeat)
    if lone and repeat.side == "both":
        values["side"] = "both"
    for name in ("tips", "descriptors", "zones", "places") if lone else ("tips", "descriptors"):
        if more := getattr(repeat, name):
            values[name] = getattr(first, name) | more
    if presence[repeat.certainty] > presence[first.certainty]:
        values["certainty"] = repeat.certainty
    if repeat.confidence > first.confidence:
        values["confidence"] = repeat.confidence
    return changed(first, **values) if values else first


def _share_a_site(a: Mention, b: Mention, schema: Schema) -> bool:
    return schema.sites.nearness(a.concept.sites, b.concept.sites) >= Nearness.NEIGHBOUR


def _is_repeat(a: Mention, b: Mention, schema: Schema) -> bool:
    return (
        places_overlap(a, b)
        and _share_a_site(a, b, schema)
        and not sizes_exclude(a, b, schema)
        and {a.age, b.age} != {"acute", "old"}
        and {a.change, b.change} != {"worse", "better"}
        and aspect_gap(a, b, schema) < 1
        and all(schema.attributes.are_near(*c[1:]) for c in descriptor_clashes(a, b, schema))
        and (not a.concept.unlisted or a.likeness(b) >= schema.constants.same_meaning)
    )


def _with_category(findings: list[Finding], grade: Grade, schema: Schema) -> list[Finding]:
    """A category in a sentence of its own belongs to the gravest ungraded finding at its site."""
    site = (schema.attributes.scales[grade[0]],)
    there = [
        finding
        for finding in findings
        if not finding.gone and schema.sites.nearness(finding.mention.concept.sites, site)
    ]
    ungraded = [finding for finding in there if finding.mention.grade is None]
    if not ungraded or any(finding.mention.grade == grade for finding in there):
        return findings
    gravest = max(ungraded, key=lambda f: (f.mention.concept.significance, f.mention.millimetres))
    graded = changed(gravest, mention=changed(gravest.mention, grade=grade))
    return [graded if finding is gravest else finding for finding in findings]
