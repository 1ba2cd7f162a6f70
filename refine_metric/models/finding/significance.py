"""How much a finding matters to care, for the clinical scale."""

from refine_metric.models.finding.findings import Finding
from refine_metric.models.finding.terms import Difference

_BY_LEVEL = {1: 0.3, 2: 0.6, 3: 1.0, 4: 1.5}
_BY_SEVERITY = {"trace": 0.7, "mild": 0.85, "severe": 1.3}
_OLD = 0.6


def significance(finding: Finding) -> float:
    mention = finding.mention
    if mention.placement == "bad":
        return _BY_LEVEL[4]
    weight = _BY_LEVEL[mention.concept.significance] * _BY_SEVERITY.get(mention.severity, 1.0)
    return weight * _OLD if mention.age == "old" or finding.gone else weight


def significance_of(difference: Difference) -> float:
    """An added or omitted finding weighs as itself; a mistaken one as the graver reading."""
    if difference.kind.startswith("added"):
        sides = [difference.predicted]
    elif difference.kind.startswith("omitted"):
        sides = [difference.reference]
    else:
        sides = [difference.predicted, difference.reference]
    return max(significance(side) for side in sides if isinstance(side, Finding))
