"""From a checkpoint to a model that is ready to score."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.judgement import RewardModel
from refine_metric.models.runtime import Runtime
from refine_metric.models.sharding import unsharded


@contextmanager
def _float32_by_default() -> Iterator[None]:
    before = torch.get_default_dtype()
    torch.set_default_dtype(torch.float32)
    try:
        yield
    finally:
        torch.set_default_dtype(before)


def load_model(checkpoint: Checkpoint, runtime: Runtime) -> RewardModel:
    # Building modules draws random numbers, and this may run inside someone's training.
    with (
        unsharded(),  # PEFT reads those settings too
        torch.random.fork_rng(devices=[]),
        torch.inference_mode(False),
        torch.autocast("cpu", enabled=False),  # it would round the adapter as it is merged
        torch.device("cpu"),
        _float32_by_default(),
    ):
        if checkpoint.config.architecture == "pair":
            from refine_metric.models.pair import PairModel

            return PairModel.load(checkpoint, runtime)
        from refine_metric.models.finding.model import FindingModel

        return FindingModel.load(checkpoint, runtime)
