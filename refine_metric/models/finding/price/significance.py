"""How much a finding matters to care, for the clinical scale."""

from refine_metric.models.finding.compare.difference import Difference
from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.schema import Schema


def significance(finding: Finding, schema: Schema) -> float:
    """About 1 for an actionable finding. A misplaced device weighs as the harm that it can do."""
    mention, constants = finding.mention, schema.constants
    if mention.placement == "bad":
        return constants.level_weights[mention.concept.misplaced - 1]
    weight = constants.level_weights[mention.concept.significance - 1]
    weight *= constants.severity_weights.get(mention.severity, 1.0)
    return weight * constants.old_weight if mention.age == "old" or finding.gone else weight


def significance_of(difference: Difference, reference: Report) -> float:
    """An added or omitted finding weighs as itself; a mistaken one as the graver reading."""
    kind, schema, weights = difference.kind, reference.schema, []
    if isinstance(difference.predicted, Finding) and not kind.startswith("omitted"):
        weights.append(significance(difference.predicted, schema))
    if isinstance(difference.reference, Finding) and not kind.startswith("added"):
        weights.append(significance(difference.reference, schema))
    if kind.startswith("added") and not reference.findings:
        return schema.constants.false_alarm * max(weights)
    # Text that cannot be read could be anything, so it weighs as an actionable finding.
    return max(weights) if weights else 1.0
