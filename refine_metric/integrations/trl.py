"""A reward function for TRL's ``GRPOTrainer``. It needs nothing from TRL itself."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Any

from refine_metric.scorer import Scorer
from refine_metric.scoring.result import Result
from refine_metric.scoring.rows import as_column, as_rows

# TRL answers None by logging the row's text, or by counting it as 0, a perfect 'errors' score.
# A prompt's completions share their reference, so any constant gives them no advantage.
_UNSCORED = -1.0


# A class and not a closure, because TRL's rewards must pickle.
class RefineReward:
    """Reward each completion with its total against the dataset's ``reference_column``.

    The default, ``clinical``, is ``(M - E) / (M + E)`` for matched findings M and errors E, each
    weighted by clinical significance: 1 is perfect, and silence earns -1. The options are those of
    ``load``, but a row with an empty reference earns a constant by default.

    >>> RefineReward()(completions=["No effusion."], reference=["No effusion."])  # doctest: +SKIP
    [1.0]
    """

    def __init__(
        self, config: str | None = None, reference_column: str = "reference", **options: Any
    ) -> None:
        if config is None and options.get("rubric") is None:
            config = "clinical"
        self.reference_column = reference_column
        self.__name__ = f"refine_{config}" if config else "refine"  # TRL's key in the logs
        self._scorer = Scorer(config, **{"skip_empty_references": True, **options})
        if not (scoring := self._scorer.scoring).scores_reports:
            raise ValueError(
                f"{scoring.title} is a corpus's score, not a report's. Reward 'clinical'."
            )

    def __call__(
        self,
        completions: Sequence[Any],
        log_metric: Callable[[str, float], None] | None = None,
        **columns: Any,
    ) -> list[float]:
        if self.reference_column not in columns:
            raise ValueError(
                f"The dataset has no column {self.reference_column!r}. Set reference_column to the "
                f"one that holds the reference reports. Received: {', '.join(columns) or 'none'}."
            )
        rows = as_rows(
            map(_report, as_column(completions, "completions")),
            columns[self.reference_column],
            skip_empty_references=self._scorer.options.skip_empty_references,
        )
        # No out-of-scope warning: an untrained policy would earn one a step. It is logged instead.
        result = self._scorer.score_rows(rows)
        if not all(row.references for row in rows):
            warnings.warn(
                f"Some references are empty. Their completions all earn {_UNSCORED}.", stacklevel=2
            )
        if log_metric is not None:
            self._log(result, log_metric)
        return [_UNSCORED if total is None else total for total in result.per_report["total"]]

    def _log(self, result: Result, log_metric: Callable[[str, float], None]) -> None:
        # TRL 1.0 hangs unless every rank logs the same keys, even one that scored no row.
        for name, mean in result.sub_scores.items():
            log_metric(f"{self.__name__}/{name}", mean or 0.0)
        for flag in ("empty_prediction", "empty_reference", "out_of_scope"):
            log_metric(f"{self.__name__}/{flag}", fmean(flag in flags for flags in result.flags))


def _report(completion: Any) -> Any:
    """A completion's text. ``as_rows`` refuses what is not text."""
    if isinstance(completion, list) and all(isinstance(turn, Mapping) for turn in completion):
        replies = [turn for turn in completion if turn.get("role", "assistant") == "assistant"]
        completion = (replies[-1].get("content") if replies else None) or ""
        if isinstance(completion, list):
            completion = "\n".join(part.get("text") or "" for part in completion)
    return completion
