"""Putting a difference into words, and pointing at it in the reports."""

from refine_metric.models.finding.findings import Finding
from refine_metric.models.finding.terms import CRITERION_OF, REASON_OF, Difference
from refine_metric.models.judgement import Penalty, Span
from refine_metric.text.sentences import Sentence

# The attribute that a criterion's difference is read from, to point at the repeat that gives it.
_EVIDENCE = {
    "wrong_location": ("side", "zones", "tips", "placement"),
    "wrong_severity": ("severity", "millimetres", "age"),
    "false_comparison": ("change",),
    "omitted_comparison": ("change",),
}


def explain(
    criterion: str, penalty: float, difference: Difference, prediction: str, reference: str
) -> Penalty:
    added = CRITERION_OF[difference.kind] == "false_finding"
    subject = difference.predicted if added else difference.reference or difference.predicted
    reason = REASON_OF[difference.kind].format(
        finding=subject.mention.concept.label if isinstance(subject, Finding) else "",
        ours=difference.ours,
        theirs=difference.theirs,
    )
    evidence = _EVIDENCE.get(CRITERION_OF[difference.kind], ())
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
