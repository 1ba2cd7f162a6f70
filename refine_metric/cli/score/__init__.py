"""``refine-metric score``."""

from refine_metric.cli.score.command import score

__all__ = ["score"]
