"""Several systems on the same references: a ranking, intervals and paired tests."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations, product
from typing import Any

import numpy as np

from refine_metric.analysis.baselines import baseline_predictions
from refine_metric.analysis.intervals import Estimate, Resampling, bootstrap_sums, warn_if_few
from refine_metric.analysis.paired_tests import holm, permutation_p
from refine_metric.analysis.tally import Tally
from refine_metric.scorer import Scorer, warn_out_of_scope
from refine_metric.scoring.protocol import Scoring
from refine_metric.scoring.result import Result
from refine_metric.scoring.rows import Row, as_rows

FORMAT_VERSION = 1


@dataclass(frozen=True)
class System:
    name: str
    total: Estimate
    sub_scores: dict[str, Estimate]
    extras: dict[str, Estimate]  # figures beside the total, such as micro_f1
    groups: dict[str, Estimate]  # the total on normal and on abnormal references
    flags: dict[str, int]

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            **self.total.to_dict("total"),
            "sub_scores": {name: each.value for name, each in self.sub_scores.items()},
            "sub_score_intervals": {name: each.interval for name, each in self.sub_scores.items()},
            **{name: each.value for name, each in self.extras.items()},
            **{f"{name}_interval": each.interval for name, each in self.extras.items()},
            **{name: each.to_dict("total") for name, each in self.groups.items()},
            "flags": self.flags,
        }


@dataclass(frozen=True)
class PairedTest:
    a: str
    b: str
    difference: Estimate  # a's total less b's
    p: float
    p_holm: float

    def to_dict(self) -> dict[str, Any]:
        difference = self.difference.to_dict("difference")
        return {"a": self.a, "b": self.b, **difference, "p": self.p, "p_holm": self.p_holm}


@dataclass(frozen=True)
class Comparison:
    systems: list[System]  # best first
    baselines: list[System]
    tests: list[PairedTest]
    baseline_tests: list[PairedTest]
    reports: dict[str, int]  # how many were scored, normal, abnormal and skipped
    clusters: int | None
    resampling: Resampling
    signature: str

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "systems": [system.to_dict() for system in self.systems],
            "baselines": [system.to_dict() for system in self.baselines],
            "tests": [test.to_dict() for test in self.tests],
            "baseline_tests": [test.to_dict() for test in self.baseline_tests],
            "reports": self.reports,
            "clusters": self.clusters,
            **asdict(self.resampling),
            "signature": self.signature,
        }


def compare_systems(
    scorer: Scorer,
    systems: Mapping[str, Sequence[str]],
    references: Sequence[str | Sequence[str]],
    clusters: Sequence[Hashable] | None = None,
    resampling: Resampling | None = None,
    normal_report: str | None = None,
) -> Comparison:
    """Score each system's predictions, which are in the order of ``references``, and compare."""
    resampling = resampling or Resampling()
    skip = scorer.options.skip_empty_references

    def rows_of(predictions: Mapping[str, Sequence[str]]) -> list[list[Row]]:
        return [
            as_rows(texts, references, skip_empty_references=skip, first=1)
            for texts in predictions.values()
        ]

    rows = rows_of(systems)
    if not (rows and any(row.references for row in rows[0])):
        raise ValueError("There is nothing to compare: no system, or every reference is empty.")
    scorer.scoring.check_rows(rows[0])
    baselines = baseline_predictions(rows[0], resampling.seed, normal_report)
    results = _score_once(scorer, rows + rows_of(baselines))
    flags = [row for result in results[: len(systems)] for row in result.flags]
    warn_out_of_scope(sum("out_of_scope" in row for row in flags), len(flags))
    return compare_results(
        dict(zip(systems, results, strict=False)),
        dict(zip(baselines, results[len(systems) :], strict=True)),
        scorer.scoring.normal_references(rows[0], results[0]),
        clusters,
        resampling,
        scorer.scoring,
    )


