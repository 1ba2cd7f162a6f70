"""A training run, from data and a recipe to a checkpoint folder and a report."""

import os
from dataclasses import asdict
from typing import Any

from refine_metric.analysis.ratings import Ratings
from refine_metric.synthetic.pair_dataset import PairDataset
from refine_metric.training.recipe import Recipe
from refine_metric.training.run_folder import RunFolder


def train_on_pairs(
    dataset: PairDataset, recipe: Recipe, output: str | os.PathLike[str]
) -> dict[str, Any]:
    """Train either architecture, or resume it. Returns what ``output/training.json`` holds."""
    run = RunFolder(output, recipe, asdict(dataset))  # a wrong folder fails before the slow imports
    with run.held():
        if recipe.architecture == "pair":
            from refine_metric.training.pair import train_pair

            return train_pair(dataset, recipe, run)
        from refine_metric.training.finding import train_head

        return train_head(dataset, recipe, run)


def tune_to_ratings(
    ratings: Ratings, recipe: Recipe, output: str | os.PathLike[str]
) -> dict[str, Any]:
    """Tune a ``finding`` model's reward head, or resume that. Returns the same kind of report."""
    numbers = [column.tolist() for column in (ratings.scores, *ratings.criteria.values())]
    texts = [ratings.predictions, ratings.references, ratings.clusters]
    run = RunFolder(output, recipe, [ratings.kind, list(ratings.criteria), numbers, texts])
    with run.held():
        from refine_metric.training.tuning import tune_head

        return tune_head(ratings, recipe, run)
