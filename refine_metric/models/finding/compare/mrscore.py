"""The differences that MRScore's seven criteria are judged on."""

from collections.abc import Iterator, Sequence

import numpy as np

from refine_metric.models.finding.compare.difference import Difference, Term
from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.read.report import Report


def mrscore_terms(
    prediction: Report,
    reference: Report,
    whole: Sequence[Difference],
    impression: Sequence[Difference],
) -> Iterator[Term]:
    criterion_of = reference.schema.terms.criterion_of
    for difference in whole:
        omitted = criterion_of[difference.kind] == "omitted_finding"
        yield Term("completeness" if omitted else "lesion_description", difference)
    own = [*_history(prediction, reference), *_faults(prediction, reference)]
    if reference.section("impression"):
        yield from (Term("impression_consistency", difference) for difference in impression)
        own += _organs(prediction.impression, reference.impression)
    yield from (Term(criterion_of[difference.kind], difference) for difference in own)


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
    said, given = (
        {f.mention.concept.organ: f for f in findings if f.mention.concept.organ and not f.gone}
        for findings in (predicted, reference)
    )
    for organ, finding in said.items():
        if organ not in given:
            yield Difference(
                "organ_added", 1.0, finding, None, _spaced(organ), "", finding.mention.confidence
            )
    for organ, finding in given.items():
        if organ not in said:
            yield Difference(
                "organ_dropped", 1.0, None, finding, "", _spaced(organ), finding.mention.confidence
            )


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _history(prediction: Report, reference: Report) -> Iterator[Difference]:
    given = reference.section("history")
    if not given:
        return
    said = prediction.section("history") or [
        item for item in prediction.sentences if item[1].role == "history"
    ]
    if not said:
        yield Difference("history_dropped", 1.0, None, given[0][0])
        return
    a, b = (
        np.dot([len(s.words) for s, _ in side], np.array([r.topic for _, r in side], dtype=float))
        for side in (said, given)
    )
    distance = 1 - float(np.dot(a, b) / (np.linalg.norm(a) * np.linalg.norm(b)))
    if (amount := distance - reference.schema.constants.same_history) > 0:
        yield Difference("history", amount, said[0][0], given[0][0], confidence=min(distance, 1.0))


def _faults(prediction: Report, reference: Report) -> Iterator[Difference]:
    """Wording that the reference shares is never a fault."""
    seen = {sentence.words for sentence, _ in reference.sentences}
    least = reference.schema.constants.fault_chance
    for sentence, reading in prediction.body:
        if sentence.words not in seen:
            seen.add(sentence.words)
            for kind in ("garbled", "lay"):
                if chance := reading.traits.get(kind):
                    amount = (chance - least) / (1 - least)
                    yield Difference(kind, amount, sentence, None, confidence=chance)
