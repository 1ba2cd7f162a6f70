"""Where release 0.1.0's programs and pickles find ``Result``."""

from refine_metric.scoring.result import Explanation, Result

__all__ = ["Explanation", "Result"]
