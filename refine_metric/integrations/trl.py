"""A reward function for TRL's ``GRPOTrainer``. It needs nothing from TRL itself."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Any

from refine_metric.integrations.completions import (
    FLAGS,
    Reward,
    as_reasoning,
    check_scores_reports,
    opens_reasoning,
    score_completions,
)
from refine_metric.scorer import Scorer
from refine_metric.scoring.rows import as_column


# A class and not a closure, because TRL's rewards must pickle.
class RefineReward:
    """Reward each completion with its total against the dataset's ``reference_column``.

    The default, ``clinical``, is ``(M - E) / (M + E)`` for matched findings M and errors E, each
    weighted by clinical significance: 1 is perfect, and silence earns -1.

    Args:
        config: a config that scores single reports.
        reference_column: the column that holds each row's reference report, or several.
        starts_in_reasoning: the chat template ends each prompt with ``<think>``. Prompts that are
            plain text show this by themselves.
        **options: the options of ``load``, but a row with an empty reference earns a constant by
            default.

    >>> RefineReward()(completions=["No effusion."], reference=["No effusion."])  # doctest: +SKIP
    [1.0]
    """

    starts_in_reasoning = False  # for one that release 0.1.0 pickled

    def __init__(
        self,
        config: str | None = None,
        reference_column: str = "reference",
        *,
        starts_in_reasoning: bool = False,
        **options: Any,
    ) -> None:
        if config is None and options.get("rubric") is None:
            config = "clinical"
        self.reference_column, self.starts_in_reasoning = reference_column, starts_in_reasoning
        self.__name__ = f"refine_{config}" if config else "refine"  # TRL's key in the logs
        self._scorer = Scorer(config, **{"skip_empty_references": True, **options})
        check_scores_reports(self._scorer)

    def __call__(
        self,
        completions: Sequence[Any],
        log_metric: Callable[[str, float], None] | None = None,
        **columns: Any,
    ) -> list[float]:
        """The reward of each completion. TRL's trainers call this.

        Args:
            completions: the generated texts, or lists of chat messages.
            log_metric: TRL's callback, which is given each sub-score's mean and each flag's share.
            **columns: the dataset's columns, with a value for each completion. One of them must be
                the ``reference_column``.
        """
        if self.reference_column not in columns:
            raise ValueError(
                f"The dataset has no column {self.reference_column!r}. Set reference_column to the "
                f"one that holds the reference reports. Received: {', '.join(columns) or 'none'}."
            )
        texts = list(map(_report, as_column(completions, "completions")))
        prompts = columns.get("prompts")
        if isinstance(prompts, list) and len(prompts) == len(texts):
            texts = [
                as_reasoning(text) if opens_reasoning(prompt) else text
                for text, prompt in zip(texts, prompts, strict=True)
            ]
        rewards = score_completions(
            self._scorer, texts, columns[self.reference_column], self.starts_in_reasoning
        )
        if log_metric is not None:
            self._log(rewards, log_metric)
        return [reward.total for reward in rewards]

    def _log(self, rewards: list[Reward], log_metric: Callable[[str, float], None]) -> None:
        # TRL 1.0 hangs unless every rank logs the same keys, even one that scored no row.
        scored = [reward for reward in rewards if not reward.flags["empty_reference"]] or rewards
        for name in scored[0].sub_scores:
            log_metric(f"{self.__name__}/{name}", fmean(one.sub_scores[name] for one in scored))
        for flag in FLAGS:
            log_metric(f"{self.__name__}/{flag}", fmean(one.flags[flag] for one in rewards))


def _report(completion: Any) -> Any:
    """A completion's text. ``as_rows`` refuses what is not text."""
    if isinstance(completion, list) and all(isinstance(turn, Mapping) for turn in completion):
        replies = [turn for turn in completion if turn.get("role", "assistant") == "assistant"]
        completion = (replies[-1].get("content") if replies else None) or ""
        if isinstance(completion, list):
            completion = "\n".join(part.get("text") or "" for part in completion)
    return completion
