"""Where programs written for release 0.1.0 find this warning, to filter it."""

from refine_metric.labels.scoring import UnreadableAnswerWarning

__all__ = ["UnreadableAnswerWarning"]
