"""Scoring by a label set: label both sides, then take the corpus F1."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from refine_metric.labels.extractor import Extractor, Labelled
from refine_metric.labels.label_set import LabelSet
from refine_metric.labels.results import SIDES, LabelArithmetic
from refine_metric.scoring.counts import Counts
from refine_metric.scoring.model_source import ModelSource
from refine_metric.scoring.options import LLM_ONLY, Options
from refine_metric.scoring.result import Explanation, Match, Result
from refine_metric.scoring.rows import Row, is_blank, list_rows
from refine_metric.text.markup import plain_text

UNREADABLE = "unreadable_answer"


class UnreadableAnswerWarning(UserWarning):
    """The LLM gave no readable answer for some reports, so their rows are not scored."""


class LabelScoring:
    """The ``Scoring`` of a label set.

    Args:
        label_set: the labels.
        options: the scorer's options, which choose the extractor.
        source: the model that the bundled extractor reads with.
    """

    scores_reports = False
    takes_several_references = False
    explains = True

    def __init__(self, label_set: LabelSet, options: Options, source: ModelSource) -> None:
        _check_zero_division(options.zero_division)
        self.label_set, self.title = label_set, label_set.title
        self.extractor = _choose_extractor(label_set, options, source)
        self.names = self.extractor.names
        self._arithmetic = LabelArithmetic(label_set, self.names, options.zero_division)

    @property
    def signature(self) -> str:
        return self._arithmetic.signature(self.extractor.signature)

    def check_rows(self, rows: Sequence[Row]) -> None:
        if several := [row.number for row in rows if len(row.references) > 1]:
            raise ValueError(
                f"The config {self.label_set.name!r} takes one reference a prediction, and there "
                f"are several in {list_rows(several)}. Choose one for each."
            )

    def score_rows(self, rows: Sequence[Row], explain: bool = False) -> Result:
        self.check_rows(rows)
        texts = [t for row in rows if row.references for t in (row.prediction, *row.references)]
        labelled = self.extractor.extract(texts, explain) if texts else {}
        pairs, flags = [], []
        for row in rows:
            pair = [labelled[text] for text in (row.prediction, *row.references) if row.references]
            flags.append(_flags(row, pair))
            pairs.append(None if not pair or UNREADABLE in flags[-1] else pair)
        per_report = {
            column: [self._positives(pair[side]) if pair else None for pair in pairs]
            for side, column in enumerate(SIDES)
        }
        if not explain:
            return self._arithmetic.summarise(per_report, flags, self.signature)
        mistakes = [self._mistakes(*pair) if pair else [] for pair in pairs]
        result = self._arithmetic.summarise(per_report, flags, self.signature, mistakes)
        return replace(result, matches=[self._matches(*pair) if pair else [] for pair in pairs])

    def summarise(
        self,
        per_report: dict[str, list[Any]],
        flags: list[list[str]],
        signature: str,
        explanations: list[list[Explanation]] | None = None,
    ) -> Result:
        """The result of a whole corpus, from the rows of its parts."""
        if unscored := sum(UNREADABLE in row for row in flags):
            warnings.warn(
                f"{unscored} of {len(flags)} rows are not scored, because the LLM left a "
                f"question without a readable answer. They are flagged {UNREADABLE}.",
                UnreadableAnswerWarning,
                stacklevel=2,
            )
        return self._arithmetic.summarise(per_report, flags, signature, explanations)

    def counts(self, result: Result) -> Counts:
        return self._arithmetic.counts(result)

    def _positives(self, labelled: Labelled) -> list[str]:
        return [name for name in self.names if name in labelled.positive]

    def _mistakes(self, prediction: Labelled, reference: Labelled) -> list[Explanation]:
        mistakes: list[Explanation] = []
        for name in self.names:
            if (claimed := name in prediction.positive) == (name in reference.positive):
                continue
            has, lacks = ("prediction", "reference") if claimed else ("reference", "prediction")
            mistakes.append(
                {
                    "criterion": name,
                    "penalty": 0.0,  # set by `summarise`, as it depends on the whole corpus
                    "reason": f"The {has} has the label {name}, and the {lacks} does not.",
                    "prediction_span": _span(prediction, name),
                    "reference_span": _span(reference, name),
                    "finding": name,
                    "predicted": "present" if claimed else "absent",
                    "expected": "absent" if claimed else "present",
                }
            )
        return mistakes

    def _matches(self, prediction: Labelled, reference: Labelled) -> list[Match]:
        return [
            Match(
                finding=name,
                prediction_span=_span(prediction, name),
                reference_span=_span(reference, name),
                prediction=None,
                reference=None,
            )
            for name in self._positives(reference)
            if name in prediction.positive
        ]


def _span(labelled: Labelled, name: str) -> list[int] | None:
    return list(span) if (span := labelled.positive.get(name)) else None


def _flags(row: Row, pair: Sequence[Labelled]) -> list[str]:
    holds = {
        "empty_prediction": is_blank(plain_text(row.prediction)),
        "empty_reference": not row.references,
        "out_of_scope": any(side.out_of_scope for side in pair),
        UNREADABLE: any(side.unknown for side in pair),
    }
    return [flag for flag, true in holds.items() if true]


def _check_zero_division(zero_division: int | None) -> None:
    if zero_division not in (None, 0, 1) or isinstance(zero_division, bool):
        raise ValueError(
            "zero_division must be 0 (the authors' convention) or 1. Without it, a label on "
            "neither side is left out of the mean."
        )


def _choose_extractor(label_set: LabelSet, options: Options, source: ModelSource) -> Extractor:
    if options.endpoint is None:
        options.refuse(
            LLM_ONLY,
            "is for the LLM extractor, so it needs an endpoint, such as http://localhost:8000/v1. "
            "There is no default",
        )
        from refine_metric.labels.bundled_extractor import BundledExtractor

        return BundledExtractor(label_set, options, source)
    if options.model is not None:
        raise ValueError("Give model or endpoint, not both. The endpoint's LLM is named by llm.")
    from refine_metric.labels.llm_extractor import LLMExtractor

    return LLMExtractor(label_set, options)