def _score_once(scorer: Scorer, systems: Sequence[Sequence[Row]]) -> list[Result]:
    """Systems often write the same text, so each distinct pair is scored once for all of them."""
    distinct: dict[tuple[str, tuple[str, ...]], Row] = {}
    # A study's rows stay together, so its reference is read in one batch.
    for study in zip(*systems, strict=True):
        for row in study:
            distinct.setdefault((row.prediction, row.references), row)
    whole = scorer.score_with_progress(list(distinct.values()))
    position = {pair: number for number, pair in enumerate(distinct)}
    results = []
    for rows in systems:
        own = [position[row.prediction, row.references] for row in rows]
        columns = {name: [column[n] for n in own] for name, column in whole.per_report.items()}
        part = Result(None, {}, columns, [whole.flags[n] for n in own], whole.signature)
        results.append(scorer.merge([part]))  # which works out its totals
    return results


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
    # An LLM's unreadable answer costs one system a row. The tests are paired, so all lose it.
    every = (*systems.values(), *baselines.values())
    scored = np.all([Tally.of(one, scoring).scored for one in every], 0)
    if not scored.any():
        raise ValueError("No row has a score for every system, so there is nothing to compare.")
    groups = {"normal": scored & normal, "abnormal": scored & np.logical_not(normal)}
    study = _Study(scored, groups, clusters, resampling, scoring)
    ranked, plain = study.ranked(systems), study.ranked(baselines)
    units = len(ranked[0][1].by_unit(clusters))
    warn_if_few(units)
    return Comparison(
        systems=[system for system, _ in ranked],
        baselines=[system for system, _ in plain],
        tests=study.tests(combinations(ranked, 2)),
        baseline_tests=study.tests(product(ranked, plain)),
        reports={
            name: int(rows.sum())
            for name, rows in {"scored": scored, **groups, "skipped": ~scored}.items()
        },
        clusters=None if clusters is None else units,
        resampling=resampling,
        signature=next(iter(systems.values())).signature,
    )


_Entry = tuple[System, Tally]


@dataclass(frozen=True)
class _Study:
    """What every system's statistics share."""

    scored: np.ndarray
    groups: Mapping[str, np.ndarray]
    clusters: Sequence[Hashable] | None
    resampling: Resampling
    scoring: Scoring | None

    def ranked(self, results: Mapping[str, Result]) -> list[_Entry]:
        entries = [self._entry(name, result) for name, result in results.items()]
        return sorted(entries, key=lambda entry: _place(entry[0].total))

    def _entry(self, name: str, result: Result) -> _Entry:
        tally = Tally.of(result, self.scoring).only(self.scored)
        figures = tally.estimates(self.clusters, self.resampling)
        total = figures.pop("total")
        sub_scores = {name: figures.pop(name) for name in result.sub_scores}
        groups = {
            group: tally.only(rows).estimates(self.clusters, self.resampling)["total"]
            for group, rows in self.groups.items()
        }
        flags = dict(Counter(flag for row in result.flags for flag in row))
        return System(name, total, sub_scores, figures, groups, flags), tally

    def tests(self, pairs: Iterable[tuple[_Entry, _Entry]]) -> list[PairedTest]:
        """One family of tests, for Holm's correction."""
        raw = [(a.name, b.name, *self._test(of_a, of_b)) for (a, of_a), (b, of_b) in pairs]
        adjusted = holm([p for *_, p in raw])
        return [PairedTest(*test, p) for test, p in zip(raw, adjusted, strict=True)]

    def _test(self, a: Tally, b: Tally) -> tuple[Estimate, float]:
        counts = a.by_unit(self.clusters), b.by_unit(self.clusters)

        def difference(sums: np.ndarray) -> np.ndarray:
            of_a, of_b = np.split(sums, 2, axis=-1)
            return (a.total(of_a) - a.total(of_b))[..., None]

        [estimate] = bootstrap_sums(difference, np.hstack(counts), self.resampling).estimates()
        return estimate, permutation_p(a.total, *counts, self.resampling)


def _place(total: Estimate) -> float:
    return math.inf if total.value is None else -total.value
