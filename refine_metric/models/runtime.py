"""Where and how a model runs: device, precision and batches."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor

from refine_metric.models.batching import (
    Batch,
    Plan,
    Steps,
    fixed_shape,
    in_turns,
    like_lengths,
    one_length,
)
from refine_metric.models.linear import to_int8

T = TypeVar("T")

_DTYPES = {
    "fp32": torch.float32,
    "fp16": torch.float16,
    "bf16": torch.bfloat16,
    "int8": torch.float32,
}
# Padded tokens a batch. A CPU is fastest while a batch fits its cache; a GPU wants to be filled.
_CPU_TOKENS, _GPU_TOKENS = 2048, 32768


def _keep_freed_memory() -> None:
    """Spare every layer the page faults of taking its working memory from the system again.

    glibc keeps up to twice the largest block that it has seen freed, counting those below 32 MiB.
    """
    torch.empty(31 * 2**20, dtype=torch.uint8, device="cpu")


@dataclass(frozen=True)
class Runtime:
    device: torch.device
    precision: str = "fp32"
    batch_size: int | None = None  # at most this many texts a forward pass
    truncate: bool = False
    backend: str = "torch"

    @classmethod
    def choose(
        cls,
        device: str | int | torch.device | None = None,
        precision: str = "fp32",
        batch_size: int | None = None,
        truncate: bool = False,
        backend: str = "torch",
    ) -> "Runtime":
        """Default to CUDA, then MPS, then the CPU; int8 and ONNX run on the CPU alone."""
        cpu_only = precision == "int8" or backend == "onnx"
        if device is None:
            cuda, mps = torch.cuda.is_available(), torch.backends.mps.is_available()
            device = "cpu" if cpu_only else "cuda" if cuda else "mps" if mps else "cpu"
        try:
            chosen = torch.empty(0, device=device).device
        except (RuntimeError, AssertionError, TypeError, ImportError):
            raise ValueError(
                f"Device {device!r} is not available. Try 'cpu', 'cuda' or 'mps'."
            ) from None
        if precision == "int8" and chosen.type != "cpu":
            raise ValueError(
                "precision='int8' runs on the CPU only. On a GPU use 'fp16' or 'bf16'."
            )
        if backend == "onnx" and chosen.type != "cpu":
            raise ValueError("backend='onnx' runs on the CPU only. On a GPU use 'torch'.")
        return cls(chosen, precision, batch_size, truncate, backend)

    @property
    def dtype(self) -> torch.dtype:
        return _DTYPES[self.precision]

    @property
    def on_gpu(self) -> bool:
        return self.device.type != "cpu"

    @property
    def token_budget(self) -> int:
        return _GPU_TOKENS if self.on_gpu else _CPU_TOKENS

    def place(self, backbone: torch.nn.Module) -> torch.nn.Module:
        """Freeze a backbone, and put it on the device in this precision."""
        _keep_freed_memory()
        backbone = backbone.eval().requires_grad_(False).to(self.device, self.dtype)
        if self.precision == "int8":
            to_int8(backbone)
        return backbone

    def send(self, tensor: Tensor) -> Tensor:
        """Copy it to the device, without waiting for the work that is queued there."""
        cuda = self.device.type == "cuda"
        return (tensor.pin_memory() if cuda else tensor).to(self.device, non_blocking=cuda)

    def fetch(self, tensors: Mapping[str, Tensor]) -> Steps[dict[str, np.ndarray]]:
        """Copy them from the device. Other batches have their turn while it computes them."""
        if self.device.type != "cuda":
            yield
            return {name: tensor.cpu().numpy() for name, tensor in tensors.items()}
        copies = {name: tensor.to("cpu", non_blocking=True) for name, tensor in tensors.items()}
        copied = torch.cuda.current_stream(self.device).record_event()
        yield
        copied.synchronize()  # with this batch alone, and not with what was queued after it
        return {name: copy.numpy() for name, copy in copies.items()}

    def map_batches(
        self, lengths: Sequence[int], run: Callable[[list[int]], Sequence[T]]
    ) -> list[T]:
        """Call ``run`` on batches of positions of like length; return its results in input order.

        After running out of memory, the batch is retried with half the tokens.
        """

        def at_once(batch: Batch) -> Steps[Sequence[T]]:
            yield from ()
            return run(batch.positions)

        return in_turns(
            lengths, at_once, self._snug_plan(False), self.token_budget, self.batch_size
        )

    def map_steps(
        self, lengths: Sequence[int], run: Callable[[Batch], Steps[Sequence[T]]], packed: bool
    ) -> list[T]:
        """Like ``map_batches``, for a ``run`` that waits for the device only through ``fetch``.

        On a GPU the batches have fixed shapes, and overlap. ``packed`` says that on a CPU the
        backbone leaves the padding out.
        """
        plan = fixed_shape if self.on_gpu else self._snug_plan(packed)
        return in_turns(lengths, run, plan, self.token_budget, self.batch_size, self.on_gpu)

    def _snug_plan(self, packed: bool) -> Plan:
        # Padding changes the last bit of a sum, and rounding to int8 can make a whole step of that.
        return one_length if self.precision == "int8" and not packed else like_lengths
