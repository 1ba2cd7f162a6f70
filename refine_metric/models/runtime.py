"""Where and how a model runs: device, precision and batches."""

import warnings
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeVar

import torch

T = TypeVar("T")

_DTYPES = {
    "fp32": torch.float32,
    "fp16": torch.float16,
    "bf16": torch.bfloat16,
    "int8": torch.float32,
}
# Padded tokens a batch. A CPU is fastest while a batch fits its cache; a GPU wants to be filled.
_CPU_TOKENS, _GPU_TOKENS = 2048, 32768
_MOST_PADDING = 1 / 16  # of the budget; beyond that, starting another batch costs less


def _keep_freed_memory() -> None:
    """Spare every layer the page faults of taking its working memory from the system again.

    glibc keeps up to twice the largest block that it has seen freed, counting those below 32 MiB.
    """
    torch.empty(31 * 2**20, dtype=torch.uint8, device="cpu")


def _is_out_of_memory(error: RuntimeError) -> bool:
    """MPS has no class for it."""
    return isinstance(error, torch.OutOfMemoryError) or "out of memory" in str(error)


@dataclass(frozen=True)
class Runtime:
    device: torch.device
    precision: str = "fp32"
    batch_size: int | None = None  # at most this many texts a forward pass
    truncate: bool = False

    @classmethod
    def choose(
        cls,
        device: str | int | torch.device | None = None,
        precision: str = "fp32",
        batch_size: int | None = None,
        truncate: bool = False,
    ) -> "Runtime":
        """Default to CUDA, then MPS, then the CPU; int8 runs on the CPU alone."""
        if device is None:
            cuda, mps = torch.cuda.is_available(), torch.backends.mps.is_available()
            device = "cpu" if precision == "int8" else "cuda" if cuda else "mps" if mps else "cpu"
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
        return cls(chosen, precision, batch_size, truncate)

    @property
    def dtype(self) -> torch.dtype:
        return _DTYPES[self.precision]

    @property
    def token_budget(self) -> int:
        return _CPU_TOKENS if self.device.type == "cpu" else _GPU_TOKENS

    def place(self, backbone: torch.nn.Module) -> torch.nn.Module:
        """Freeze a backbone, and put it on the device in this precision."""
        _keep_freed_memory()
        backbone = backbone.eval().requires_grad_(False).to(self.device, self.dtype)
        if self.precision != "int8":
            return backbone
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # torch announces a move to another package
            from torch.ao.quantization import per_channel_dynamic_qconfig, quantize_dynamic

            return quantize_dynamic(
                backbone, {torch.nn.Linear: per_channel_dynamic_qconfig}, inplace=True
            )

    def map_batches(
        self, lengths: Sequence[int], run: Callable[[list[int]], Sequence[T]]
    ) -> list[T]:
        """Call ``run`` on batches of positions of like length; return its results in input order.

        After running out of memory, the batch is retried with half the tokens.
        """
        order = sorted(range(len(lengths)), key=lambda position: -lengths[position])
        results: dict[int, T] = {}
        budget, start = self.token_budget, 0
        while start < len(order):
            longest = max(lengths[order[start]], 1)
            size = min(max(budget // longest, 1), self.batch_size or len(order))
            batch = order[start : start + size]
            padding = accumulate(lengths[batch[0]] - lengths[position] for position in batch)
            batch = batch[: bisect(list(padding), budget * _MOST_PADDING)]
            try:
                results.update(zip(batch, run(batch), strict=True))
                start += len(batch)
            except RuntimeError as error:
                if len(batch) == 1 or not _is_out_of_memory(error):
                    raise
                budget = len(batch) // 2 * longest
        return [results[position] for position in range(len(lengths))]
