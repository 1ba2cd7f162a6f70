"""A reward function for verl. It needs nothing from verl itself."""

from collections.abc import Iterable
from typing import Any

from refine_metric.integrations.completions import score_completions
from refine_metric.integrations.process_scorer import process_scorer

# verl adds these to every call when a reward model runs beside the function.
_OF_VERL = ("reward_router_address", "reward_model_tokenizer")


def compute_score(
    data_source: Any, solution_str: str, ground_truth: Any, extra_info: Any = None, **options: Any
) -> dict[str, float]:
    """One response's reward under ``score``, with its sub-scores and flags, which verl logs.

    Args:
        data_source: not used.
        solution_str: the response.
        ground_truth: the reference report, or several.
        extra_info: not used.
        **options: as in ``compute_score_batch``.

    >>> compute_score("iu", "No effusion.", "No effusion.")["score"]  # doctest: +SKIP
    """
    return compute_score_batch([data_source], [solution_str], [ground_truth], None, **options)[0]


def compute_score_batch(
    data_sources: Any,
    solution_strs: Iterable[str],
    ground_truths: Iterable[Any],
    extra_infos: Any = None,
    *,
    starts_in_reasoning: bool = False,
    **options: Any,
) -> list[dict[str, float]]:
    """What ``compute_score`` gives, for each response. verl's ``batch`` manager calls this.

    Args:
        data_sources: not used.
        solution_strs: the responses.
        ground_truths: for each response a reference report, or several.
        extra_infos: not used.
        starts_in_reasoning: the chat template ends each prompt with ``<think>``.
        **options: ``config`` and the options of ``load``, from verl's ``reward_kwargs``.
    """
    scorer = process_scorer(**{k: v for k, v in options.items() if k not in _OF_VERL})
    rewards = score_completions(scorer, solution_strs, ground_truths, starts_in_reasoning)
    return [{**reward.parts, "score": reward.total} for reward in rewards]
