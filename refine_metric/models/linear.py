"""Linear layers for scoring on a CPU: fp32 with packed weights, and int8."""

import platform

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

# torch's other builds either lack oneDNN or have other kernels behind its calls.
ONEDNN = torch.backends.mkldnn.is_available() and platform.machine() in ("x86_64", "AMD64")
LEVELS = 255  # of a token's activations, from its lowest to its highest
LEAST_RANGE = 1e-12  # so that a row of equal values is not divided by zero

_LARGEST_WEIGHT = 127
_ROW_STEP = 32
_USUAL_ROWS = 1024  # oneDNN lays the weights out for this many


def with_whole_steps(rows: Tensor) -> Tensor:
    """``[rows, size]``, with rows of zeros up to a round number.

    oneDNN keeps a plan for every shape, and hundreds of plans would fragment the heap.
    """
    missing = -len(rows) % _ROW_STEP
    return pad(rows, (0, 0, 0, missing)) if missing else rows


def quantise(weight: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """``[outputs, inputs]`` in int8, each output's scale, and the sum of its scaled weights."""
    # Without VNNI, x86 adds each two neighbouring products in 16 bits. They fit if the sum of the
    # two weights is in range as well, so every CPU computes the same integers.
    twos = pad(weight, (0, weight.shape[1] % 2)).unflatten(1, (-1, 2)).sum(-1)
    largest = torch.maximum(weight.abs().amax(1), twos.abs().amax(1))
    scales = largest.clamp(min=LEAST_RANGE) / _LARGEST_WEIGHT
    whole = (weight / scales[:, None]).round()
    return whole.to(torch.int8), scales, whole.sum(1) * scales


class PackedLinear(nn.Module):
    """fp32 through oneDNN. torch's default, MKL, is slower on AMD and packs on every call."""

    def __init__(self, linear: nn.Linear, gelu: bool = False) -> None:
        super().__init__()
        self._weight = torch.ops.mkldnn._reorder_linear_weight(linear.weight.data, _USUAL_ROWS)
        self._bias = linear.bias
        self._then = ("gelu", (), "none") if gelu else ("none", (), "")

    def forward(self, rows: Tensor) -> Tensor:
        return torch.ops.mkldnn._linear_pointwise(rows, self._weight, self._bias, *self._then)


class Int8Linear(nn.Module):
    """Weights are scaled by output and activations by token, so no token affects another."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight, self._scales, self._sums = quantise(linear.weight.data)
        self._bias = torch.zeros_like(self._scales) if linear.bias is None else linear.bias.data
        self._zeros = torch.zeros_like(self._scales, dtype=torch.int64)
        self._weight = torch.ops.onednn.qlinear_prepack(weight, None) if ONEDNN else weight

    def forward(self, values: Tensor) -> Tensor:
        tokens = values.reshape(-1, values.shape[-1])
        rows = with_whole_steps(tokens)
        lowest = rows.amin(1, keepdim=True)
        step = (rows.amax(1, keepdim=True) - lowest).clamp_(min=LEAST_RANGE) / LEVELS
        # A cast drops the fraction, so a half is added. torch casts quickest by way of int16.
        levels = (rows * (1 / step)).add_(0.5 - lowest / step).to(torch.int16).to(torch.uint8)
        product = self._multiply(levels)
        torch.addcmul(self._bias, product, step, out=product).addcmul_(lowest, self._sums)
        return product[: len(tokens)].view(*values.shape[:-1], -1)

    def _multiply(self, levels: Tensor) -> Tensor:
        if not ONEDNN:  # fp32 holds these integers exactly
            return (levels.float() @ self._weight.float().T).mul_(self._scales)
        weights = self._weight, self._scales, self._zeros
        return torch.ops.onednn.qlinear_pointwise(
            levels, 1.0, 0, *weights, None, 1.0, 0, torch.float32, "none", (), ""
        )


def to_int8(module: nn.Module) -> None:
    """Replace every linear layer inside it."""
    for name, child in module.named_children():
        if type(child) is nn.Linear:
            setattr(module, name, Int8Linear(child))
        else:
            to_int8(child)
