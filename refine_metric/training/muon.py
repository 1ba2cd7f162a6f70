"""Muon for weight matrices, AdamW for the rest. It fits the reader in far fewer steps.

``torch.optim.Muon`` works in bfloat16, which most CPUs only emulate, and takes matrices alone.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.9
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
_ADAM_SIZE = 0.2  # the root mean square of a typical AdamW update, so that one rate serves both


def orthogonalise(matrix: Tensor) -> Tensor:
    """Bring every singular value near 1."""
    tall = matrix.shape[0] > matrix.shape[1]
    x = (matrix.T if tall else matrix) / (matrix.norm() + 1e-7)
    a, b, c = _NEWTON_SCHULZ
    for _ in range(5):
        gram = x @ x.T
        x = a * x + (b * gram + c * gram @ gram) @ x
    return x.T if tall else x


class MuonWithAdamW(torch.optim.AdamW):
    def __init__(
        self, matrices: Iterable[Tensor], others: Iterable[Tensor], **options: Any
    ) -> None:
        super().__init__([{"params": list(matrices)}, {"params": list(others)}], **options)

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        group = self.param_groups[0]
        for matrix in group["params"]:
            if matrix.grad is None:
                continue
            state = self.state[matrix]
            if not state:  # AdamW expects a step count in every state that it loads
                state.update(step=torch.tensor(0.0), momentum=torch.zeros_like(matrix))
            momentum = state["momentum"].lerp_(matrix.grad, 1 - _MOMENTUM)
            update = orthogonalise(matrix.grad.lerp(momentum, _MOMENTUM))
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            matrix.sub_(update, alpha=group["lr"] * _ADAM_SIZE * max(matrix.shape) ** 0.5)
            matrix.grad = None  # so that AdamW passes over it
        return super().step(closure)
