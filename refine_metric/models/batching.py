"""Cutting texts into batches, and running the batches so that a device need not wait."""

from bisect import bisect
from collections import deque
from collections.abc import Callable, Generator, Sequence
from itertools import accumulate, islice, takewhile
from typing import NamedTuple, TypeVar

import torch

T = TypeVar("T")

Steps = Generator[None, None, T]  # work that yields wherever it would wait for the device
# From the lengths that may join a batch, longest first, and the budget of tokens and of texts, to
# the batch's rows and width.
Plan = Callable[[Sequence[int], int, int], tuple[int, int]]

_MOST_PADDING = 1 / 16  # of the budget; beyond that, starting another batch costs less
_LEAST_WIDTH = 16
_SHARES = (16, 4, 1)  # a batch of fixed shape has one of these fractions of the budget


class Batch(NamedTuple):
    positions: list[int]  # of its texts, from the longest
    rows: int  # at least as many as its texts
    width: int  # at least the length of the longest


def like_lengths(lengths: Sequence[int], budget: int, most: int) -> tuple[int, int]:
    """As many texts as fit with little padding."""
    padding = list(accumulate(lengths[0] - length for length in lengths))
    return bisect(padding, budget * _MOST_PADDING), lengths[0]


def one_length(lengths: Sequence[int], budget: int, most: int) -> tuple[int, int]:
    """As many texts as fit with no padding."""
    return lengths.count(lengths[0]), lengths[0]


def fixed_shape(lengths: Sequence[int], budget: int, most: int) -> tuple[int, int]:
    """One of three sizes, at a width that is a power of two. A GPU plans anew for each shape."""
    width = max(power_of_two(lengths[0]), _LEAST_WIDTH)
    needing = list(takewhile(lambda n: width == _LEAST_WIDTH or n > width // 2, lengths))
    sizes = [min(max(budget // share // width, 1), most) for share in _SHARES]
    # Shorter texts fill the spare rows.
    return max((rows for rows in sizes if rows < 2 * len(needing)), default=sizes[0]), width


def power_of_two(least: int) -> int:
    return 1 << (least - 1).bit_length()


def _is_out_of_memory(error: RuntimeError) -> bool:
    """MPS has no class for it."""
    return isinstance(error, torch.OutOfMemoryError) or "out of memory" in str(error)


def in_turns(
    lengths: Sequence[int],
    run: Callable[[Batch], Steps[Sequence[T]]],
    plan: Plan,
    budget: int,
    batch_size: int | None = None,
    overlap: bool = False,
) -> list[T]:
    """Run every text in some batch, and return the results in the order of ``lengths``.

    After running out of memory, the unfinished batches are retried with half the tokens, and
    without overlap.

    Args:
        lengths: each text's tokens.
        run: gives a result for each position in a batch.
        plan: shapes each batch.
        budget: the most tokens in a batch, with its padding.
        batch_size: the most texts in a batch.
        overlap: whether a new batch starts before each step of the earlier ones, so that the
            device has work while the host waits for those and decodes them.
    """
    waiting = deque(sorted(range(len(lengths)), key=lambda position: -lengths[position]))
    running: list[tuple[Batch, Steps[Sequence[T]]]] = []  # from the newest
    results: dict[int, T] = {}
    while waiting or running:
        if waiting and (overlap or not running):
            fitting = max(budget // max(lengths[waiting[0]], 1), 1)
            ahead = [lengths[n] for n in islice(waiting, min(fitting, batch_size or fitting))]
            rows, width = plan(ahead, budget, batch_size or budget)
            batch = Batch([waiting.popleft() for _ in range(min(rows, len(waiting)))], rows, width)
            running.insert(0, (batch, run(batch)))
        try:
            for batch, steps in running.copy():
                try:
                    next(steps)
                except StopIteration as finished:
                    results.update(zip(batch.positions, finished.value, strict=True))
                    running.remove((batch, steps))
        except RuntimeError as error:
            if not _is_out_of_memory(error) or (batch.rows == 1 and len(running) == 1):
                raise
            budget, overlap = max(batch.rows // 2 * batch.width, 1), False
            for batch, steps in running:
                steps.close()  # which frees its tensors
                waiting.extendleft(reversed(batch.positions))
            running.clear()
    return [results[position] for position in range(len(lengths))]
