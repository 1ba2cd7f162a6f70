"""Figures on held-out pairs."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from refine_metric.synthetic.pair_dataset import Pair, PairDataset


def pair_labels(pairs: Sequence[Pair], criteria: Sequence[str]) -> Tensor:
    """``[pairs, 2, criteria]``: the accepted, then the rejected candidate."""
    sides = [(pair.accepted_scores, pair.rejected_scores) for pair in pairs]
    rows = [[[scores[name] for name in criteria] for scores in side] for side in sides]
    return torch.tensor(rows, dtype=torch.float32)


def pair_figures(rewards: Tensor, labels: Tensor, criteria: Sequence[str]) -> dict[str, Any]:
    """For the total and each criterion: how often the better candidate wins, and the mean error."""
    figures = {"total": _figures(rewards.sum(-1), labels.sum(-1))}
    for column, name in enumerate(criteria):
        figures[name] = _figures(rewards[..., column], labels[..., column])
    return figures


def length_baseline(train: Sequence[Pair], held_out: Sequence[Pair]) -> float:
    """The accuracy of preferring the longer candidate, or the shorter if that won in training."""
    direction = 1 if _accuracy(_extra_length(train)) >= 0.5 else -1
    return _accuracy(direction * _extra_length(held_out))


def with_baselines(figures: dict[str, Any], dataset: PairDataset) -> dict[str, Any]:
    """The part of a run's report that describes its pairs, given each held-out split's figures."""
    train = dataset.splits["train"]
    held_out = {
        split: {**own, "length_baseline": length_baseline(train, dataset.splits[split])}
        for split, own in figures.items()
    }
    return {"rubric": dataset.rubric.name, "trained_on": len(train), "held_out": held_out}


def _figures(rewards: Tensor, labels: Tensor) -> dict[str, Any]:
    margin = labels[:, 0] - labels[:, 1]
    lead = ((rewards[:, 0] - rewards[:, 1]) * margin.sign())[margin != 0]
    return {
        "pairs": len(lead),  # those whose labels differ
        "accuracy": _accuracy(lead) if len(lead) else None,
        "mean_error": (rewards - labels).abs().mean().item(),
    }


def _extra_length(pairs: Sequence[Pair]) -> Tensor:
    return torch.tensor([len(pair.accepted) - len(pair.rejected) for pair in pairs])


def _accuracy(lead: Tensor) -> float:
    """A tie counts half."""
    return (lead.sign().double().mean().item() + 1) / 2
