"""Systems ranked on one score, with intervals and paired tests."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations, compress, product
from typing import Any

import numpy as np

from refine_metric.analysis.column import Column, Entrant
from refine_metric.analysis.intervals import Bootstrap, Estimate, Resampling, bootstrap_each
from refine_metric.analysis.paired_tests import holm, permutation_ps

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
class Ranking:
    systems: list[System]  # best first
    baselines: list[System]
    tests: list[PairedTest]
    baseline_tests: list[PairedTest]
    reports: dict[str, int]  # how many were scored, normal, abnormal and skipped
    clusters: int | None
    resampling: Resampling
    signature: str
    title: str
    lower_is_better: bool

    @property
    def units(self) -> int:
        """How many independent things were resampled."""
        return self.reports["scored"] if self.clusters is None else self.clusters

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
            "title": self.title,
            "lower_is_better": self.lower_is_better,
        }


@dataclass(frozen=True)
class Sample:
    """The rows that a table is about, and how they are resampled."""

    rows: np.ndarray  # a mask over all rows
    normal: np.ndarray  # another, of those whose references are normal
    clusters: Sequence[Hashable] | None
    resampling: Resampling


def rank(column: Column, sample: Sample) -> Ranking:
    """Resample each of the systems in ``column`` once, and test every pair from those resamples."""
    every, resampling = [*column.systems, *column.baselines], sample.resampling
    # An LLM's unreadable answer costs one system a row. The tests are paired, so all lose it.
    scored = sample.rows & column.scored
    groups = {"normal": scored & sample.normal, "abnormal": scored & ~sample.normal}
    shape = every[0].tally  # all of them name and compute their figures alike

    def by_unit(rows: np.ndarray) -> list[np.ndarray]:
        return [one.tally.only(rows).by_unit(sample.clusters) for one in every]

    counts = by_unit(scored)
    drawn = bootstrap_each(shape.figures, counts, resampling)
    apart = {
        group: bootstrap_each(lambda sums: shape.total(sums)[..., None], by_unit(rows), resampling)
        for group, rows in groups.items()
    }
    entries = [
        _system(one, column, drawn[n], {g: own[n] for g, own in apart.items()}, sample.rows)
        for n, one in enumerate(every)
    ]

    def place(number: int) -> float:
        value = entries[number].total.value
        return math.inf if value is None else value if column.lower_is_better else -value

    systems = sorted(range(len(column.systems)), key=place)
    baselines = sorted(range(len(column.systems), len(every)), key=place)
    families = [list(combinations(systems, 2)), list(product(systems, baselines))]
    pairs = [pair for family in families for pair in family]
    p = dict(zip(pairs, permutation_ps(shape.total, counts, pairs, resampling), strict=True))
    totals = [bootstrap.first() for bootstrap in drawn]
    tests, baseline_tests = (
        [
            PairedTest(
                every[a].name, every[b].name, (totals[a] - totals[b]).estimates()[0], p[a, b], held
            )
            for (a, b), held in zip(family, holm([p[pair] for pair in family]), strict=True)
        ]
        for family in families
    )
    masks = {"scored": scored, **groups, "skipped": sample.rows & ~scored}
    return Ranking(
        systems=[entries[number] for number in systems],
        baselines=[entries[number] for number in baselines],
        tests=tests,
        baseline_tests=baseline_tests,
        reports={name: int(rows.sum()) for name, rows in masks.items()},
        clusters=None if sample.clusters is None else len(counts[0]),
        resampling=resampling,
        signature=column.signature,
        title=column.title,
        lower_is_better=column.lower_is_better,
    )


def _system(
    entrant: Entrant,
    column: Column,
    drawn: Bootstrap,
    apart: dict[str, Bootstrap],
    rows: np.ndarray,
) -> System:
    figures = drawn.named(entrant.tally.names)
    total = figures.pop("total")
    sub_scores = {name: figures.pop(name) for name in column.sub_scores}
    groups = {group: bootstrap.estimates()[0] for group, bootstrap in apart.items()}
    flags = Counter(flag for row in compress(entrant.flags, rows) for flag in row)
    return System(entrant.name, total, sub_scores, figures, groups, dict(flags))
