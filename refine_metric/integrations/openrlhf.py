"""A reward function for OpenRLHF. It needs nothing from OpenRLHF itself."""

from collections.abc import Iterable
from typing import Any

import torch

from refine_metric.integrations.completions import as_reasoning, opens_reasoning, score_completions
from refine_metric.integrations.process_scorer import process_scorer
from refine_metric.integrations.queries import without_prompt
from refine_metric.scoring.rows import as_column


def reward_func(
    queries: Iterable[str], prompts: Iterable[str], labels: Iterable[Any], **options: Any
) -> dict[str, Any]:
    """``rewards``, the same again as ``scores``, and sub-scores and flags as ``extra_logs``.

    Each is a tensor with one number a query.

    Args:
        queries: each prompt with its completion. Only the completion is scored.
        prompts: the prompts alone.
        labels: for each query a reference report, or several.
        **options: ``config`` and the options of ``load``. OpenRLHF passes none, so it is
            configured by variables such as ``REFINE_CONFIG``.

    >>> reward_func(["Report: No effusion."], ["Report:"], ["No effusion."])  # doctest: +SKIP
    """
    queries, prompts = as_column(queries, "queries"), as_column(prompts, "prompts")
    if len(queries) != len(prompts):
        raise ValueError(f"Unequal lengths: {len(queries)} queries and {len(prompts)} prompts.")
    completions = list(map(_completion, range(len(queries)), queries, prompts))
    rewards = score_completions(process_scorer(**options), completions, labels)
    totals = _tensor(reward.total for reward in rewards)
    logs = {name: _tensor(reward.parts[name] for reward in rewards) for name in rewards[0].parts}
    return {
        "rewards": totals,
        "scores": totals.clone(),
        "extra_logs": {f"refine_{name}": values for name, values in logs.items()},
    }


def _completion(row: int, query: str, prompt: str) -> str:
    # Scoring the whole query instead would credit the policy with the findings in its prompt.
    if (completion := without_prompt(query, prompt)) is None:
        raise ValueError(
            f"The query of row {row} does not start with its prompt, so its completion cannot be "
            "told apart. Check that the tokenizer decodes a prompt to the same text."
        )
    return as_reasoning(completion) if opens_reasoning(prompt) else completion


def _tensor(values: Iterable[float]) -> torch.Tensor:
    return torch.tensor(list(values), dtype=torch.float32, device="cpu")
