"""Scoring by a rubric: a model judges each pair, and the corpus's score is the mean."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from refine_metric.models.judgement import Judgement, PairTooLongError
from refine_metric.rubrics import BUILT_IN, Rubric, load_rubric
from refine_metric.scoring.collector import collector_paused
from refine_metric.scoring.grading import Grade, Grader
from refine_metric.scoring.model_source import ModelSource
from refine_metric.scoring.options import Options
from refine_metric.scoring.result import Explanation, Result
from refine_metric.scoring.rows import Row, is_blank, list_rows
from refine_metric.text.markup import plain_text

if TYPE_CHECKING:
    from refine_metric.scoring.counts import Counts

SCORING_VERSION = 2  # raised whenever the same weights would give another score
_TITLES = {"mrscore": "MRScore criteria"}  # MRScore is also another metric's name


def _best_reference(row: Row, grades: Mapping[tuple[str, str], Grade]) -> tuple[int, Grade | None]:
    """The first that scores highest, and its grade. A blank one has none."""
    index, best = 0, None
    for number, reference in enumerate(row.references):
        grade = grades.get((row.prediction, reference))
        if grade and (best is None or grade.total > best.total):
            index, best = number, grade
    return index, best


class RubricScoring:
    """The ``Scoring`` of a built-in rubric, a rubric file, or a rubric that a model was trained on.

    Args:
        name: the rubric's name. ``None`` means the options' rubric file, or else the model's first.
        options: the scorer's options.
        source: the model that judges.
        configs: the built-in names, which the error for an unknown ``name`` lists.
    """

    scores_reports = True
    takes_several_references = True

    def __init__(
        self, name: str | None, options: Options, source: ModelSource, configs: Sequence[str]
    ) -> None:
        self._name, self._options, self._source, self._configs = name, options, source, configs
        # Whatever can be checked without the checkpoint fails now, not after a download.
        self._asked: Rubric | None = None
        if options.rubric is not None:
            self._asked = load_rubric(options.rubric).reweighted(options.weights)
        elif name in BUILT_IN or options.model is None:
            self._asked = load_rubric(name or BUILT_IN[0]).reweighted(options.weights)

    @cached_property
    def _grader(self) -> Grader:
        trained = self._source.checkpoint.config.rubrics
        if self._asked is not None:
            return Grader(self._asked, trained)
        for rubric in trained:
            if self._name in (None, rubric.name):
                return Grader(rubric.reweighted(self._options.weights), trained)
        valid = dict.fromkeys([*(rubric.name for rubric in trained), *self._configs])
        raise ValueError(f"Unknown config {self._name!r}. Valid configs: {', '.join(valid)}.")

    @property
    def title(self) -> str:
        return f"ReFINE ({_TITLES.get(self._grader.label, self._grader.label)})"

    @property
    def names(self) -> tuple[str, ...]:
        return self._grader.names

    @property
    def signature(self) -> str:
        return (
            f"refine|rubric:{self._grader.label}|model:{self._source.checkpoint.fingerprint}"
            f"|precision:{self._options.arithmetic}|scoring:{SCORING_VERSION}"
        )

    @property
    def explains(self) -> bool:
        return self._source.reads_findings

    def check_rows(self, rows: Sequence[Row]) -> None:
        """A rubric scores any row."""

    def score_rows(self, rows: Sequence[Row], explain: bool = False) -> Result:
        # Whatever a ``pair`` model leaves on its device should not wait to be collected.
        with collector_paused() if self._source.reads_findings else nullcontext():
            grades = self._grade(rows, explain)
        chosen = [_best_reference(row, grades) for row in rows]
        best = [grade for _, grade in chosen]
        columns: dict[str, list[Any]] = {"total": [grade and grade.total for grade in best]}
        for name in self.names:
            columns[name] = [grade and grade.sub_scores[name] for grade in best]
        flags = [list(grade.flags) if grade else ["empty_reference"] for grade in best]
        empty = {text for text in {row.prediction for row in rows} if is_blank(plain_text(text))}
        for row, own in zip(rows, flags, strict=True):
            if row.prediction in empty:
                own.insert(0, "empty_prediction")
        if not explain:
            return self.summarise(columns, flags, self.signature)
        explanations, matches = [], []
        for row, (index, grade) in zip(rows, chosen, strict=True):
            explanations.append([one.copy() for one in grade.explanations] if grade else [])
            matches.append(grade.matches() if grade else [])
            if len(row.references) > 1:
                for explanation in explanations[-1]:
                    explanation["reference_index"] = index
                for match in matches[-1]:
                    match["reference_index"] = index
        result = self.summarise(columns, flags, self.signature, explanations)
        return replace(result, matches=matches)

    def summarise(
        self,
        per_report: dict[str, list[Any]],
        flags: list[list[str]],
        signature: str,
        explanations: list[list[Explanation]] | None = None,
    ) -> Result:
        return Result.of_means(per_report, flags, signature, explanations)

    def counts(self, result: Result) -> "Counts":
        from refine_metric.scoring.counts import counts_of_means

        return counts_of_means(result)

    def _grade(self, rows: Sequence[Row], explain: bool) -> dict[tuple[str, str], Grade]:
        """Grade each distinct pair once."""
        grader = self._grader
        numbers = {
            (row.prediction, reference): row.number
            for row in reversed(rows)
            for reference in row.references
            if not is_blank(reference)
        }
        pairs = list(reversed(numbers))
        if not pairs:
            return {}
        predictions, references = zip(*pairs, strict=True)
        try:
            judgements = self._judge(predictions, references, explain)
        except PairTooLongError as error:
            too_long = sorted({numbers[pairs[position]] for position in error.positions})
            raise ValueError(
                f"The reports of {list_rows(too_long)} exceed this model's {error.limit} tokens. "
                "Pass truncate=True to score their beginnings, flagged 'truncated'."
            ) from None
        return {
            pair: grader.grade(judgement) for pair, judgement in zip(pairs, judgements, strict=True)
        }

    def _judge(
        self, predictions: Sequence[str], references: Sequence[str], explain: bool
    ) -> list[Judgement]:
        criteria, clinical = list(self._grader.routes), self._grader.clinical
        return self._source.model.judge(
            predictions, references, criteria, clinical=clinical, explain=explain
        )
