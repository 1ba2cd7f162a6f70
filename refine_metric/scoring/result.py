"""What scoring returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NotRequired, TypedDict


class Explanation(TypedDict):
    """One penalty. A span is the start and end of its words in the report, as it was passed."""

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
    """Scores of a corpus. Higher is always better, and a skipped row holds ``None``.

    Args:
        total: the corpus's score.
        sub_scores: its score on each criterion, or each label's F1.
        per_report: columns with a value for each row: the scores, or each side's labels.
        flags: a list for each row, such as ``["empty_prediction"]``.
        signature: scores are comparable when their signatures are equal.
        explanations: each row's penalties, the largest first, if they were asked for.
        extras: further top-level keys of ``to_dict``, such as ``micro_f1``.
        matches: each row's linked findings. They are given with the explanations.
    """

    total: float | None
    sub_scores: dict[str, float | None]
    per_report: dict[str, list[Any]]
    flags: list[list[str]]
    signature: str
    explanations: list[list[Explanation]] | None = None
    extras: dict[str, Any] = field(default_factory=dict)
    matches: list[list[Match]] | None = None

    @classmethod
    def of_means(
        cls,
        per_report: dict[str, list[Any]],
        flags: list[list[str]],
        signature: str,
        explanations: list[list[Explanation]] | None = None,
    ) -> "Result":
        """The result whose scores are the means of the rows that were not skipped.

        Args:
            per_report: ``total`` and each criterion, with a value for each row.
            flags: a list for each row.
            signature: that of the scorer.
            explanations: each row's penalties, if there are any to give.
        """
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
        """The inverse of ``to_dict``.

        Args:
            content: what ``compute`` returned. Keys that are not fields become ``extras``.
        """
        own = ("total", "sub_scores", "per_report", "flags", "signature", "explanations", "matches")
        extras = {key: value for key, value in content.items() if key not in own}
        return cls(**{key: content[key] for key in own if key in content}, extras=extras)


def _mean(values: Sequence[float | None]) -> float | None:
    scored = [value for value in values if value is not None]
    return fmean(scored) if scored else None
