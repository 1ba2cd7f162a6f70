"""The bundled model's second stage: its reward head and its two thresholds."""

import tempfile
from collections.abc import Sequence

import numpy as np
import torch
from scipy.stats import kendalltau

from refine_metric.models.finding.compare.difference import Difference, Term
from refine_metric.models.finding.model import FindingModel
from refine_metric.models.finding.price.reward import RewardHead
from refine_metric.models.finding.schema import Schema
from refine_metric.rubrics import ERROR_CRITERIA, load_rubric
from refine_metric.scoring.grading import Grader
from refine_metric.synthetic.corpus_files import (
    CORPUS,
    HELD_OUT_CONCEPTS,
    Case,
    corpus_cases,
    corpus_sentences,
    read_yaml,
)
from refine_metric.synthetic.injector import injected_cases
from refine_metric.synthetic.pairing import pairs_of
from refine_metric.training.reader_validation import aligned_mentions, unlisted_similarities
from refine_metric.training.recipe import Recipe
from refine_metric.training.reward_head import head_trainer, pair_examples
from refine_metric.training.run_folder import RunFolder
from refine_metric.training.trainer import Example, mre_loss

INJECTED_CASES = 900
# The hinges push prices up; this much regression keeps one error near 1.
HEAD_RECIPE = Recipe(
    "finding",
    epochs=4,
    batch_size=64,
    learning_rate=0.03,
    total_weight=0.3,
    regression_weight=4.0,
    save_steps=10**6,
    cpu=True,
)

_WRITTEN_REPEATS = 3  # freely written pairs are few, and the reader has not seen their sentences
_PAIRS_A_LONE_TERM = 100
_FALSE_LIKENESS = 0.002  # the share of unrelated findings that may pass for the same one
_REPORT_CREDITS = (0.25, 0.5, 0.75, 1.0, 1.5, 2.0)
_TAU_NOISE = 0.015  # about one standard error on the held-out pairs


def training_cases(seed: int, injected: int = INJECTED_CASES) -> list[Case]:
    return [*corpus_cases() * _WRITTEN_REPEATS, *injected_cases(injected, seed)]


def head_examples(model: FindingModel, cases: Sequence[Case]) -> dict[str, list[Example]]:
    examples = {
        name: pair_examples(model, pairs_of(cases, name), load_rubric(name).names)
        for name in ("errors", "mrscore")
    }
    repeats = max(len(examples["errors"]) // _PAIRS_A_LONE_TERM, 1)
    examples["errors"] += lone_terms(model.schema) * repeats
    return examples


def lone_terms(schema: Schema) -> list[Example]:
    """For each term, a perfect candidate and one with that difference alone, read with no doubt."""
    examples = []
    for kind, count in read_yaml(CORPUS / "counts.yaml").items():
        if criterion := schema.terms.criterion_of.get(kind):
            labels = torch.zeros(2, len(ERROR_CRITERIA))
            labels[1, ERROR_CRITERIA.index(criterion)] = -count
            examples.append(
                Example([[], [Term(criterion, Difference(kind, 1, None, None))]], labels)
            )
    return examples


def fit_head(
    terms: Sequence[str], examples: dict[str, list[Example]], recipe: Recipe
) -> RewardHead:
    """A new head, trained with the MRE loss on each rubric's pairs. It takes about a minute."""
    torch.manual_seed(recipe.seed)
    head = RewardHead(terms)
    for name, own in examples.items():
        with tempfile.TemporaryDirectory() as folder:
            run = RunFolder(folder, recipe, name)
            head_trainer(head, load_rubric(name).names, mre_loss(recipe), own, recipe, run).fit()
    return head.eval().requires_grad_(False)


def choose_same_meaning(model: FindingModel) -> float:
    """From held-out concepts: a similarity that unrelated findings almost never reach."""
    aligned = aligned_mentions(model, corpus_sentences(validation=True))
    _, unrelated = unlisted_similarities(model, aligned, HELD_OUT_CONCEPTS)
    return round(float(np.quantile(unrelated, 1 - _FALSE_LIKENESS)), 2)


def choose_report_credit(model: FindingModel) -> float:
    """The smallest constant that follows the held-out ratings about as well as any."""
    rated = [
        (c.text, case.reference, c.rating)
        for case in corpus_cases(validation=True)
        for c in case.candidates
    ]
    predictions, references, ratings = zip(*rated, strict=True)
    rubric = load_rubric("clinical")
    grader = Grader(rubric, [rubric])

    def agreement(credit: float) -> float:
        trial = model.with_constants(report_credit=credit)
        judgements = trial.judge(predictions, references, rubric.names, clinical=True)
        return kendalltau(
            [grader.grade(judgement).total for judgement in judgements], ratings
        ).statistic

    taus = {credit: agreement(credit) for credit in _REPORT_CREDITS}
    return min(credit for credit, tau in taus.items() if tau >= max(taus.values()) - _TAU_NOISE)
