"""Tuning a ``finding`` model's reward head to a site's own ratings or error counts.

Counts tune the ``errors`` total. Ratings tune the ``clinical`` total, after a linear map onto it.
Rows are paired at random for the MRE loss, since a rating means the same for any reference.
"""

import math
import random
import warnings
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from refine_metric.analysis.association import kendall
from refine_metric.analysis.ratings import Ratings
from refine_metric.models.finding.compare.difference import Term
from refine_metric.models.finding.model import FindingModel
from refine_metric.models.finding.price.reward import CRITERIA, RewardHead, TermTensors
from refine_metric.models.finding.price.significance import significance_of
from refine_metric.rubrics import ERROR_CRITERIA, load_rubric
from refine_metric.scoring.grading import Grader, clinical_ratio
from refine_metric.synthetic.pair_dataset import assign_splits, reference_key
from refine_metric.training.finding import StartingModel, check_examples
from refine_metric.training.recipe import Recipe
from refine_metric.training.run_folder import RunFolder
from refine_metric.training.trainer import Example, Loss, RewardTrainer, mre_loss

_PARTNERS = 4  # pairs that each row is drawn for
_CONFIG_FOR = {"rating": "clinical", "errors": "errors"}


class _Candidate(NamedTuple):
    terms: list[Term]
    significance: list[float]
    matched: float


class _TotalAndCriteria(nn.Module):
    """``[candidates, 1 + groups]``: the errors or the clinical total, then each counted group."""

    def __init__(self, head: RewardHead, ratings: Ratings) -> None:
        super().__init__()
        self.head, self.clinical = head.requires_grad_(True), ratings.kind == "rating"
        groups = [ERROR_CRITERIA, *ratings.criteria]
        self.groups = [[CRITERIA.index(name) for name in group] for group in groups]

    def forward(self, terms: TermTensors, significance: Tensor, matched: Tensor) -> Tensor:
        rewards = self.head(terms)
        total, *counted = (rewards[:, group].sum(-1) for group in self.groups)
        if self.clinical:
            weighted = self.head.costs(terms) * significance
            errors = torch.zeros_like(matched).index_add(0, terms.pair, weighted)
            total = clinical_ratio(matched, errors)
        return torch.stack([total, *counted], -1)

    def collate(self, candidates: list[_Candidate]) -> dict[str, Any]:
        terms = [one.terms for one in candidates]
        return {
            "terms": self.head.tensors(terms),
            "significance": torch.tensor(
                [weight for one in candidates for weight in one.significance]
            ),
            "matched": torch.tensor([one.matched for one in candidates]),
        }


def tune_head(ratings: Ratings, recipe: Recipe, run: RunFolder) -> dict[str, Any]:
    """Tune and save a model, and return its figures before and after on held-out rows."""
    trained = _training_rows(ratings, recipe)
    start = StartingModel.load(recipe)
    before = _scores(start.model, ratings)
    columns = [ratings.scores, *(-counts for counts in ratings.criteria.values())]
    labels = torch.tensor(np.column_stack(columns), dtype=torch.float32)  # [rows, 1 + groups]
    if ratings.kind == "rating":
        labels[:, 0] = _onto_scale(labels[:, 0], before[:, 0], trained)
    candidates = _candidates(start.model, ratings, trained)
    examples = _paired(candidates, labels, recipe.seed)
    check_examples(examples)

    network = _TotalAndCriteria(start.model.reward, ratings)
    loss, on_cpu = _loss(recipe, labels[trained, 0].std().item()), replace(recipe, cpu=True)
    trainer = RewardTrainer(network, loss, network.collate, examples, on_cpu, run)
    trainer.fit()
    names = ["total", *map("+".join, ratings.criteria)]
    figures = {
        stage: _figures(scores[~trained], labels[~trained], names)
        for stage, scores in (("before", before), ("after", _scores(start.model, ratings)))
    }
    if trainer.is_world_process_zero():
        _warn_if_worse(figures)
    report = {"tuned_to": _CONFIG_FOR[ratings.kind], "trained_on": len(candidates)}
    return trainer.finish(start.save, report | {"held_out": {"validation": figures}})


