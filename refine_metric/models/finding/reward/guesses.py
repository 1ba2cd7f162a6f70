"""Making a guess risk as much as it can earn.

Under ``clinical``, a false "old trace scarring" costs little, since it weighs as itself. Where it
happens to match, it earns the weight of the reference's finding, which may be far more.
"""

from refine_metric.models.finding.compare.analysis import Analysis
from refine_metric.models.finding.compare.difference import Term
from refine_metric.models.finding.price.significance import significance
from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.records import changed
from refine_metric.models.finding.schema import Schema


def with_even_stakes(analysis: Analysis) -> Analysis:
    """The same pair, in which a false finding costs its stake and a true one earns no more."""
    schema, comparison = analysis.reference.schema, analysis.comparison
    stakes: dict[int, float] = {}
    for predicted, reference in comparison.links:
        stakes[id(reference)] = max(stakes.get(id(reference), 0.0), _stake(predicted, schema))
    credits = [
        (finding, credit * min(stakes[id(finding)] / _plain(finding, schema), 1.0))
        for finding, credit in comparison.credits
    ]
    terms = [_undiscounted(term, schema) for term in analysis.terms]
    return changed(analysis, comparison=changed(comparison, credits=credits), terms=terms)


def _plain(finding: Finding, schema: Schema) -> float:
    """Its significance with no degree and no age."""
    if not finding.mention.severity and not finding.mention.age:
        return significance(finding, schema)
    bare = changed(finding.mention, severity="", age="")
    return significance(changed(finding, mention=bare), schema)


def _stake(finding: Finding, schema: Schema) -> float:
    return max(_plain(finding, schema), significance(finding, schema))


def _undiscounted(term: Term, schema: Schema) -> Term:
    difference, finding = term.difference, term.difference.predicted
    if not (difference.kind.startswith("added") and isinstance(finding, Finding)):
        return term
    factor = _stake(finding, schema) / significance(finding, schema)
    return Term(term.criterion, changed(difference, amount=difference.amount * factor))
