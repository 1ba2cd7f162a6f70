"""The differences that MRScore's seven criteria are judged on."""

from collections.abc import Iterator, Sequence

import numpy as np

from refine_metric.models.finding.findings import Finding
from refine_metric.models.finding.report import Report
from refine_metric.models.finding.terms import CRITERION_OF, Difference, Term

_FAULT = 0.5
_SAME_HISTORY = 0.05  # a cosine distance that rounding and word order stay within


def mrscore_terms(
    prediction: Report,
    reference: Report,
    whole: Sequence[Difference],
    impression: Sequence[Difference],
) -> Iterator[Term]:
    for difference in whole:
        omitted = CRITERION_OF[difference.kind] == "omitted_finding"
        yield Term("completeness" if omitted else "lesion_description", difference)
    own = [*_history(prediction, reference), *_faults(prediction, reference)]
    if reference.section("impression"):
        yield from (Term("impression_consistency", difference) for difference in impression)
        own += _organs(prediction.impression, reference.impression)
    yield from (Term(CRITERION_OF[difference.kind], difference) for difference in own)


def judgeable_criteria(reference: Report) -> list[str]:
    """Those that the reference gives a basis for."""
    criteria = ["completeness", "grammar", "terminology"]
    if reference.findings:
        criteria.append("lesion_description")
    if reference.section("impression"):
        criteria += ["impression_consistency", "impression_organs"]
    if reference.section("history"):
        criteria.append("clinical_history")
    return criteria


def _organs(predicted: Sequence[Finding], reference: Sequence[Finding]) -> Iterator[Difference]:
    ours, theirs = (
        {finding.mention.concept.organ: finding for finding in findings if not finding.gone}
        for findings in (predicted, reference)
    )
    for organ, finding in ours.items():
        if organ not in theirs:
            yield Difference(
                "organ_added", 1.0, finding, None, organ, "", finding.mention.confidence
            )
    for organ, finding in theirs.items():
        if organ not in ours:
            yield Difference(
                "organ_dropped", 1.0, None, finding, "", organ, finding.mention.confidence
            )


def _history(prediction: Report, reference: Report) -> Iterator[Difference]:
    theirs = reference.section("history")
    if not theirs:
        return
    ours = prediction.section("history") or [
        item for item in prediction.sentences if item[1].kind == "history"
    ]
    if not ours:
        yield Difference("history_dropped", 1.0, None, theirs[0][0])
        return
    a, b = (
        np.dot([len(s.words) for s, _ in side], np.array([r.topic for _, r in side], dtype=float))
        for side in (ours, theirs)
    )
    distance = 1 - float(np.dot(a, b) / (np.linalg.norm(a) * np.linalg.norm(b)))
    if distance > _SAME_HISTORY:
        amount = distance - _SAME_HISTORY
        yield Difference("history", amount, ours[0][0], theirs[0][0], confidence=min(distance, 1.0))


def _faults(prediction: Report, reference: Report) -> Iterator[Difference]:
    """Wording that the reference shares is never a fault."""
    seen = {sentence.words for sentence, _ in reference.sentences}
    for sentence, reading in prediction.body:
        if sentence.words not in seen:
            seen.add(sentence.words)
            for kind, chance in (("garbled", reading.garbled), ("lay", reading.lay)):
                if chance > _FAULT:
                    yield Difference(
                        kind, (chance - _FAULT) / (1 - _FAULT), sentence, None, confidence=chance
                    )
