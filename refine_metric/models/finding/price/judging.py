"""From the costs of one pair's differences to its rewards and penalties."""

from collections.abc import Sequence

from refine_metric.models.finding.compare.analysis import Analysis
from refine_metric.models.finding.compare.mrscore import judgeable_criteria
from refine_metric.models.finding.price.describing import describe
from refine_metric.models.finding.price.explaining import explain as explain_difference
from refine_metric.models.finding.price.reward import points_lost
from refine_metric.models.finding.price.significance import significance, significance_of
from refine_metric.models.judgement import Judgement, Penalty
from refine_metric.rubrics import MRSCORE_POINTS


def judgement_of(
    analysis: Analysis,
    costs: Sequence[float],
    criteria: Sequence[str],
    clinical: bool,
    explain: bool,
) -> Judgement:
    """Sum the costs by criterion.

    Args:
        analysis: The compared pair.
        costs: The reward head's cost for each of its terms.
        criteria: Those to give a reward for.
        clinical: Whether to weigh each cost by its significance, and credit what was matched.
        explain: Whether to word each penalty, and describe the linked findings.
    """
    prediction, reference, terms = analysis.prediction, analysis.reference, analysis.terms
    schema, matched = reference.schema, 0.0
    if clinical:
        weights = (significance_of(term.difference, reference) for term in terms)
        costs = [cost * weight for cost, weight in zip(costs, weights, strict=True)]
        credits = (significance(f, schema) * credit for f, credit in analysis.comparison.credits)
        matched = 0.0 if analysis.silent else schema.constants.report_credit + sum(credits)
    sums: dict[str, float] = {}
    for (name, _), cost in zip(terms, costs, strict=True):
        sums[name] = sums.get(name, 0.0) + cost
    lost = {
        name: points_lost(MRSCORE_POINTS[name], total) if name in MRSCORE_POINTS else total
        for name, total in sums.items()
    }
    penalties, links = [], []
    if explain:
        texts = prediction.text, reference.text
        penalties = [
            explain_difference(name, cost * lost[name] / sums[name], difference, *texts, schema)
            for (name, difference), cost in zip(terms, costs, strict=True)
            if cost
        ]
        links = [
            (describe(predicted, prediction), describe(expected, reference))
            for predicted, expected in analysis.comparison.links
        ]
    for name in ("omitted_finding", *judgeable_criteria(reference)) if analysis.silent else ():
        penalty = MRSCORE_POINTS.get(name, 1.0)
        lost[name] = lost.get(name, 0.0) + penalty
        reason = f"The prediction is empty, or is not a {schema.subject}."
        penalties += [Penalty(name, penalty, reason, None, (0, len(reference.text)))] * explain
    rewards = {name: MRSCORE_POINTS.get(name, 0.0) - lost.get(name, 0.0) for name in criteria}
    flags = ("out_of_scope",) if prediction.out_of_scope or reference.out_of_scope else ()
    return Judgement(rewards, matched, flags, tuple(penalties), tuple(links))
