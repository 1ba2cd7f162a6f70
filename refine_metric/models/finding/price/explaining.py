"""Putting a difference into words, and pointing at it in the reports."""

from refine_metric.models.finding.compare.difference import Difference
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
    reason = schema.terms.reason_of[difference.kind].format(
        finding=subject.mention.concept.label if isinstance(subject, Finding) else "",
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
    )


def _span(place: Finding | Sentence | None, text: str, evidence: tuple[str, ...]) -> Span | None:
    if not isinstance(place, Finding):
        return None if place is None else (place.start, place.end)
    sentence, mention = min(
        place.repeats,
        key=lambda repeat: (
            -sum(bool(getattr(repeat[1], name)) for name in evidence),
            repeat[0].start,
        ),
    )
    return sentence.span_of(text, *mention.clause)
