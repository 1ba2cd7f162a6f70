"""``refine-metric compare``."""

from refine_metric.cli.compare.command import compare

__all__ = ["compare"]
