"""A share of checks that hold, with its interval."""

from collections.abc import Iterable

from scipy.stats import binomtest


def share_text(holds: Iterable[object]) -> str:
    """Such as ``0.93 [0.87, 0.96]``, with Wilson's 95% interval."""
    held = [bool(one) for one in holds]
    low, high = binomtest(sum(held), len(held)).proportion_ci(method="wilson")
    return f"{sum(held) / len(held):.2f} [{low:.2f}, {high:.2f}]"
