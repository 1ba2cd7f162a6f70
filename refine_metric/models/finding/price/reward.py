"""The reward head: a learned price for each difference, summed by criterion."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import softplus

from refine_metric.models.finding.compare.difference import Term
from refine_metric.models.finding.read.findings import Finding
from refine_metric.rubrics import ERROR_CRITERIA, MRSCORE_POINTS

CRITERIA = (*ERROR_CRITERIA, *MRSCORE_POINTS)

_CRITERION_NUMBERS = {criterion: number for number, criterion in enumerate(CRITERIA)}
_HIDDEN = 16
_FEATURES = 3  # the reader's confidence in the difference and in the name, and being a device

Number = TypeVar("Number", float, Tensor)


def points_lost(points: Number, hazard: Number) -> Number:
    """The points that an MRScore criterion is expected to lose, given the hazard of failing it."""
    return points * (1 - math.e**-hazard)


@dataclass(frozen=True)
class TermTensors:
    """The terms of many pairs, end to end."""

    pairs: int
    pair: Tensor  # [terms], which pair each belongs to
    criterion: Tensor  # [terms], into CRITERIA
    term: Tensor  # [terms], into the head's terms
    amount: Tensor  # [terms]
    features: Tensor  # [terms, features]


class RewardHead(nn.Module):
    """A cost is ``amount * price``, and prices are positive, so only differences ever cost."""

    points: Tensor

    def __init__(self, terms: Sequence[str]) -> None:
        super().__init__()
        self.terms = {term: number for number, term in enumerate(terms)}
        self.base = nn.Parameter(torch.zeros(len(terms)))
        self.kind = nn.Parameter(torch.randn(len(terms), _HIDDEN) * 0.1)
        # One for counts and one for points, so that tuning either leaves the other as it was.
        self.context = nn.Parameter(torch.randn(2, _FEATURES, _HIDDEN) * 0.5)
        self.out = nn.Parameter(torch.randn(2, _HIDDEN) * 0.1)
        points = [MRSCORE_POINTS.get(criterion, 0.0) for criterion in CRITERIA]
        self.register_buffer("points", torch.tensor(points), persistent=False)

    def tensors(self, pairs: Sequence[Sequence[Term]]) -> TermTensors:
        codes: list[int] = []
        values: list[float] = []
        for number, terms in enumerate(pairs):
            for criterion, difference in terms:
                priced = self.terms[f"{criterion}/{difference.kind}"]
                codes += number, _CRITERION_NUMBERS[criterion], priced
                finding, named, device = difference.reference or difference.predicted, 1.0, False
                if isinstance(finding, Finding):
                    mention = finding.mention
                    named, device = mention.concept_confidence, mention.concept.device
                values += difference.amount, 2 * (difference.confidence - 1), named - 1, device
        # NumPy reads a list several times as fast as torch does.
        numbers = torch.from_numpy(np.array(values, float)).to(self.base).view(-1, 1 + _FEATURES)
        indices = torch.from_numpy(np.array(codes, np.int64)).to(self.base.device).view(-1, 3)
        pair, criteria, term = indices.unbind(-1)
        return TermTensors(len(pairs), pair, criteria, term, numbers[:, 0], numbers[:, 1:])

    def costs(self, terms: TermTensors) -> Tensor:
        """``[terms]``: expected errors, or for an MRScore criterion the hazard of failing it."""
        scale = (self.points[terms.criterion] > 0).long()
        context = (terms.features[:, :, None] * self.context[scale]).sum(1)
        hidden = torch.tanh(self.kind[terms.term] + context)
        return terms.amount * softplus(self.base[terms.term] + (hidden * self.out[scale]).sum(-1))

    def forward(self, terms: TermTensors) -> Tensor:
        """``[pairs, CRITERIA]``: minus the expected errors, or the expected points kept."""
        costs = self.costs(terms)
        sums = costs.new_zeros(terms.pairs, len(CRITERIA))
        sums = sums.index_put((terms.pair, terms.criterion), costs, accumulate=True)
        return torch.where(self.points > 0, self.points - points_lost(self.points, sums), -sums)
