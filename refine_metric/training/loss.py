"""The Margin Reward Enforcement (MRE) loss of ReFINE (arXiv 2411.17301)."""

from dataclasses import dataclass

import torch
from torch import Tensor


@dataclass(frozen=True)
class MRELoss:
    """With ``d`` the accepted less the rejected rewards, and ``m`` the same for their labels::

        L_ind = mean_j [ relu(sign(m_j) * (m_j - d_j)) if m_j != 0 else relu(|d_j| - c) ]
        L_tot = relu(sum_j m_j - sum_j d_j)
        L     = individual_weight * L_ind + total_weight * L_tot + regression_weight * L_reg

    ``total_weight`` is the paper's lambda. Its hinges fix neither the rewards' zero nor their upper
    scale, so ``L_reg``, the mean squared error against the labels, gives them their units. With
    ``regression_weight=0`` the loss is the paper's.
    """

    c: float = 0.01
    total_weight: float = 1.0
    regression_weight: float = 1.0
    individual_weight: float = 1.0

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not value >= 0:
                raise ValueError(f"The loss option {name} must be 0 or more.")

    def __call__(
        self, accepted: Tensor, rejected: Tensor, accepted_scores: Tensor, rejected_scores: Tensor
    ) -> Tensor:
        """Every argument is ``[pairs, criteria]``; the result is the mean over pairs."""
        difference, margin = accepted - rejected, accepted_scores - rejected_scores
        individual = torch.where(
            margin != 0, margin.sign() * (margin - difference), difference.abs() - self.c
        ).relu()
        total = (margin.sum(-1) - difference.sum(-1)).relu()
        regression = torch.cat([accepted - accepted_scores, rejected - rejected_scores]).square()
        return (
            self.individual_weight * individual.mean()
            + self.total_weight * total.mean()
            + self.regression_weight * regression.mean()
        )
