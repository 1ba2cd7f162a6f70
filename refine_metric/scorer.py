"""Reports in, a ``Result`` out. Everything else in the package is a shell around this."""

import threading
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from refine_metric import workers
from refine_metric.grading import Grade, Grader
from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.judgement import PairTooLongError, RewardModel
from refine_metric.options import CONFIGS, Options
from refine_metric.progress import ROWS_AT_ONCE, progress_bar
from refine_metric.result import Result
from refine_metric.rows import Row, as_rows, is_blank, list_rows
from refine_metric.rubrics import BUILT_IN, Rubric, load_rubric

if TYPE_CHECKING:
    from refine_metric.ran.scoring import RanScoring

SCORING_VERSION = 1  # raised whenever the same weights would give another score


class OutOfScopeWarning(UserWarning):
    """Some text does not read as an English chest radiograph report."""


def warn_out_of_scope(count: int, rows: int) -> None:
    if count:
        warnings.warn(
            f"{count} of {rows} rows do not read as English chest radiograph reports. They are "
            "flagged out_of_scope, and their scores mean little.",
            OutOfScopeWarning,
            stacklevel=3,
        )


class Scorer:
    """Score predictions against references, with the configs and options of ``load``.

    Nothing loads or downloads before the first score. A scorer may be shared between threads, and
    pickles without its model; the unpickled copies in a process load it once between them.

    >>> Scorer("errors").score(["Left effusion."], ["Right effusion."]).sub_scores  # doctest: +SKIP
    """

    def __init__(self, config: str | None = None, **options: Any) -> None:
        self.options = Options.checked(config, options)
        self.config = config
        self._given = options
        self._lock = threading.RLock()
        self._is_copy = False
        # Whatever can be checked without the checkpoint fails now, not after a download.
        self._asked: Rubric | None = None
        if config == "ran":
            _ = self.ran
        elif self.options.rubric is not None:
            self._asked = load_rubric(self.options.rubric).reweighted(self.options.weights)
        elif config in BUILT_IN or self.options.model is None:
            self._asked = load_rubric(config or "errors").reweighted(self.options.weights)

    def __getstate__(self) -> tuple[str | None, dict[str, Any]]:
        return self.config, self._given

    def __setstate__(self, state: tuple[str | None, dict[str, Any]]) -> None:
        Scorer.__init__(self, state[0], **state[1])
        self._is_copy, self._lock = True, workers.shared_lock()

    @cached_property
    def checkpoint(self) -> Checkpoint:
        return Checkpoint.open(self.options.model, self.options.model_revision)

    @cached_property
    def model(self) -> RewardModel:
        from refine_metric.models.loading import load_model
        from refine_metric.models.runtime import Runtime

        options = self.options
        runtime = Runtime.choose(
            options.device, options.precision, options.batch_size, options.truncate
        )
        checkpoint = self.checkpoint
        if not self._is_copy:
            return load_model(checkpoint, runtime)
        key = (checkpoint.fingerprint, repr(checkpoint.config.rubrics), runtime)
        return workers.shared_model(key, lambda: load_model(checkpoint, runtime))

    @cached_property
    def ran(self) -> "RanScoring":
        from refine_metric.ran.scoring import RanScoring

        return RanScoring(self)

    @cached_property
    def _grader(self) -> Grader:
        trained = self.checkpoint.config.rubrics
        if self._asked is not None:
            return Grader(self._asked, trained)
        for rubric in trained:
            if self.config in (None, rubric.name):
                return Grader(rubric.reweighted(self.options.weights), trained)
        valid = dict.fromkeys([*(rubric.name for rubric in trained), *CONFIGS])
        raise ValueError(f"Unknown config {self.config!r}. Valid configs: {', '.join(valid)}.")

    @property
    def sub_score_names(self) -> tuple[str, ...]:
        return self.ran.names if self.config == "ran" else self._grader.names

    @property
    def signature(self) -> str:
        """Changes with everything that changes a score, and with nothing else."""
        if self.config == "ran":
            return self.ran.signature
        return (
            f"refine|rubric:{self._grader.label}|model:{self.checkpoint.fingerprint}"
            f"|precision:{self.options.precision}|scoring:{SCORING_VERSION}"
        )

    def score(
        self,
        predictions: Iterable[str],
        references: Iterable[str | Sequence[str]],
        explain: bool = False,
    ) -> Result:
        """Score row by row. Of a row's several references, the best-scoring one counts."""
        rows = as_rows(
            predictions, references, skip_empty_references=self.options.skip_empty_references
        )
        result = self.score_with_progress(rows, explain)
        warn_out_of_scope(sum("out_of_scope" in flags for flags in result.flags), len(rows))
        return result

    def score_with_progress(self, rows: Sequence[Row], explain: bool = False) -> Result:
        """Score any number of checked rows, with no warning."""
        return self.merge([self.score_rows(part, explain) for part in self._parts(rows)])

    def score_rows(self, rows: Sequence[Row], explain: bool = False) -> Result:
        """Score one part of a corpus, with no progress bar and no warning."""
        workers.limit_threads_after_fork()
        with self._lock:
            if self.config == "ran":
                return self.ran.score_rows(rows, explain)
            grades = self._grade(rows, explain)
        columns: dict[str, list[Any]] = {name: [] for name in ("total", *self.sub_score_names)}
        flags, explanations = [], []
        for row in rows:
            options = [
                (index, grades[row.prediction, reference])
                for index, reference in enumerate(row.references)
                if not is_blank(reference)
            ]
            index, best = max(options, key=lambda option: option[1].total, default=(0, None))
            scores = {"total": best.total, **best.sub_scores} if best else {}
            for name, column in columns.items():
                column.append(scores.get(name))
            empty = ["empty_prediction"] if is_blank(row.prediction) else []
            flags.append([*empty, *(best.flags if best else ["empty_reference"])])
            explanations.append(
                [explanation.copy() for explanation in best.explanations] if best else []
            )
            if len(row.references) > 1:
                for explanation in explanations[-1]:
                    explanation["reference_index"] = index
        return Result.of_means(columns, flags, self.signature, explanations if explain else None)

    def merge(self, parts: Sequence[Result]) -> Result:
        """Join the results of consecutive parts of a corpus, as if it had been scored at once."""
        first = parts[0]
        columns = {
            name: [v for part in parts for v in part.per_report[name]] for name in first.per_report
        }
        flags = [row for part in parts for row in part.flags]
        explanations = None
        if first.explanations is not None:
            explanations = [row for part in parts for row in part.explanations or ()]
        summarise = self.ran.summarise if self.config == "ran" else Result.of_means
        return summarise(columns, flags, first.signature, explanations)

    def _parts(self, rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
        with progress_bar(len(rows), self.options.progress) as bar:
            for start in range(0, len(rows), ROWS_AT_ONCE):
                yield (part := rows[start : start + ROWS_AT_ONCE])
                bar.update(len(part))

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
            judgements = self.model.judge(
                predictions,
                references,
                list(grader.routes),
                clinical=grader.clinical,
                explain=explain,
            )
        except PairTooLongError as error:
            too_long = sorted({numbers[pairs[position]] for position in error.positions})
            raise ValueError(
                f"The reports of {list_rows(too_long)} exceed this model's {error.limit} tokens. "
                "Pass truncate=True to score their beginnings, flagged 'truncated'."
            ) from None
        return {
            pair: grader.grade(judgement) for pair, judgement in zip(pairs, judgements, strict=True)
        }
