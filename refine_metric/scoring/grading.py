"""Applying a rubric to a model's rewards: grouping, weights and the clinical ratio."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from refine_metric.models.judgement import Judgement, Span
from refine_metric.models.reported_finding import ReportedFinding
from refine_metric.rubrics import Rubric
from refine_metric.scoring.result import Explanation, Match

if TYPE_CHECKING:
    from torch import Tensor

Amount = TypeVar("Amount", float, "Tensor")


def clinical_ratio(matched: Amount, errors: Amount) -> Amount:
    """The clinical total, ``(M - E) / (M + E)``, of floats or of tensors.

    Args:
        matched: M, the significance of what the prediction gets right.
        errors: E, the cost of its errors, weighted by their significance.
    """
    return (matched - errors) / (matched + errors)


@dataclass(slots=True)
class Grade:
    total: float
    sub_scores: dict[str, float]
    explanations: list[Explanation]
    flags: tuple[str, ...]
    links: tuple[tuple[ReportedFinding, ReportedFinding], ...]

    def matches(self) -> list[Match]:
        """The links as a result holds them, in the reference's order."""
        return [
            Match(
                finding=expected.name,
                prediction_span=list(predicted.span),
                reference_span=list(expected.span),
                prediction=predicted.to_dict(),
                reference=expected.to_dict(),
            )
            for predicted, expected in sorted(self.links, key=lambda link: link[1].span)
        ]


class Grader:
    """A rubric, bound to the rubrics that a model was trained on."""

    def __init__(self, rubric: Rubric, trained: Sequence[Rubric]) -> None:
        self.clinical = rubric.scale == "clinical"
        offered = {
            criterion.name: criterion
            for own in trained
            if own.scale == "clinical" or not self.clinical
            for criterion in own.criteria
        }
        # For each of the model's criteria: the sub-score that it adds to, and its factor there.
        self.routes: dict[str, tuple[str, float]] = {}
        for criterion in rubric.criteria:
            if missing := [source for source in criterion.sources if source not in offered]:
                raise ValueError(
                    f"This model cannot score {missing[0]!r} on the {rubric.scale} scale. "
                    f"Its criteria: {', '.join(offered) or 'none on that scale'}. "
                    "Train a model on the rubric with `refine-metric train`."
                )
            points = sum(offered[source].points for source in criterion.sources)
            rescale = criterion.points / points if criterion.points and points else 1.0
            for source in criterion.sources:
                self.routes[source] = (criterion.name, criterion.weight * rescale)
        self.names = ("matched", *rubric.names) if self.clinical else rubric.names
        self.label = self._label(trained)

    def _label(self, trained: Sequence[Rubric]) -> str:
        """The signature's name for it: equal arithmetic gets an equal name, whatever the file."""
        for own in trained:
            plain = {name: (name, 1.0) for name in own.names}
            if self.routes == plain and self.clinical == (own.scale == "clinical"):
                return own.name
        digest = hashlib.sha256(repr(sorted(self.routes.items())).encode()).hexdigest()[:8]
        return f"{'clinical' if self.clinical else 'custom'}-{digest}"

    def grade(self, judgement: Judgement) -> Grade:
        scores = dict.fromkeys(self.names, 0.0)
        for source, (name, factor) in self.routes.items():
            scores[name] += factor * judgement.rewards[source]
        total, scale = sum(scores.values()), 1.0
        if self.clinical:
            matched, errors = judgement.matched, -total
            if not matched + errors:  # a non-report, with omissions weighted 0, still scores lowest
                omitted, _ = self.routes.get("omitted_finding", (self.names[1], 0.0))
                scores[omitted], errors = -1.0, 1.0
            total = clinical_ratio(matched, errors)
            scale = 1 / (matched + errors)  # the sub-scores are the ratio's terms, so they add up
            scores["matched"] = matched
            scores = {name: value * scale + 0.0 for name, value in scores.items()}

        explanations = []
        for penalty in judgement.penalties:
            name, factor = self.routes.get(penalty.criterion, ("", 0.0))
            if lost := penalty.penalty * factor * scale:
                explanations.append(
                    Explanation(
                        criterion=name,
                        penalty=lost,
                        reason=penalty.reason,
                        prediction_span=_as_list(penalty.prediction_span),
                        reference_span=_as_list(penalty.reference_span),
                        finding=penalty.finding,
                        predicted=penalty.predicted,
                        expected=penalty.expected,
                    )
                )
        explanations.sort(key=lambda explanation: -explanation["penalty"])
        return Grade(total, scores, explanations, judgement.flags, judgement.links)


def _as_list(span: Span | None) -> list[int] | None:
    return None if span is None else list(span)
