"""A comparison as tables for people."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from refine_metric.analysis.by_finding import RATES, commonest
from refine_metric.analysis.cells import Cell, Score
from refine_metric.analysis.comparison import Comparison
from refine_metric.analysis.intervals import Estimate
from refine_metric.analysis.ranking import PairedTest, Ranking, System
from refine_metric.analysis.tables import Document, Table, p_text
from refine_metric.files.plain_names import plain_name

RATE_TITLES = ("Precision", "Recall", "Wrong place", "Wrong severity")  # in the order of RATES
_SUB_SCORES_A_TABLE = 3  # with their intervals, more would not fit a page
_FINDINGS_A_TABLE = 25
_UNSCORED = Score(Estimate(None))


def baseline_label(name: str) -> str:
    return f"({name.replace('_', ' ')})"


def comparison_tables(comparison: Comparison) -> Document:
    tables = _tables(comparison, "")
    if comparison.groups:
        columns = {f"{v} ({g.reports['scored']:,})": g for v, g in comparison.groups.items()}
        title = f"{comparison.title} by {comparison.group_by}, with the number of reports"
        tables.append(_side_by_side(title, "groups", comparison, columns))
    for value, group in comparison.groups.items():
        tables += _tables(group, f", where {comparison.group_by} is {value}")
    return Document(tables, _notes(comparison), list(_records(comparison)))


def _tables(comparison: Comparison, where: str) -> list[Table]:
    """Those of all rows, or those of the group that ``where`` names."""
    return [
        *([_results(comparison, where)] if comparison.also else []),
        _normal_and_abnormal(comparison, where),
        *_sub_scores(comparison, where),
        *_tests(comparison, where),
        *_findings(comparison, where),
    ]


def _columns(comparison: Comparison) -> dict[str, Ranking]:
    """The one table's, by heading. A score that was asked for twice stands once."""
    distinct = {(one.title, one.signature): one for one in (comparison, *comparison.also.values())}
    columns: dict[str, Ranking] = {}
    for one in distinct.values():
        heading = one.title + " (lower is better)" * one.lower_is_better
        columns[heading + " (given)" * (heading in columns)] = one
    return columns


def _digits(ranking: Ranking) -> int:
    every = (*ranking.systems, *ranking.baselines)
    return 1 if any(abs(system.total.value or 0) >= 20 for system in every) else 3


def _against_best(ranking: Ranking, baselines: bool) -> dict[str, PairedTest]:
    tests = ranking.baseline_tests if baselines else ranking.tests
    return {test.b: test for test in tests if test.a == ranking.systems[0].name}


def _marked(ranking: Ranking, baselines: bool) -> dict[str, Score]:
    """Each total, marked if it is the best system's or is significantly worse than that."""
    tests, best = _against_best(ranking, baselines), ranking.systems[0].total.value
    sign, scores = -1 if ranking.lower_is_better else 1, {}
    for system in ranking.baselines if baselines else ranking.systems:
        value, test = system.total.value, tests.get(system.name)
        equal = value is not None and best is not None and math.isclose(value, best, abs_tol=1e-9)
        behind = test is not None and sign * (test.difference.value or 0) > 0
        significant = test is not None and test.p_holm < ranking.resampling.level
        scores[system.name] = Score(
            system.total, _digits(ranking), equal and not baselines, behind and significant
        )
    return scores


def _of_systems(
    title: str,
    label: str,
    ranking: Ranking,
    header: Sequence[str],
    cells: Callable[[System, bool], Sequence[Cell]],
    note: str = "",
) -> Table:
    return Table(
        title,
        ["System", *header],
        [[system.name, *cells(system, False)] for system in ranking.systems],
        [[baseline_label(system.name), *cells(system, True)] for system in ranking.baselines],
        label=label,
        note=note,
    )


def _side_by_side(title: str, label: str, order: Ranking, columns: Mapping[str, Ranking]) -> Table:
    marked = {side: [_marked(one, side) for one in columns.values()] for side in (False, True)}
    return _of_systems(
        title,
        label,
        order,
        list(columns),
        lambda system, baseline: [own.get(system.name, _UNSCORED) for own in marked[baseline]],
        _legend(order, "each column"),
    )


def _legend(ranking: Ranking, where: str) -> str:
    resampling = ranking.resampling
    return (
        f"In {where}, the best system is in bold, and † marks a score significantly worse than "
        f"the best (paired permutation test with Holm's correction, p < {resampling.level:g}). "
        f"Brackets hold {100 * resampling.confidence:g}% bootstrap intervals. Baselines that never "
        "see the image are in parentheses."
    )


def _results(comparison: Comparison, where: str) -> Table:
    reports, columns = comparison.reports["scored"], _columns(comparison)
    title = f"Results on {_count(reports)}{where}"
    table = _side_by_side(title, f"results{where}", comparison, columns)
    # The caption is pasted into a paper without the notes under the tables.
    others = [
        f"The column {heading} rests on {_count(own)}."
        for heading, one in columns.items()
        if (own := one.reports["scored"]) != reports
    ]
    return replace(table, note=" ".join([table.note, *others]))


