"""Comparing one pair of read reports on the criteria that were asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from refine_metric.models.finding.compare.difference import Difference, Term
from refine_metric.models.finding.compare.differences import Comparison, compare
from refine_metric.models.finding.compare.mirrored import (
    mirrored_differences,
    one_sided_differences,
)
from refine_metric.models.finding.compare.mrscore import mrscore_terms
from refine_metric.models.finding.read.report import Report
from refine_metric.rubrics import MRSCORE_POINTS


@dataclass(slots=True)
class Analysis:
    """One pair, compared but not yet priced."""

    prediction: Report
    reference: Report
    silent: bool  # the prediction says nothing about what the reference describes
    comparison: Comparison
    terms: list[Term]


def analyse(prediction: Report, reference: Report, criteria: Sequence[str]) -> Analysis:
    schema, silent = reference.schema, prediction.is_silent(reference)
    whole = compare(() if silent else prediction.findings, reference.findings, schema)
    differences, criterion_of = whole.differences, schema.terms.criterion_of
    if whole.links:
        differences = [*differences, *mirrored_differences(prediction, reference, differences)]
        differences += list(one_sided_differences(whole.links, differences, schema))
    if not silent and prediction.unreadable:
        differences = [*differences, *_unreadable(prediction, reference)]
    terms = [Term(name, one) for one in differences if (name := criterion_of[one.kind]) in criteria]
    if not silent and not MRSCORE_POINTS.keys().isdisjoint(criteria):
        impression: list[Difference] = []
        if reference.section("impression"):
            impression = compare(prediction.impression, reference.impression, schema).differences
        points = mrscore_terms(prediction, reference, differences, impression)
        terms += [term for term in points if term.criterion in criteria]
    return Analysis(prediction, reference, silent, whole, terms)


def _unreadable(prediction: Report, reference: Report) -> Iterator[Difference]:
    """Text that cannot be read could say anything, so it is free only if the reference holds it."""
    shared = {sentence.words for sentence, _ in reference.sentences}
    for words, sentence in {s.words: s for s, _ in reversed(prediction.unreadable)}.items():
        if words not in shared:
            yield Difference("unreadable", 1.0, sentence, None)
