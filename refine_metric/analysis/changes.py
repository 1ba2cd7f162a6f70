"""What changed between two systems: the reports that got better or worse, and why."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from refine_metric.analysis.ranking import Ranking
from refine_metric.analysis.tables import p_text
from refine_metric.files.pairs import Pairs
from refine_metric.files.review_page import render
from refine_metric.scorer import Scorer
from refine_metric.scoring.result import Explanation, Result
from refine_metric.scoring.rows import as_rows

_SAME = 0.005  # a smaller change comes from the reader's confidence, not from what a report says


@dataclass(frozen=True)
class Version:
    """One system's report of a study."""

    text: str
    total: float  # under a label set, minus the number of wrong labels
    flags: Sequence[str]
    errors: Sequence[Explanation]


@dataclass(frozen=True)
class Change:
    id: str
    references: Sequence[str]
    before: Version
    after: Version

    @property
    def gain(self) -> float:
        return self.after.total - self.before.total

    @property
    def fixed(self) -> list[Explanation]:
        return _only_in(self.before.errors, self.after.errors)

    @property
    def new(self) -> list[Explanation]:
        return _only_in(self.after.errors, self.before.errors)

    def errors_in_reference(self, index: int) -> list[Explanation]:
        """The fixed and the new errors whose spans index that one of the references."""
        return [one for one in (*self.fixed, *self.new) if one.get("reference_index", 0) == index]


@dataclass(frozen=True)
class FindingChange:
    finding: str
    fixed: Counter[str]  # by criterion
    new: Counter[str]
    gain: float  # the penalties of the fixed errors less those of the new ones


def changes_between(scorer: Scorer, before: Pairs, after: Pairs) -> list[Change]:
    """The rows that ``before`` and ``after`` word differently, the most worsened first."""
    differing = [
        row
        for row, reference in enumerate(before.references)
        if before.predictions[row] != after.predictions[row] and "".join(reference).strip()
    ]
    if not differing:
        return []
    rows = as_rows(
        [side.predictions[row] for row in differing for side in (before, after)],
        [before.references[row] for row in differing for _ in (before, after)],
    )
    result = scorer.score_with_progress(rows, explain=scorer.scoring.explains)
    versions = [
        _version(row.prediction, result, number, scorer.scoring.scores_reports)
        for number, row in enumerate(rows)
    ]
    changes = [
        Change(before.ids[number], row.references, old, new)
        for number, row, old, new in zip(
            differing, rows[::2], versions[::2], versions[1::2], strict=True
        )
        if old and new
    ]
    return sorted(changes, key=lambda change: change.gain)


def findings_responsible(changes: Sequence[Change]) -> list[FindingChange]:
    """Each finding that has a fixed or a new error in ``changes``, the largest net change first."""
    counts: dict[str, tuple[Counter[str], Counter[str]]] = defaultdict(
        lambda: (Counter(), Counter())
    )
    gains: dict[str, float] = defaultdict(float)
    for change in changes:
        for side, (errors, sign) in enumerate(((change.fixed, 1), (change.new, -1))):
            for error in errors:
                name = error["finding"] or "(no one finding)"
                counts[name][side][error["criterion"]] += 1
                gains[name] += sign * error["penalty"]
    found = [FindingChange(name, *counts[name], gain) for name, gain in gains.items()]
    return sorted(found, key=lambda one: (-abs(one.gain), one.finding))


def changes_page(
    ranking: Ranking, names: tuple[str, str], changes: Sequence[Change], most: int, by_label: bool
) -> str:
    """One self-contained page.

    Args:
        ranking: gives the two systems' totals and their paired test.
        names: the earlier system's, and the later one's.
        changes: from ``changes_between``.
        most: how many of the worsened reports it shows, and how many of the improved.
        by_label: whether the score is a label set's, under which a report has no total.
    """
    totals = {system.name: system.total for system in ranking.systems}
    [test] = [one for one in ranking.tests if {one.a, one.b} == set(names)]
    return render(
        "changes_page.html",
        ranking=ranking,
        names=names,
        totals=[totals[name] for name in names],
        difference=-test.difference if test.a == names[0] else test.difference,
        p=p_text(test.p),
        worse=[change for change in changes if change.gain < -_SAME],
        better=[change for change in reversed(changes) if change.gain > _SAME],
        findings=findings_responsible(changes),
        most=most,
        by_label=by_label,
    )


def _version(text: str, result: Result, row: int, has_total: bool) -> Version | None:
    errors = result.explanations[row] if result.explanations else []
    if has_total:
        return Version(text, result.per_report["total"][row], result.flags[row], errors)
    if result.per_report["reference_labels"][row] is None:  # an LLM left it unread
        return None
    # A wrong label's share of an F1 differs between the systems, so here each counts as one.
    return Version(text, -len(errors), result.flags[row], [{**e, "penalty": 1.0} for e in errors])


def _only_in(errors: Sequence[Explanation], others: Sequence[Explanation]) -> list[Explanation]:
    """An error that both systems make is no change, wherever their reports word it."""
    unmatched, only = Counter((one["criterion"], one["reason"]) for one in others), []
    for one in errors:
        unmatched[key := (one["criterion"], one["reason"])] -= 1
        if unmatched[key] < 0:
            only.append(one)
    return only
