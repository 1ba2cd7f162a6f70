"""The runtime that takes a GPU's code path on any device."""

from refine_metric.models.runtime import Runtime


class AsOnAGpu(Runtime):
    on_gpu = True
    token_budget = 1024  # small, so that a few sentences make several batches
