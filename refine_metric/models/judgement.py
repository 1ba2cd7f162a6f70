"""What every reward model gives the scorer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from refine_metric.models.reported_finding import ReportedFinding

Span = tuple[int, int]


@dataclass(frozen=True)
class Penalty:
    """Points lost, and why. Spans index the caller's strings; the reason never quotes them."""

    criterion: str
    penalty: float
    reason: str
    prediction_span: Span | None = None
    reference_span: Span | None = None
    finding: str | None = None  # the plain name of the one that it is about
    predicted: str | None = None  # the two values that differ
    expected: str | None = None


@dataclass(frozen=True)
class Judgement:
    """One pair's rewards, by the model's own criteria. Higher is better."""

    rewards: Mapping[str, float]
    matched: float = 0.0  # the M of the clinical scale
    flags: tuple[str, ...] = ()
    penalties: tuple[Penalty, ...] = ()
    links: tuple[tuple[ReportedFinding, ReportedFinding], ...] = ()  # predicted, and reference


class PairTooLongError(ValueError):
    """Pairs that exceed a model's context. The scorer turns their positions into rows."""

    def __init__(self, positions: Sequence[int], limit: int) -> None:
        super().__init__(positions, limit)
        self.positions, self.limit = positions, limit


class RewardModel(Protocol):
    def judge(
        self,
        predictions: Sequence[str],
        references: Sequence[str],
        criteria: Sequence[str],
        *,
        clinical: bool = False,
        explain: bool = False,
    ) -> list[Judgement]:
        """Reward each pair on ``criteria``; ``clinical`` weighs errors by their significance."""
        ...
