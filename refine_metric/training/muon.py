"""Muon for weight matrices, AdamW for the rest. It fits the reader in far fewer steps.

``torch.optim.Muon`` works in bfloat16, which most CPUs only emulate, and takes matrices alone.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.9
_NEWTON_SCHULZ, _STEPS = (3.4445, -4.775, 2.0315), 5
_ADAM_SIZE = 0.2  # the root mean square of a typical AdamW update, so that one rate serves both


def orthogonalise(matrices: Tensor) -> Tensor:
    """Bring every singular value of each matrix in ``[..., rows, columns]`` near 1."""
    tall = matrices.shape[-2] > matrices.shape[-1]
    x = matrices.mT if tall else matrices
    x = x / (x.norm(dim=(-2, -1), keepdim=True) + 1e-7)
    a, b, c = _NEWTON_SCHULZ
    for _ in range(_STEPS):
        gram = x @ x.mT
        factor = b * gram + c * gram @ gram
        factor.diagonal(dim1=-2, dim2=-1).add_(a)
        x = factor @ x
    return x.mT if tall else x


class MuonWithAdamW(torch.optim.AdamW):
    def __init__(
        self,
        matrices: Iterable[Tensor],
        others: Iterable[Tensor],
        dtype: torch.dtype = torch.float32,  # of the orthogonalisation
        **options: Any,
    ) -> None:
        super().__init__([{"params": list(matrices)}, {"params": list(others)}], **options)
        self._dtype = dtype

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        group = self.param_groups[0]
        # Matrices of one shape go together, since many small products leave the cores waiting.
        by_shape = defaultdict(list)
        for matrix in group["params"]:
            if matrix.grad is not None:
                by_shape[matrix.shape].append(matrix)
        for shape, matrices in by_shape.items():
            directions = torch.stack([self._direction(matrix) for matrix in matrices])
            updates = orthogonalise(directions.to(self._dtype))
            for matrix, update in zip(matrices, updates, strict=True):
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(update, alpha=group["lr"] * _ADAM_SIZE * max(shape) ** 0.5)
                matrix.grad = None  # so that AdamW passes over it
        return super().step(closure)

    def _direction(self, matrix: Any) -> Tensor:
        state = self.state[matrix]
        if not state:  # AdamW expects a step count in every state that it loads
            state.update(step=torch.tensor(0.0), momentum=torch.zeros_like(matrix))
        momentum = state["momentum"].lerp_(matrix.grad, 1 - _MOMENTUM)
        return matrix.grad.lerp(momentum, _MOMENTUM)
