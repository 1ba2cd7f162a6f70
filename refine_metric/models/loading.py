"""From a checkpoint to a model that is ready to score."""

import torch

from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.judgement import RewardModel
from refine_metric.models.runtime import Runtime


def load_model(checkpoint: Checkpoint, runtime: Runtime) -> RewardModel:
    # Building modules draws random numbers, and this may run inside someone's training.
    with (
        torch.random.fork_rng(devices=[]),
        torch.inference_mode(False),
        torch.autocast("cpu", enabled=False),  # it would round the adapter as it is merged
        torch.device("cpu"),
    ):
        if checkpoint.config.architecture == "pair":
            from refine_metric.models.pair import PairModel

            return PairModel.load(checkpoint, runtime)
        from refine_metric.models.finding.model import FindingModel

        return FindingModel.load(checkpoint, runtime)
