"""Listing how a prediction's findings differ from its reference's. Equal readings list nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from refine_metric.models.finding.compare.difference import Difference
from refine_metric.models.finding.compare.gaps import change_gap, severity_gap_of
from refine_metric.models.finding.compare.location_gaps import location_gap
from refine_metric.models.finding.compare.matching import Findings, Relation, match
from refine_metric.models.finding.compare.unlinked import unlinked_differences
from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.read.likeness import sides_overlap
from refine_metric.models.finding.read.reading import Mention
from refine_metric.models.finding.schema import Kinship, Schema

_PARTIAL = {
    Kinship.VAGUER: "vaguer",
    Kinship.SIGN: "sign_only",
    Kinship.NEAR: "related",
    Kinship.DIAGNOSIS: "overcalled",
}


@dataclass(slots=True)
class Comparison:
    differences: list[Difference]
    credits: list[tuple[Finding, float]]  # how much of each reference finding was reported
    links: list[tuple[Finding, Finding]]  # a predicted finding, and the reference's that it reports


def compare(predicted: Findings, reference: Findings, schema: Schema) -> Comparison:
    """Each matched pair is compared, and each unmatched finding is counted as false or omitted."""
    if not predicted and not reference:
        return Comparison([], [], [])
    matching = match(predicted, reference, schema)
    differences, parts = unlinked_differences(predicted, reference, matching, schema)
    links = [*matching.links, *parts]
    if not links:
        return Comparison(differences, [], [])
    all_expected, all_predicted = defaultdict(list), defaultdict(list)
    for p, r in links:
        all_expected[p].append(reference[r].mention)
        all_predicted[r].append(predicted[p].mention)
    credits: dict[int, float] = defaultdict(float)
    for p, r in links:
        a, b, relation = predicted[p], reference[r], matching.relations[p, r]
        if a.gone:
            differences += _gone_differences(a, b, schema)
            continue
        differences += _linked_differences(
            a, b, relation, all_predicted[r], all_expected[p], schema
        )
        if b.disputed or not a.disputed:
            whole = schema.constants.partial_credit if relation.kinship in _PARTIAL else 1.0
            credits[r] = max(credits[r], min(a.presence, b.presence) * whole * b.share)
    return Comparison(
        differences,
        [(reference[r], credits[r]) for r in sorted(credits)],
        [(predicted[p], reference[r]) for p, r in links],
    )


def _linked_differences(
    predicted: Finding,
    reference: Finding,
    relation: Relation,
    all_predicted: Sequence[Mention],
    all_expected: Sequence[Mention],
    schema: Schema,
) -> Iterator[Difference]:
    """At most one each in the finding itself, its place, its severity and its change."""
    a, b = predicted.mention, reference.mention
    confidence = min(a.confidence, b.confidence)
    weight = schema.constants.borderline if _is_borderline(a, b, schema) else 1.0
    if shortfall := _shortfall(predicted, reference, relation.kinship, weight, schema):
        labels = a.concept.label, b.concept.label
        yield Difference(*shortfall, predicted, reference, *labels, confidence)
    share = (
        max(predicted.share, reference.share) * min(predicted.presence, reference.presence) ** 0.5
    )
    # A finding that spans several is judged once for each, but is worth one error in all.
    share /= max(len(all_predicted), len(all_expected))
    gaps = (
        (location_gap(a, b, relation.nearness, all_predicted, all_expected, schema), share),
        (severity_gap_of(a, b, schema), share * weight),
        (change_gap(a, b, schema), share),
    )
    for number, (gap, own) in enumerate(gaps):
        if gap is not None and gap.amount > 0:
            values = gap.predicted, gap.expected
            sure = min(a.attribute_confidence[number], b.attribute_confidence[number])
            yield Difference(
                gap.kind, gap.amount * own, predicted, reference, *values, confidence * sure
            )


def _gone_differences(
    predicted: Finding, reference: Finding, schema: Schema
) -> Iterator[Difference]:
    """Of what has resolved, only the side still matters."""
    a, b = predicted.mention, reference.mention
    if schema.constants.gone_place and not sides_overlap(a, b):
        amount, confidence = schema.constants.gone_place, min(a.confidence, b.confidence)
        yield Difference("side", amount, predicted, reference, a.side, b.side, confidence)


def _is_borderline(a: Mention, b: Mention, schema: Schema) -> bool:
    """Whether one is borderline, which is read as a possible trace, and the other no worse."""
    return "trace" in (a.severity, b.severity) and any(
        (one.certainty, one.severity) == ("maybe", "trace")
        and (other.severity in ("", "trace") or schema.attributes.are_near("trace", other.severity))
        for one, other in ((a, b), (b, a))
    )


def _shortfall(
    predicted: Finding, reference: Finding, kinship: Kinship, weight: float, schema: Schema
) -> tuple[str, float] | None:
    """How a linked finding falls short of, or goes beyond, the reference's."""
    doubt = reference.presence - predicted.presence
    hedge = 1 - schema.constants.presence["maybe"]  # the doubt that is one unit of its term
    if predicted.disputed and not reference.disputed:
        return "disputed", reference.share
    if kinship in _PARTIAL:
        return _PARTIAL[kinship], reference.share * reference.presence * (1 + max(doubt, 0))
    if doubt > 0:
        return "hedged", weight * doubt / hedge * reference.share
    if doubt < 0:
        return "firmer", weight * -doubt / hedge * min(predicted.share, reference.share)
    return ("alike", schema.constants.alike * reference.share) if kinship == Kinship.ALIKE else None
