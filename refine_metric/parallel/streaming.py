"""Scoring files of any length: check them first, then hold one part at a time."""

import heapq
import math
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from refine_metric.files.pairs import Pair, PairStream
from refine_metric.files.review_page import Review
from refine_metric.parallel.sharding import Processes
from refine_metric.scorer import Scorer, score_each
from refine_metric.scoring.progress import ROWS_AT_ONCE, progress_bar
from refine_metric.scoring.result import Result
from refine_metric.scoring.rows import Row, as_rows, is_blank, list_rows

Parts = Iterator[tuple[list[Pair], Result]]


@dataclass(frozen=True)
class Survey:
    count: int
    longest: int  # characters in one report
    several_references: bool


def survey(pairs: PairStream, scorer: Scorer) -> Survey:
    """Read everything once, so that a fault in the last row does not cost an hour of scoring."""
    count = longest = 0
    empty, several = [], []
    for pair in pairs:
        count += 1
        longest = max(longest, len(pair.prediction), *map(len, pair.references))
        if all(map(is_blank, pair.references)):
            empty.append(pair.reference_number)
        if len(pair.references) > 1:
            several.append(pair.reference_number)
    file = pairs.reference.table.name
    if not count:
        raise ValueError(f"{file} has no rows.")
    if empty and not scorer.options.skip_empty_references:
        raise ValueError(
            f"{file}: the reference is empty in {list_rows(sorted(empty))}. Pass "
            "--skip-empty-references (skip_empty_references=True) to leave such rows unscored."
        )
    if several and not scorer.scoring.takes_several_references:
        raise ValueError(
            f"{file}: the config {scorer.config!r} takes one reference, but there are several in "
            f"{list_rows(sorted(several))}."
        )
    return Survey(count, longest, bool(several))


def score_parts(
    scorer: Scorer, pairs: Iterable[Pair], count: int, processes: Processes, explain: bool = False
) -> Parts:
    """Consecutive parts with their results. Each process reads the files, and scores a share."""
    if scorer.options.workers == 1:
        parts = _shared_parts(scorer, pairs, count, processes, explain)
    elif processes.count == 1:
        parts = _spread_parts(scorer, pairs, count, explain)
    else:
        raise ValueError("The launcher has started several processes. Leave out --workers.")
    if explain and not scorer.scoring.scores_reports:  # the penalties are known only at the end
        held, results = zip(*parts, strict=True)
        yield [pair for part in held for pair in part], scorer.merge(results)
    else:
        yield from parts


def _shared_parts(
    scorer: Scorer, pairs: Iterable[Pair], count: int, processes: Processes, explain: bool
) -> Parts:
    size = min(ROWS_AT_ONCE, math.ceil(count / processes.count))
    ahead = iter(pairs)
    with progress_bar(count, scorer.options.progress if processes.is_main else False) as bar:
        while any(parts := [list(islice(ahead, size)) for _ in range(processes.count)]):
            own = parts[processes.index]
            results = processes.gather(scorer.score_rows(_rows(own), explain) if own else None)
            for part, result in zip(parts, results, strict=True):
                if result is not None:
                    yield part, result
                    bar.update(len(part))


def _spread_parts(scorer: Scorer, pairs: Iterable[Pair], count: int, explain: bool) -> Parts:
    ahead = iter(pairs)
    sent: deque[list[Pair]] = deque()

    def parts() -> Iterator[list[Row]]:
        while part := list(islice(ahead, ROWS_AT_ONCE)):
            sent.append(part)
            yield _rows(part)

    with progress_bar(count, scorer.options.progress) as bar:
        for (result,) in score_each([scorer], parts(), explain):
            yield sent.popleft(), result
            bar.update(len(result.flags))


def _rows(pairs: Sequence[Pair]) -> list[Row]:
    """One by one, so that each keeps its number in the file. ``survey`` refuses empty ones."""
    return [
        as_rows([p.prediction], [p.reference], skip_empty_references=True, first=p.number)[0]
        for p in pairs
    ]


def scores_by_row(result: Result) -> Iterator[dict[str, Any]]:
    for values in zip(*result.per_report.values(), strict=True):
        yield dict(zip(result.per_report, values, strict=True))


class Tally:
    """The corpus's figures. Unless ``keep_rows``, it holds sums, and its result has no rows."""

    def __init__(self, scorer: Scorer, keep_rows: bool) -> None:
        self.count = 0
        self.flags: Counter[str] = Counter()
        self._scorer = scorer
        # A corpus F1 is no mean of its parts, so it needs every row's labels.
        sums_suffice = scorer.scoring.scores_reports and not keep_rows
        self._parts: list[Result] | None = None if sums_suffice else []
        self._sums: dict[str, float] = {}
        self._scored = 0

    def add(self, part: Result) -> None:
        self.count += len(part.flags)
        self.flags.update(flag for flags in part.flags for flag in flags)
        if self._parts is not None:
            self._parts.append(part)
            return
        self._scored += sum(total is not None for total in part.per_report["total"])
        for name, values in part.per_report.items():
            self._sums[name] = math.fsum([self._sums.get(name, 0.0), *filter(None, values)])

    def result(self) -> Result:
        if self._parts is not None:
            return self._scorer.merge(self._parts)
        means = {k: v / self._scored if self._scored else None for k, v in self._sums.items()}
        return Result(means.pop("total"), means, {}, [], self._scorer.signature)


class Worst:
    """The lowest-scoring pairs so far, at most so many. Skipped rows come last."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: list[tuple[float, int, Pair]] = []

    def add(self, pairs: Sequence[Pair], part: Result) -> None:
        for pair, scores in zip(pairs, scores_by_row(part), strict=True):
            # The heap's top is the best of those kept, and the later of two equals.
            push = heapq.heappush if len(self._kept) < self._most else heapq.heappushpop
            push(self._kept, (-_merit(scores), -pair.number, pair))

    def reviews(self, scorer: Scorer, corpus: Result) -> list[Review]:
        """Explain these alone: that is quicker, and no other process has to send its reasons."""
        pairs = [pair for *_, pair in sorted(self._kept, reverse=True)]
        if not pairs:
            return []
        result = scorer.score_with_progress(_rows(pairs), explain=scorer.scoring.explains)
        explanations = result.explanations or [[] for _ in pairs]
        if not scorer.scoring.scores_reports:  # what a mistake costs depends on the whole corpus
            priced = scorer.merge([replace(corpus, explanations=explanations)])
            explanations = priced.explanations or explanations
        return list(map(Review, pairs, scores_by_row(result), result.flags, explanations))


def _merit(scores: dict[str, Any]) -> float:
    if "total" in scores:
        return math.inf if scores["total"] is None else scores["total"]
    if scores["reference_labels"] is None:
        return math.inf
    return -len({*scores["prediction_labels"]} ^ {*scores["reference_labels"]})
