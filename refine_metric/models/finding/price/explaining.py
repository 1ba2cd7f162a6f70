"""Putting a difference into words, and pointing at it in the reports."""

from refine_metric.models.finding.compare.difference import Difference
from refine_metric.models.finding.price.describing import CERTAINTIES, span_of
from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.schema import Schema
from refine_metric.models.judgement import Penalty, Span
from refine_metric.text.sentences import Sentence

# The attribute that a criterion's difference is read from, to point at the repeat that gives it.
_EVIDENCE = {
    "wrong_location": ("side", "zones", "tips", "placement", "places", "aspects"),
    "wrong_severity": (
        "severity",
        "millimetres",
        "age",
        "count",
        "grade",
        "percent",
        "descriptors",
    ),
    "false_comparison": ("change",),
    "omitted_comparison": ("change",),
}


def explain(
    criterion: str,
    penalty: float,
    difference: Difference,
    prediction: str,
    reference: str,
    schema: Schema,
) -> Penalty:
    counted_as = schema.terms.criterion_of[difference.kind]
    added = counted_as == "false_finding"
    subject = difference.predicted if added else difference.reference or difference.predicted
    name = subject.mention.concept.label if isinstance(subject, Finding) else ""
    reason = schema.terms.reason_of[difference.kind].format(
        finding=name,
        predicted=difference.predicted_value,
        expected=difference.expected_value,
    )
    evidence = _EVIDENCE.get(counted_as, ())
    return Penalty(
        criterion,
        penalty,
        reason,
        _span(difference.predicted, prediction, evidence),
        _span(difference.reference, reference, evidence),
        name or None,
        *(value or None for value in _values(difference, counted_as)),
    )


def _values(difference: Difference, counted_as: str) -> tuple[str, str]:
    """What each report says. Where the finding itself is the difference, that is its name."""
    if counted_as not in ("false_finding", "omitted_finding"):
        return difference.predicted_value, difference.expected_value

    def value(side: Finding | Sentence | None) -> str:
        if not isinstance(side, Finding):
            return ""
        if difference.kind == "disputed" and side.disputed:
            return "asserted and denied"
        if difference.kind in ("disputed", "hedged", "firmer"):
            return CERTAINTIES[side.mention.certainty]
        return side.mention.concept.label

    return value(difference.predicted), value(difference.reference)


def _span(place: Finding | Sentence | None, text: str, evidence: tuple[str, ...]) -> Span | None:
    if not isinstance(place, Finding):
        return None if place is None else (place.start, place.end)
    return span_of(place, text, evidence)
