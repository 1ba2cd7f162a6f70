"""The config ``ran``: label both sides, then take the corpus F1."""

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from refine_metric.options import LLM_ONLY
from refine_metric.ran import results
from refine_metric.ran.extractor import Extractor, Labelled
from refine_metric.result import Explanation, Result
from refine_metric.rows import Row, is_blank, list_rows

if TYPE_CHECKING:
    from refine_metric.scorer import Scorer

UNREADABLE = "unreadable_answer"


class UnreadableAnswerWarning(UserWarning):
    """The LLM gave no readable answer for some reports, so their rows are not scored."""


class RanScoring:
    def __init__(self, scorer: "Scorer") -> None:
        self._zero_division = scorer.options.zero_division
        results.check_zero_division(self._zero_division)
        self.extractor = _choose_extractor(scorer)
        self.names = self.extractor.names

    @property
    def signature(self) -> str:
        return results.signature_of(self.extractor.signature, self._zero_division)

    def check_rows(self, rows: Sequence[Row]) -> None:
        if several := [row.number for row in rows if len(row.references) > 1]:
            raise ValueError(
                f"The config 'ran' takes one reference a prediction, and there are several in "
                f"{list_rows(several)}. Choose one for each."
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
            for side, column in enumerate(("prediction_labels", "reference_labels"))
        }
        mistakes = [self._mistakes(*pair) if pair else [] for pair in pairs] if explain else None
        return results.summarise(
            self.names, self._zero_division, per_report, flags, self.signature, mistakes
        )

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
        return results.summarise(
            self.names, self._zero_division, per_report, flags, signature, explanations
        )

    def _positives(self, labelled: Labelled) -> list[str]:
        return [name for name in self.names if name in labelled.positive]

    def _mistakes(self, prediction: Labelled, reference: Labelled) -> list[Explanation]:
        mistakes: list[Explanation] = []
        for name in self.names:
            if (claimed := name in prediction.positive) == (name in reference.positive):
                continue
            has, lacks = ("prediction", "reference") if claimed else ("reference", "prediction")
            spans = [side.positive.get(name) for side in (prediction, reference)]
            mistakes.append(
                {
                    "criterion": name,
                    "penalty": 0.0,  # set by `summarise`, as it depends on the whole corpus
                    "reason": f"The {has} has the label {name}, and the {lacks} does not.",
                    "prediction_span": list(spans[0]) if spans[0] else None,
                    "reference_span": list(spans[1]) if spans[1] else None,
                }
            )
        return mistakes


def _flags(row: Row, pair: Sequence[Labelled]) -> list[str]:
    holds = {
        "empty_prediction": is_blank(row.prediction),
        "empty_reference": not row.references,
        "out_of_scope": any(side.out_of_scope for side in pair),
        UNREADABLE: any(side.unknown for side in pair),
    }
    return [flag for flag, true in holds.items() if true]


def _choose_extractor(scorer: "Scorer") -> Extractor:
    options = scorer.options
    if options.endpoint is None:
        if given := [name for name in LLM_ONLY if getattr(options, name) is not None]:
            raise ValueError(
                f"The option {given[0]} is for the LLM extractor, so it needs an endpoint, such as "
                "http://localhost:8000/v1. There is no default."
            )
        from refine_metric.ran.bundled import BundledExtractor

        return BundledExtractor(scorer)
    if options.model is not None:
        raise ValueError("Give model or endpoint, not both. The endpoint's LLM is named by llm.")
    from refine_metric.ran.llm_extractor import LLMExtractor

    return LLMExtractor(options)