def _training_rows(ratings: Ratings, recipe: Recipe) -> Tensor:
    """A mask that keeps each cluster, or else each reference, on one side."""
    groups = ratings.clusters or [reference_key(reference) for reference in ratings.references]
    homes = assign_splits(groups, {"validation": recipe.validation_share}, recipe.seed)
    trained = np.array([homes[group] == "train" for group in groups])
    if trained.all():
        raise ValueError("Every row has the same reference, so none can be held out. Add others.")
    if len(set(ratings.scores[trained])) < 2:
        raise ValueError("The rows that are left for tuning are all rated alike. Add more rows.")
    return torch.from_numpy(trained)


def _scores(model: FindingModel, ratings: Ratings) -> Tensor:
    """``[rows, 1 + groups]``, by the scorer's own arithmetic."""
    rubric = load_rubric(_CONFIG_FOR[ratings.kind])
    grader = Grader(rubric, [rubric])
    texts = ratings.predictions, ratings.references, ERROR_CRITERIA
    totals = [grader.grade(one).total for one in model.judge(*texts, clinical=grader.clinical)]
    counted = [
        [sum(one.rewards[name] for name in group) for group in ratings.criteria]
        for one in model.judge(*texts)
    ]
    return torch.tensor([[total, *row] for total, row in zip(totals, counted, strict=True)])


def _onto_scale(ratings: Tensor, scores: Tensor, trained: Tensor) -> Tensor:
    """Give the training rows' ratings the mean and spread of their scores, whatever their unit."""
    if not scores[trained].std() > 0:
        raise ValueError("The model gives every row the same score, so there is nothing to tune.")
    standard = (ratings - ratings[trained].mean()) / ratings[trained].std()
    return scores[trained].mean() + standard * scores[trained].std()


def _candidates(model: FindingModel, ratings: Ratings, trained: Tensor) -> dict[int, _Candidate]:
    """The training rows by number, less the non-reports, whose cost is fixed."""
    texts = ratings.predictions, ratings.references, ERROR_CRITERIA
    both = zip(model.analyse(*texts), model.judge(*texts, clinical=True), strict=True)
    return {
        number: _Candidate(
            analysis.terms,
            [significance_of(term.difference, analysis.reference) for term in analysis.terms],
            judgement.matched,
        )
        for number, (analysis, judgement) in enumerate(both)
        if trained[number] and not analysis.silent
    }


def _paired(candidates: dict[int, _Candidate], labels: Tensor, seed: int) -> list[Example]:
    rng, numbers, examples = random.Random(seed), list(candidates), []
    for _ in range(_PARTNERS if len(numbers) > 1 else 0):
        rng.shuffle(numbers)
        for two in zip(numbers, [*numbers[1:], numbers[0]], strict=True):
            ranked = sorted(two, key=lambda number: -labels[number, 0].item())
            examples.append(Example([candidates[number] for number in ranked], labels[ranked]))
    return examples


def _loss(recipe: Recipe, spread: float) -> Loss:
    """MRE on the total in units of its spread, and on each criterion that was counted."""
    on_total, on_criteria = mre_loss(recipe), mre_loss(recipe, total=False)

    def loss(rewards: Tensor, labels: Tensor) -> Tensor:
        result = on_total(rewards[..., :1] / spread, labels[..., :1] / spread)
        if labels.shape[-1] == 1:
            return result
        return result + on_criteria(rewards[..., 1:], labels[..., 1:])

    return loss


def _figures(scores: Tensor, labels: Tensor, names: list[str]) -> dict[str, Any]:
    figures = {}
    for name, ours, theirs in zip(names, scores.T, labels.T, strict=True):
        tau = kendall(ours.numpy(), theirs.numpy())
        figures[name] = {
            "rows": len(ours),
            "kendall": None if math.isnan(tau) else tau,
            "mean_error": (ours - theirs).abs().mean().item(),
        }
    return figures


def _warn_if_worse(figures: dict[str, Any]) -> None:
    before, after = (figures[stage]["total"]["kendall"] or 0 for stage in ("before", "after"))
    if after < before:
        warnings.warn(
            f"On held-out rows Kendall's tau fell from {before:.2f} to {after:.2f}. "
            "Keep the model that you started from, or tune on more rows.",
            stacklevel=2,
        )
