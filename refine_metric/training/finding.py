"""Training a ``finding`` model's reward head on a pair dataset. Its reader stays as it is."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch

from refine_metric.models.checkpoint import FILES, Checkpoint
from refine_metric.models.finding.model import FindingHead, FindingModel
from refine_metric.models.runtime import Runtime
from refine_metric.models.weights import save_head
from refine_metric.rubrics import ERROR_CRITERIA, MRSCORE_POINTS, Rubric
from refine_metric.synthetic.pair_dataset import Pair, PairDataset
from refine_metric.training.recipe import Recipe
from refine_metric.training.reward_head import head_trainer, pair_examples
from refine_metric.training.run_folder import RunFolder
from refine_metric.training.trainer import mre_loss
from refine_metric.training.validation import pair_figures, pair_labels, with_baselines


@dataclass(frozen=True)
class StartingModel:
    """The model whose head is trained in place, and the checkpoint that it came from."""

    checkpoint: Checkpoint
    model: FindingModel

    @classmethod
    def load(cls, recipe: Recipe) -> "StartingModel":
        checkpoint = Checkpoint.open(recipe.model, recipe.model_revision)
        if checkpoint.config.architecture != "finding":
            raise ValueError(f"--model must be a 'finding' model, and {recipe.model} is not.")
        runtime = Runtime.choose("cpu" if recipe.cpu else None)
        return cls(checkpoint, FindingModel.load(checkpoint, runtime))

    def save(self, folder: Path) -> None:
        for name in FILES:
            shutil.copyfile(self.checkpoint.folder / name, folder / name)
        save_head(folder, FindingHead(self.model.reader.heads, self.model.reward))


def train_head(dataset: PairDataset, recipe: Recipe, run: RunFolder) -> dict[str, Any]:
    """Train and save a model, and return its figures before and after for each held-out split."""
    _check_rubric(dataset.rubric)
    start, criteria = StartingModel.load(recipe), dataset.rubric.names
    held_out = {split: pairs for split, pairs in dataset.splits.items() if split != "train"}
    before = {split: _figures(start.model, pairs, criteria) for split, pairs in held_out.items()}
    examples = pair_examples(start.model, dataset.splits["train"], criteria)
    check_examples(examples)

    # The head has a thousand weights: a GPU would only slow it.
    on_cpu = replace(recipe, cpu=True)
    trainer = head_trainer(start.model.reward, criteria, mre_loss(recipe), examples, on_cpu, run)
    trainer.fit()
    figures = {
        split: {"before": before[split], "after": _figures(start.model, pairs, criteria)}
        for split, pairs in held_out.items()
    }
    report = with_baselines(figures, dataset) | {"trained_on": len(examples)}
    return trainer.finish(start.save, report)


def check_examples(examples: Sequence[Any]) -> None:
    if not examples:
        raise ValueError(
            "There is nothing to train on: too few of the candidates read as English "
            "radiology reports. For other text, train a 'pair' model."
        )


def _check_rubric(rubric: Rubric) -> None:
    known = MRSCORE_POINTS if rubric.scale == "points" else dict.fromkeys(ERROR_CRITERIA, 0.0)
    for criterion in rubric.criteria:
        if known.get(criterion.name) != criterion.points:
            raise ValueError(
                f"A 'finding' model cannot learn {criterion.name!r} as this rubric has it. It "
                "knows the criteria and points of 'errors' and 'mrscore'. Train a 'pair' model."
            )


def _figures(model: FindingModel, pairs: Sequence[Pair], criteria: Sequence[str]) -> dict[str, Any]:
    candidates = [text for pair in pairs for text in (pair.accepted, pair.rejected)]
    judgements = model.judge(
        candidates, [pair.reference for pair in pairs for _ in range(2)], criteria
    )
    labels = pair_labels(pairs, criteria)
    rewards = torch.tensor([[one.rewards[name] for name in criteria] for one in judgements])
    return pair_figures(rewards.view_as(labels), labels, criteria)
