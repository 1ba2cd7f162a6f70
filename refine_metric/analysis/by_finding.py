"""Where a system fails: how often each finding is found, invented, misplaced or misgraded."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from refine_metric.analysis.intervals import Estimate, unit_of_rows
from refine_metric.analysis.ranking import Sample
from refine_metric.models.finding.compare.analysis import analyse
from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.schema import Schema
from refine_metric.rubrics import ERROR_CRITERIA

RATES = ("precision", "recall", "wrong_location", "wrong_severity")

# Kinds of difference that cost a little, although the right finding is reported.
_STILL_RIGHT = ("hedged", "firmer", "alike")


class Outcome(NamedTuple):
    """What became of one finding of a prediction or of a reference. Each count is 0 or 1."""

    name: str
    support: int = 0  # it is the reference's
    found: int = 0
    matched: int = 0  # it is linked to one of the prediction's, so their details were compared
    wrong_location: int = 0
    wrong_severity: int = 0
    predicted: int = 0  # it is the prediction's
    right: int = 0


@dataclass(frozen=True)
class FindingRow:
    finding: str
    support: int
    predicted: int
    matched: int
    rates: dict[str, Estimate]  # those in RATES

    def to_dict(self) -> dict[str, Any]:
        return {
            "finding": self.finding,
            "support": self.support,
            "predicted": self.predicted,
            "matched": self.matched,
            **{name: rate.value for name, rate in self.rates.items()},
            **{f"{name}_interval": rate.interval for name, rate in self.rates.items()},
        }


def outcomes_of(prediction: Report, references: Sequence[Report]) -> list[Outcome]:
    """Of the findings of ``prediction``, and of the one of ``references`` that is nearest to it."""
    if not references:
        return []
    analysis = min(
        (analyse(prediction, reference, ERROR_CRITERIA) for reference in references),
        key=lambda one: sum(term.difference.amount for term in one.terms),
    )
    charged = defaultdict(set)  # by criterion, the findings at fault. Two may be equal, hence ids
    for criterion, difference in analysis.terms:
        if difference.kind in _STILL_RIGHT:
            continue
        if criterion != "false_finding":
            charged[criterion].add(id(difference.reference))
        if criterion == "false_finding" or difference.kind == "related":  # one in place of another
            charged["false_finding"].add(id(difference.predicted))
    linked, schema = {id(finding) for _, finding in analysis.comparison.links}, prediction.schema
    expected = [
        Outcome(
            _name(finding, schema),
            support=1,
            found=id(finding) not in charged["omitted_finding"],
            matched=id(finding) in linked,
            wrong_location=id(finding) in charged["wrong_location"],
            wrong_severity=id(finding) in charged["wrong_severity"],
        )
        for finding in analysis.reference.findings
        if not finding.gone
    ]
    predicted = [
        Outcome(
            _name(finding, schema), predicted=1, right=id(finding) not in charged["false_finding"]
        )
        for finding in (() if analysis.silent else prediction.findings)
        if not finding.gone
    ]
    return [*expected, *predicted]


def finding_rows(outcomes: Sequence[Sequence[Outcome]], sample: Sample) -> list[FindingRow]:
    """One system's ``outcomes``, a list a row, summed over ``sample``. The commonest come first."""
    unit = unit_of_rows(len(outcomes), sample.clusters)
    by_name: dict[str, dict[int, Any]] = defaultdict(lambda: defaultdict(int))
    for row in np.flatnonzero(sample.rows).tolist():
        for name, *counts in outcomes[row]:
            by_name[name][unit[row]] += np.array(counts, dtype=int)
    z = NormalDist().inv_cdf((1 + sample.resampling.confidence) / 2)
    rows = [_row(name, units, z) for name, units in by_name.items()]
    return sorted(rows, key=lambda row: (-row.support, -row.predicted, row.finding))


def commonest(by_finding: Mapping[str, Sequence[FindingRow]], most: int) -> list[str]:
    """The findings that the references or some system state most often, ordered by support."""
    support: dict[str, int] = defaultdict(int)
    stated: dict[str, int] = defaultdict(int)
    for row in (row for rows in by_finding.values() for row in rows):
        support[row.finding] = max(support[row.finding], row.support)
        stated[row.finding] = max(stated[row.finding], row.support, row.predicted)
    kept = sorted(stated, key=lambda name: (-stated[name], name))[:most]
    return sorted(kept, key=lambda name: -support[name])


def _name(finding: Finding, schema: Schema) -> str:
    """By its organ, not the part, or the rows would be too many and their counts too small."""
    concept = finding.mention.concept
    organs = frozenset(() if concept.device else map(schema.sites.organ, concept.sites))
    return schema.concepts.concept(concept.name, organs).label


def _row(name: str, units: Mapping[int, np.ndarray], z: float) -> FindingRow:
    support, found, matched, location, severity, predicted, right = np.array([*units.values()]).T
    shares = ((right, predicted), (found, support), (location, matched), (severity, matched))
    rates = {rate: _share(*counts, z) for rate, counts in zip(RATES, shares, strict=True)}
    return FindingRow(name, int(support.sum()), int(predicted.sum()), int(matched.sum()), rates)


def _share(hits: np.ndarray, trials: np.ndarray, z: float) -> Estimate:
    """With Wilson's interval: a bootstrap would call a rare finding's 0 of 3 certain.

    The arrays have a count for each unit. Trials that go together within a unit count as fewer.
    """
    if not (count := float(trials.sum())):
        return Estimate(None)
    share = float(hits.sum()) / count
    if 0 < share < 1:
        design_effect = ((hits - share * trials) ** 2).sum() / (count * share * (1 - share))
    else:  # nothing shows how alike a unit's trials are, so they are taken to be the same
        design_effect = (trials**2).sum() / count
    spread = z**2 * max(float(design_effect), 1.0) / count
    centre = (share + spread / 2) / (1 + spread)
    half = (spread * share * (1 - share) + spread**2 / 4) ** 0.5 / (1 + spread)
    return Estimate(share, max(min(centre - half, share), 0.0), min(max(centre + half, share), 1.0))
