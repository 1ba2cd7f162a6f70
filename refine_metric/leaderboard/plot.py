"""Where the plot's dots, intervals and ticks go. The browser draws them, in the visitor's fonts."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from refine_metric.analysis.intervals import Estimate

_MOST_STEPS = 5  # between ticks, so that their labels fit on a phone
_MARGIN = 0.03  # of the figures' range, at each end
_LEAST_MARGIN = 0.005  # so that equal totals still get an axis


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    step: float  # between ticks: 1, 2 or 5 times a power of ten

    @classmethod
    def around(cls, estimates: Iterable[Estimate]) -> "Axis":
        """An axis that holds each of ``estimates`` and its interval."""
        figures = [x for e in estimates for x in (e.value, e.low, e.high) if x is not None]
        low, high = min(figures, default=0), max(figures, default=1)
        margin = max(_MARGIN * (high - low), _LEAST_MARGIN)
        least = (high - low + 2 * margin) / _MOST_STEPS
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
        return cls(low - margin, high + margin, step)

    @property
    def ticks(self) -> list[float]:
        first, last = math.ceil(self.low / self.step), math.floor(self.high / self.step)
        return [n * self.step for n in range(first, last + 1)]

    @property
    def places(self) -> int:
        """The decimal places that tell the ticks apart."""
        return max(0, -math.floor(math.log10(self.step)))

    def percent(self, value: float) -> float:
        """How far along the axis ``value`` lies."""
        return round(100 * (value - self.low) / (self.high - self.low), 2)
