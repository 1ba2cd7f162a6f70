"""The checkpoint and the model that a scorer's options name, each opened on first use."""

from functools import cached_property
from typing import TYPE_CHECKING, cast

from refine_metric.models import workers
from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.judgement import RewardModel
from refine_metric.scoring.options import Options

if TYPE_CHECKING:
    from refine_metric.models.finding.model import FindingModel


class ModelSource:
    def __init__(self, options: Options) -> None:
        self._options = options
        self.shared = False  # whether the model is the one that this process's copies share

    @cached_property
    def checkpoint(self) -> Checkpoint:
        return Checkpoint.open(self._options.model, self._options.model_revision)

    @cached_property
    def model(self) -> RewardModel:
        from refine_metric.models.loading import load_model
        from refine_metric.models.runtime import Runtime

        options = self._options
        runtime = Runtime.choose(
            options.device, options.precision, options.batch_size, options.truncate, options.backend
        )
        checkpoint = self.checkpoint
        if not self.shared:
            return load_model(checkpoint, runtime)
        key = (checkpoint.fingerprint, repr(checkpoint.config.rubrics), runtime)
        return workers.shared_model(key, lambda: load_model(checkpoint, runtime))

    @property
    def reads_findings(self) -> bool:
        """A ``pair`` model does not: it cannot read one report alone, or give reasons."""
        return self.checkpoint.config.architecture == "finding"

    @cached_property
    def finding_model(self) -> "FindingModel":
        """The model if it reads findings, and otherwise the bundled one."""
        source = self if self.reads_findings else ModelSource(Options(device=self._options.device))
        return cast("FindingModel", source.model)
