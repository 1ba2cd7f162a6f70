"""What scoring returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NotRequired, TypedDict


class Explanation(TypedDict):
    criterion: str
    penalty: float
    reason: str
    prediction_span: list[int] | None
    reference_span: list[int] | None
    finding: str | None  # the plain name of the one that it is about
    predicted: str | None  # the two values that differ, such as "right" and "left"
    expected: str | None
    reference_index: NotRequired[int]  # which one the span indexes, if the row had several


class Match(TypedDict):
    """A predicted finding and the reference's that it reports, or a label that both have."""

    finding: str  # the plain name of the reference's
    prediction_span: list[int] | None
    reference_span: list[int] | None
    prediction: dict[str, Any] | None  # the fields of a ``ReportedFinding``; None for a label
    reference: dict[str, Any] | None
    reference_index: NotRequired[int]


@dataclass(frozen=True)
class Result:
    """Scores of a corpus. Higher is always better, and a skipped row holds ``None``."""

    total: float | None
    sub_scores: dict[str, float | None]
    per_report: dict[str, list[Any]]
    flags: list[list[str]]
    signature: str
    explanations: list[list[Explanation]] | None = None
    extras: dict[str, Any] = field(default_factory=dict)  # further top-level keys, such as micro_f1
    matches: list[list[Match]] | None = None  # given with the explanations

    @classmethod
    def of_means(
        cls,
        per_report: dict[str, list[Any]],
        flags: list[list[str]],
        signature: str,
        explanations: list[list[Explanation]] | None = None,
    ) -> "Result":
        means = {name: _mean(values) for name, values in per_report.items()}
        return cls(means.pop("total"), means, per_report, flags, signature, explanations)

    def to_dict(self) -> dict[str, Any]:
        """The dictionary that ``compute`` returns."""
        content = {
            "total": self.total,
            "sub_scores": self.sub_scores,
            **self.extras,
            "per_report": self.per_report,
            "flags": self.flags,
            "signature": self.signature,
        }
        if self.explanations is not None:
            content["explanations"] = self.explanations
        if self.matches is not None:
            content["matches"] = self.matches
        return content

    @classmethod
    def from_dict(cls, content: Mapping[str, Any]) -> "Result":
        own = ("total", "sub_scores", "per_report", "flags", "signature", "explanations", "matches")
        extras = {key: value for key, value in content.items() if key not in own}
        return cls(**{key: content[key] for key in own if key in content}, extras=extras)


def _mean(values: Sequence[float | None]) -> float | None:
    scored = [value for value in values if value is not None]
    return fmean(scored) if scored else None
