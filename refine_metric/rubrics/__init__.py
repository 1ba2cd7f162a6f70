"""Criteria and their weights."""

from refine_metric.rubrics.rubric import (
    BUILT_IN,
    ERROR_CRITERIA,
    MRSCORE_POINTS,
    REWARD,
    Criterion,
    Rubric,
    Tier,
    load_rubric,
    reward_rubric,
)

__all__ = [
    "BUILT_IN",
    "ERROR_CRITERIA",
    "MRSCORE_POINTS",
    "REWARD",
    "Criterion",
    "Rubric",
    "Tier",
    "load_rubric",
    "reward_rubric",
]
