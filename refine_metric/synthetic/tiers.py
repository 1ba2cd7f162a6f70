"""A rubric's quality tiers, measured in errors or in points."""

import math
from collections.abc import Mapping

from refine_metric.rubrics import Rubric, Tier, load_rubric


def tiers_of(rubric: Rubric) -> tuple[Tier, ...]:
    """The rubric's own, or else the paper's, with points as shares of the rubric's total."""
    if rubric.tiers:
        return rubric.tiers
    if rubric.scale != "points":
        return load_rubric("errors").tiers
    total = sum(criterion.points for criterion in rubric.criteria)
    paper = load_rubric("mrscore").tiers
    return tuple(Tier(t.name, t.low * total / 100, t.high * total / 100) for t in paper)


def distance(tier: Tier, level: float) -> float:
    return max(tier.low - level, level - tier.high, 0.0)


def nearest_tier(tiers: tuple[Tier, ...], rewards: Mapping[str, float]) -> str:
    """A total in two tiers takes the earlier, and one midway between two takes the later."""
    level = abs(math.fsum(rewards.values()))
    inside = (tier for tier in tiers if not distance(tier, level))
    return next(inside, min(reversed(tiers), key=lambda tier: distance(tier, level))).name
