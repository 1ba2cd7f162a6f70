"""Sharing work between the processes that ``accelerate launch`` starts."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Processes:
    index: int = 0
    count: int = 1

    @classmethod
    def launched(cls) -> "Processes":
        """Read what the launcher set, without the seconds that importing accelerate takes."""
        if "LOCAL_RANK" not in os.environ or int(os.environ.get("WORLD_SIZE", 1)) < 2:
            return cls()
        return cls(int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"]))

    @property
    def is_main(self) -> bool:
        return self.index == 0

    @contextmanager
    def connected(self) -> Iterator[None]:
        if self.count == 1:
            yield
            return
        import torch
        from accelerate import PartialState

        # Only a few numbers travel, so the CPU's backend serves, and processes may share a GPU.
        state = PartialState(cpu=True)
        if torch.cuda.is_available():
            torch.cuda.set_device(state.local_process_index % torch.cuda.device_count())
        try:
            yield
        finally:
            state.destroy_process_group()

    def gather(self, own: T) -> list[T]:
        """Every process's value, in their order."""
        if self.count == 1:
            return [own]
        from accelerate.utils import gather_object

        try:
            return gather_object([own])
        except RuntimeError:
            raise ConnectionError("Another process has stopped. Its own error says why.") from None