def _count(reports: int) -> str:
    return f"{reports:,} report{'s' * (reports != 1)}"


def _normal_and_abnormal(ranking: Ranking, where: str) -> Table:
    reports, marked = ranking.reports, {side: _marked(ranking, side) for side in (False, True)}
    return _of_systems(
        f"{ranking.title}, best first, on all references and on normal and abnormal ones apart"
        + where,
        f"ranking{where}",
        ranking,
        [
            f"All ({reports['scored']})",
            *(f"{group.title()} ({reports[group]})" for group in ranking.systems[0].groups),
        ],
        lambda system, baseline: [
            marked[baseline][system.name],
            *(Score(estimate, _digits(ranking)) for estimate in system.groups.values()),
        ],
        _legend(ranking, "the column All"),
    )


def _sub_scores(ranking: Ranking, where: str) -> Iterator[Table]:
    def cells(shown: Sequence[str]) -> Callable[[System, bool], list[Cell]]:
        return lambda system, _: [
            Score((system.extras | system.sub_scores)[name], _digits(ranking)) for name in shown
        ]

    names = [*ranking.systems[0].extras, *ranking.systems[0].sub_scores]
    for start in range(0, len(names), _SUB_SCORES_A_TABLE):
        shown = names[start : start + _SUB_SCORES_A_TABLE]
        title = f"{ranking.title}: sub-scores{where}{', continued' if start else ''}"
        header = list(map(plain_name, shown))
        yield _of_systems(title, f"sub-scores{where}", ranking, header, cells(shown))


def _tests(ranking: Ranking, where: str) -> Iterator[Table]:
    families: list[tuple[str, list[PairedTest], Callable[[str], str]]] = [
        ("between systems", ranking.tests, str),
        ("against the baselines", ranking.baseline_tests, baseline_label),
    ]
    digits = _digits(ranking)
    for family, tests, label in families:
        rows = [
            [t.a, label(t.b), t.difference.text(digits), p_text(t.p), p_text(t.p_holm)]
            for t in tests
        ]
        if rows:
            title = f"{ranking.title}: paired permutation tests {family}{where}"
            header = ["A", "B", "A minus B", "p", "p (Holm)"]
            yield Table(title, header, rows, names=2, label=f"tests {family}{where}")


def _findings(comparison: Comparison, where: str) -> Iterator[Table]:
    for system, rows in comparison.by_finding.items():
        if not rows:
            continue
        shown = commonest({system: rows}, _FINDINGS_A_TABLE)
        which = f"the {len(shown)} commonest of {len(rows)}" if len(rows) > len(shown) else "all"
        yield Table(
            f"Errors of {system}, for {which} findings{where}",
            ["Finding", "Support", "Predicted", *RATE_TITLES],
            [
                [
                    row.finding,
                    str(row.support),
                    str(row.predicted),
                    *(row.rates[name].text(2) for name in RATES),
                ]
                for row in rows
                if row.finding in shown
            ],
            label=f"findings {system}{where}",
            note="Support counts the finding in the references. Wrong place and wrong severity are "
            "shares of the matched findings, and include a detail that is left out. Brackets hold "
            f"{100 * comparison.resampling.confidence:g}% Wilson intervals.",
        )


def _records(comparison: Comparison) -> Iterator[dict[str, Any]]:
    """The one table in full precision, and then each group's."""
    for value, part in [(None, comparison), *comparison.groups.items()]:
        for baselines in (False, True):
            columns = {
                heading: (_marked(one, baselines), _against_best(one, baselines))
                for heading, one in _columns(part).items()
            }
            for system in part.baselines if baselines else part.systems:
                record: dict[str, Any] = {"group": value} if comparison.groups else {}
                record["system"] = baseline_label(system.name) if baselines else system.name
                record["reports"] = part.reports["scored"]
                for heading, (scores, tests) in columns.items():
                    estimate, test = (
                        scores.get(system.name, _UNSCORED).estimate,
                        tests.get(system.name),
                    )
                    record[heading] = estimate.value
                    record[f"{heading} low"], record[f"{heading} high"] = (
                        estimate.low,
                        estimate.high,
                    )
                    record[f"{heading} p_holm"] = test.p_holm if test else None
                yield record


def _notes(comparison: Comparison) -> list[str]:
    unit = "reports" if comparison.clusters is None else f"{comparison.clusters:,} clusters"
    flagged = [
        f"Flagged in {system.name}: {', '.join(f'{n} {flag}' for flag, n in system.flags.items())}."
        for system in comparison.systems
        if system.flags
    ]
    skipped, columns = comparison.reports["skipped"], _columns(comparison).values()
    unless = ", unless a heading says otherwise" * any(one.lower_is_better for one in columns)
    return [
        *([f"Rows left out for every system, as unscored: {skipped:,}."] if skipped else []),
        *(
            f"Rows left out of {one.title}, as some system has no score: {own:,}."
            for one in columns
            if (own := one.reports["skipped"]) != skipped
        ),
        f"Higher is better{unless}. Baselines are in parentheses. "
        + comparison.resampling.describe(unit),
        *flagged,
        *(f"Signature: {signature}" for signature in dict.fromkeys(c.signature for c in columns)),
    ]
