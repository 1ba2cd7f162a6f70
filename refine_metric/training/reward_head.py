"""Training the finding model's reward head over cached readings."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor, nn

from refine_metric.models.finding.compare.difference import Term
from refine_metric.models.finding.model import FindingModel
from refine_metric.models.finding.price.reward import CRITERIA, RewardHead, TermTensors
from refine_metric.synthetic.pair_dataset import Pair
from refine_metric.training.recipe import Recipe
from refine_metric.training.run_folder import RunFolder
from refine_metric.training.trainer import Example, Loss, RewardTrainer
from refine_metric.training.validation import pair_labels


class HeadRewards(nn.Module):
    """The head's rewards on some of its criteria: ``[candidates, criteria]``."""

    def __init__(self, head: RewardHead, criteria: Sequence[str]) -> None:
        super().__init__()
        self.head = head.requires_grad_(True)
        self.columns = [CRITERIA.index(name) for name in criteria]

    def forward(self, terms: TermTensors) -> Tensor:
        return self.head(terms)[:, self.columns]

    def collate(self, candidates: list[list[Term]]) -> dict[str, Any]:
        return {"terms": self.head.tensors(candidates)}


def pair_examples(
    model: FindingModel, pairs: Sequence[Pair], criteria: Sequence[str]
) -> list[Example]:
    """Read each candidate once. A non-report's cost is fixed, so its pairs are left out."""
    distinct = list({(text, p.reference): None for p in pairs for text in (p.accepted, p.rejected)})
    predictions, references = zip(*distinct, strict=True)
    analyses = dict(zip(distinct, model.analyse(predictions, references, criteria), strict=True))
    examples = []
    for pair, labels in zip(pairs, pair_labels(pairs, criteria), strict=True):
        sides = [analyses[text, pair.reference] for text in (pair.accepted, pair.rejected)]
        if not any(side.silent for side in sides):
            examples.append(Example([side.terms for side in sides], labels))
    return examples


def head_trainer(
    head: RewardHead,
    criteria: Sequence[str],
    loss: Loss,
    examples: Sequence[Example],
    recipe: Recipe,
    run: RunFolder,
) -> RewardTrainer:
    network = HeadRewards(head, criteria)
    return RewardTrainer(network, loss, network.collate, examples, recipe, run)
