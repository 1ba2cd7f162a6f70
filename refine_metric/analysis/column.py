"""One score of every system, as counts that can be resampled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from refine_metric.analysis.tally import Tally
from refine_metric.scoring.protocol import Scoring
from refine_metric.scoring.result import Result

Held = TypeVar("Held")
Made = TypeVar("Made")


@dataclass(frozen=True)
class Field(Generic[Held]):
    """Something for each system and for each baseline. A system may have a baseline's name."""

    systems: Mapping[str, Held]
    baselines: Mapping[str, Held]

    def map(self, make: Callable[[Held], Made]) -> "Field[Made]":
        return Field(
            {name: make(held) for name, held in self.systems.items()},
            {name: make(held) for name, held in self.baselines.items()},
        )

    @property
    def every(self) -> list[Held]:
        return [*self.systems.values(), *self.baselines.values()]


@dataclass(frozen=True)
class Entrant:
    name: str
    tally: Tally
    flags: Sequence[Sequence[str]] = ()


@dataclass(frozen=True)
class Column:
    title: str
    signature: str
    systems: Sequence[Entrant]
    baselines: Sequence[Entrant]
    sub_scores: tuple[str, ...] = ()
    lower_is_better: bool = False

    @classmethod
    def of_tallies(cls, title: str, signature: str, tallies: Field[Tally]) -> "Column":
        systems, baselines = (
            [Entrant(name, tally) for name, tally in side.items()]
            for side in (tallies.systems, tallies.baselines)
        )
        return cls(title, signature, systems, baselines)

    @classmethod
    def of_results(cls, results: Field[Result], scoring: Scoring | None) -> "Column":
        """``scoring`` is what gave the ``results``. Without it, their figures are means."""
        systems, baselines = (
            [Entrant(name, Tally.of(one, scoring), one.flags) for name, one in side.items()]
            for side in (results.systems, results.baselines)
        )
        first, title = results.every[0], scoring.title if scoring else "Score"
        return cls(title, first.signature, systems, baselines, tuple(first.sub_scores))

    @property
    def scored(self) -> np.ndarray:
        """Whether each row has a score for all."""
        return np.all([one.tally.scored for one in (*self.systems, *self.baselines)], 0)
