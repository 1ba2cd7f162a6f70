"""What ``evaluate.load`` imports. The comment on the import is its hint for ``pip install``."""

from refine_metric import Refine  # From: path/to/your/clone/of/refine-metric

__all__ = ["Refine"]
