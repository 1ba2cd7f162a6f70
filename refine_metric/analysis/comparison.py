"""Several systems on the same references: every score, the error analysis, and each group's."""

import warnings
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from refine_metric.analysis.baselines import baseline_predictions
from refine_metric.analysis.by_finding import FindingRow, finding_rows
from refine_metric.analysis.column import Column, Field
from refine_metric.analysis.further import FurtherScores, GivenScores, Key
from refine_metric.analysis.groups import GroupBy
from refine_metric.analysis.intervals import Resampling, warn_if_few
from refine_metric.analysis.ranking import Ranking, Sample, rank
from refine_metric.analysis.scored_systems import score_systems
from refine_metric.scorer import Scorer, warn_out_of_scope
from refine_metric.scoring.protocol import Scoring
from refine_metric.scoring.result import Result
from refine_metric.scoring.rows import Row, as_rows


@dataclass(frozen=True)
class Comparison(Ranking):
    """The ranking on the main score, with whatever else was asked for."""

    also: dict[Key, Ranking] = field(default_factory=dict)
    by_finding: dict[str, list[FindingRow]] = field(default_factory=dict)
    group_by: str | None = None
    groups: dict[str, "Comparison"] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        also = {name: one.to_dict() for (name, beside), one in self.also.items() if not beside}
        for (name, beside), one in self.also.items():
            if beside:
                also[name][beside] = one.to_dict()
        asked = {
            "also": also,
            "by_finding": {
                name: [row.to_dict() for row in rows] for name, rows in self.by_finding.items()
            },
            "group_by": self.group_by,
            "groups": {value: group.to_dict() for value, group in self.groups.items()},
        }
        return super().to_dict() | {key: value for key, value in asked.items() if value}


def compare_systems(
    scorer: Scorer,
    systems: Mapping[str, Sequence[str]],
    references: Sequence[str | Sequence[str]],
    clusters: Sequence[Hashable] | None = None,
    resampling: Resampling | None = None,
    normal_report: str | None = None,
    *,
    also: FurtherScores | None = None,
    given: Sequence[GivenScores] = (),
    by_finding: bool = False,
    group_by: GroupBy | None = None,
) -> Comparison:
    """Score each system, and compare them.

    Args:
        scorer: gives the main score, by which the systems are ordered.
        systems: each one's predictions, in the order of ``references``.
        references: for each row a report, or several.
        clusters: for each row, the patient or case that it is resampled with.
        resampling: how the intervals and the tests are drawn.
        normal_report: what the constant baseline says.
        also: further scores to compute.
        given: further scores that are already known.
        by_finding: whether to count each finding's errors.
        group_by: also compare within each of these groups of rows.
    """
    resampling, also = resampling or Resampling(), also or FurtherScores(scorer)
    names = [*also.asked, *(scores.name for scores in given)]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"Two columns of the table would have the name {twice[0]}.")
    rows = _rows(scorer, systems, references, resampling.seed, normal_report)
    scorers = list(dict.fromkeys([scorer, *also.scorers.values()]))
    for one in scorers:
        one.scoring.check_rows(rows.every[0])
    referenced = np.array([bool(row.references) for row in rows.every[0]])
    known = {(scores.name, ""): scores.column(referenced) for scores in given}

    scored = score_systems(scorers, rows, by_finding)
    flags = [row for result in scored.results[scorer].systems.values() for row in result.flags]
    warn_out_of_scope(sum("out_of_scope" in row for row in flags), len(flags))
    main = _main_column(scored.results[scorer], scorer.scoring)
    further = also.columns(rows, scored.results) | known

    def compare(sample: Sample) -> Comparison:
        ranking = rank(main, sample)
        return Comparison(
            **vars(ranking),
            also={key: rank(column, sample) for key, column in further.items()},
            by_finding={
                system.name: finding_rows(scored.outcomes[system.name], sample)
                for system in (ranking.systems if by_finding else ())
            },
        )

    sample = Sample(np.ones_like(referenced), np.array(scored.normal), clusters, resampling)
    whole = compare(sample)
    _warn_of_weak_statistics(whole)
    _warn_of_missing_rows(whole)
    if group_by is None:
        return whole
    groups = {
        value: compare(replace(sample, rows=mask))
        for value, mask in group_by.masks(scored.regions).items()
        if (mask & main.scored).any()
    }
    group_by.warn_of_small({value: group.units for value, group in groups.items()})
    return replace(whole, group_by=group_by.name, groups=groups)


def compare_results(
    systems: Mapping[str, Result],
    baselines: Mapping[str, Result],
    normal: Sequence[bool],
    clusters: Sequence[Hashable] | None,
    resampling: Resampling,
    scoring: Scoring | None = None,
) -> Comparison:
    """The statistics alone, for results on the same references in the same order.

    ``scoring`` is what gave them. Without it, their figures are means over rows.
    """
    sample = Sample(np.ones(len(normal), dtype=bool), np.array(normal), clusters, resampling)
    ranking = rank(_main_column(Field(systems, baselines), scoring), sample)
    _warn_of_weak_statistics(ranking)
    return Comparison(**vars(ranking))


def _rows(
    scorer: Scorer,
    systems: Mapping[str, Sequence[str]],
    references: Sequence[str | Sequence[str]],
    seed: int,
    normal_report: str | None,
) -> Field[Sequence[Row]]:
    def checked(predictions: Mapping[str, Sequence[str]]) -> dict[str, list[Row]]:
        skip = scorer.options.skip_empty_references
        return {
            name: as_rows(texts, references, skip_empty_references=skip, first=1)
            for name, texts in predictions.items()
        }

    rows = checked(systems)
    first = next(iter(rows.values()), [])
    if not any(row.references for row in first):
        raise ValueError("There is nothing to compare: no system, or every reference is empty.")
    return Field(rows, checked(baseline_predictions(first, seed, normal_report)))


def _main_column(results: Field[Result], scoring: Scoring | None) -> Column:
    column = Column.of_results(results, scoring)
    if not column.scored.any():
        raise ValueError("No row has a score for every system, so there is nothing to compare.")
    return column


def _warn_of_missing_rows(comparison: Comparison) -> None:
    """A CSV has no notes, so nothing in it would say so."""
    reports = comparison.reports["scored"]
    for one in comparison.also.values():
        if (own := one.reports["scored"]) < reports:
            warnings.warn(
                f"The column {one.title} rests on {own:,} of the {reports:,} reports, because "
                "some system has no score for the others.",
                stacklevel=3,
            )


def _warn_of_weak_statistics(ranking: Ranking) -> None:
    warn_if_few(ranking.units)
    tests, resampling = max(len(ranking.tests), len(ranking.baseline_tests)), ranking.resampling
    if resampling.resamples < (needed := round(tests / resampling.level)):
        warnings.warn(
            f"After Holm's correction for {tests:,} tests, no p can fall below "
            f"{resampling.level:g}. Pass --resamples {needed} or more.",
            stacklevel=3,
        )
