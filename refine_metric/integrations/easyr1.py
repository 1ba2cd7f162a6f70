"""A reward function for EasyR1. It needs nothing from EasyR1 itself."""

from collections.abc import Iterable, Mapping
from typing import Any

from refine_metric.integrations.completions import score_completions
from refine_metric.integrations.process_scorer import process_scorer


def compute_score(
    reward_inputs: Iterable[Mapping[str, Any]] | Mapping[str, Any],
    *,
    starts_in_reasoning: bool = False,
    **options: Any,
) -> list[dict[str, float]] | dict[str, float]:
    """Each response's reward under ``overall``, with its sub-scores and flags, which EasyR1 logs.

    Args:
        reward_inputs: a dictionary a response, with ``response`` and ``ground_truth``. EasyR1's
            sequential mode passes one dictionary, and gets one back.
        starts_in_reasoning: the chat template ends each prompt with ``<think>``.
        **options: ``config`` and the options of ``load``, from ``reward_function_kwargs``.

    >>> row = {"response": "No effusion.", "ground_truth": "No effusion."}
    >>> compute_score([row])[0]["overall"]  # doctest: +SKIP
    """
    rows = [reward_inputs] if isinstance(reward_inputs, Mapping) else list(reward_inputs)
    rewards = score_completions(
        process_scorer(**options),
        [row["response"] for row in rows],
        [row["ground_truth"] for row in rows],
        starts_in_reasoning,
    )
    scores = [{**reward.parts, "overall": reward.total} for reward in rewards]
    return scores[0] if isinstance(reward_inputs, Mapping) else scores
