"""Reports in, a ``Result`` out. Everything else in the package is a shell around this."""

import threading
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from refine_metric.labels.label_set import DEFAULT_LABEL_SET, LABEL_SETS, load_label_set
from refine_metric.models import workers
from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.judgement import RewardModel
from refine_metric.models.reported_finding import ReportedFinding
from refine_metric.rubrics import BUILT_IN, REWARD
from refine_metric.scoring.model_source import ModelSource
from refine_metric.scoring.options import LABELS_ONLY, OF_THE_MODEL, RUBRICS_ONLY, Options
from refine_metric.scoring.progress import ROWS_AT_ONCE, progress_bar, remembered_parts
from refine_metric.scoring.protocol import Scoring
from refine_metric.scoring.result import Result
from refine_metric.scoring.reward_scoring import RewardScoring
from refine_metric.scoring.rows import Row, as_column, as_report, as_rows
from refine_metric.scoring.rubric_scoring import RubricScoring
from refine_metric.scoring.spreading import spread

if TYPE_CHECKING:
    from refine_metric.models.finding.read.report import Report

CONFIGS = (*BUILT_IN, *LABEL_SETS, REWARD)


class OutOfScopeWarning(UserWarning):
    """Some text is not an English radiology report of a kind that the model reads."""


def warn_out_of_scope(count: int, rows: int) -> None:
    if count:
        warnings.warn(
            f"{count} of {rows} rows do not read as English radiology reports of a kind that this "
            "model knows. They are flagged out_of_scope, and their scores mean little.",
            OutOfScopeWarning,
            stacklevel=3,
        )


def _choose_scoring(config: str | None, options: Options, source: ModelSource) -> Scoring:
    """The one place that reads a config's name."""
    if config is not None and config in LABEL_SETS:
        from refine_metric.labels.scoring import LabelScoring

        options.refuse(RUBRICS_ONLY, f"does not apply to the config {config!r}")
        return LabelScoring(load_label_set(config), options, source)
    # A model of the user's own may name further configs, which only its checkpoint knows.
    if config not in (None, *CONFIGS) and options.model is None:
        raise ValueError(f"Unknown config {config!r}. Valid configs: {', '.join(CONFIGS)}.")
    options.refuse(LABELS_ONLY, f"applies only to the config {' or '.join(map(repr, LABEL_SETS))}")
    if options.rubric is not None and config not in (None, "errors"):
        raise ValueError(
            f"Give the config {config!r} or a rubric file, not both. The file sets its own 'scale'."
        )
    if config == REWARD:
        return RewardScoring(options, source)
    return RubricScoring(config, options, source, CONFIGS)


class Scorer:
    """Score predictions against references.

    Nothing loads or downloads before the first score. A scorer may be shared between threads, and
    pickles without its model; the unpickled copies in a process load it once between them.

    Args:
        config: one of ``CONFIGS``. The default is ``"errors"``, or a model's own first rubric.
        **options: the options of ``load``, such as ``model`` and ``device``.

    Attributes:
        scoring: the ``Scoring`` that the config chose, which says what this scorer can do.

    >>> Scorer("errors").score(["Left effusion."], ["Right effusion."]).sub_scores  # doctest: +SKIP
    """

    def __init__(self, config: str | None = None, **options: Any) -> None:
        self._configure(config, options, ModelSource(Options.checked(options)), threading.RLock())

    def _configure(
        self,
        config: str | None,
        options: dict[str, Any],
        source: ModelSource,
        lock: "threading.RLock",
    ) -> None:
        self.options = Options.checked(options)
        self.config = config
        self._given, self._source, self._lock = options, source, lock
        self.scoring = _choose_scoring(config, self.options, source)

    def __getstate__(self) -> tuple[str | None, dict[str, Any]]:
        return self.config, self._given

    def __setstate__(self, state: tuple[str | None, dict[str, Any]]) -> None:
        Scorer.__init__(self, state[0], **state[1])
        self._source.shared, self._lock = True, workers.shared_lock()

    def with_config(self, config: str | None, **options: Any) -> "Scorer":
        """A scorer of another config that shares this one's model, caches and lock.

        The model loads once for both, when either first needs it. ``score_together`` scores with
        several such scorers and reads each report once.

        Args:
            config: one of ``CONFIGS``.
            **options: that config's own options, such as ``weights`` or ``uncertain``. Those are
                not inherited. Every other option is, and those of the model cannot be changed.

        >>> clinical = Scorer("clinical", device="cpu")
        >>> ran = clinical.with_config("ran", uncertain="positive")
        """
        if fixed := [name for name in options if name in OF_THE_MODEL]:
            raise ValueError(f"Scorers that share a model cannot differ in {fixed[0]}.")
        kept = {k: v for k, v in self._given.items() if k not in (*LABELS_ONLY, *RUBRICS_ONLY)}
        other = Scorer.__new__(Scorer)
        other._configure(config, {**kept, **options}, self._source, self._lock)
        return other

    @property
    def checkpoint(self) -> Checkpoint:
        """The model's files and settings, found or downloaded on first use."""
        return self._source.checkpoint

    @property
    def model(self) -> RewardModel:
        """Loaded on first use. ``with_config`` shares it with a scorer of another config."""
        return self._source.model

    @model.setter
    def model(self, model: RewardModel) -> None:
        self._source.model = model

    @cached_property
    def ran(self) -> Scoring:
        """As in release 0.1.0: labelling with this scorer's model. New code uses ``scoring``."""
        from refine_metric.labels.scoring import LabelScoring

        if isinstance(self.scoring, LabelScoring):
            return self.scoring
        return LabelScoring(load_label_set(DEFAULT_LABEL_SET), self.options, self._source)

    @property
    def sub_score_names(self) -> tuple[str, ...]:
        """The keys of a result's ``sub_scores``, in order."""
        return self.scoring.names

    @property
    def signature(self) -> str:
        """Changes with everything that changes a score, and with nothing else."""
        return self.scoring.signature

    def score(
        self,
        predictions: Iterable[str],
        references: Iterable[str | Sequence[str]],
        explain: bool = False,
    ) -> Result:
        """Score row by row.

        Args:
            predictions: the generated reports.
            references: for each prediction a report, or several, of which the best-scoring counts.
            explain: also give each penalty, with its reason and its spans, and the findings that
                were matched.
        """
        rows = as_rows(
            predictions, references, skip_empty_references=self.options.skip_empty_references
        )
        result = self.score_with_progress(rows, explain)
        warn_out_of_scope(sum("out_of_scope" in flags for flags in result.flags), len(rows))
        return result

    def findings(self, reports: Iterable[str]) -> list[list[ReportedFinding]]:
        """What each report asserts and denies, in its own order. No reference is needed.

        They are the findings that the scores compare, and are the same under every config.

        Args:
            reports: the texts. An empty one has no findings.

        >>> Scorer().findings(["Small left effusion."])[0][0].side  # doctest: +SKIP
        'left'
        """
        from refine_metric.models.finding.price.describing import reported_findings

        column = enumerate(as_column(reports, "reports"))
        rows = [Row(number, as_report(text, "reports", number), ()) for number, text in column]
        if not self._source.reads_findings:
            raise ValueError("A 'pair' model reads no findings. Use a 'finding' model, or none.")
        found, out_of_scope = [], 0
        for part in self._parts(rows):
            read = self.read(row.prediction for row in part)
            found += [reported_findings(read[row.prediction]) for row in part]
            out_of_scope += sum(read[row.prediction].out_of_scope for row in part)
        warn_out_of_scope(out_of_scope, len(rows))
        return found

    def read(self, texts: Iterable[str]) -> "dict[str, Report]":
        """Each distinct text as the rules see it, for the package's own analyses.

        In place of a ``pair`` model, the bundled one reads the ``texts``.
        """
        workers.limit_threads_after_fork()
        with self._lock:
            return self._source.finding_model.read(texts)

    def score_with_progress(self, rows: Sequence[Row], explain: bool = False) -> Result:
        """Score any number of rows, with no warning.

        Args:
            rows: checked rows, from ``as_rows``.
            explain: as in ``score``.
        """
        return self.merge([own for (own,) in score_each([self], self._parts(rows), explain)])

    def score_rows(self, rows: Sequence[Row], explain: bool = False) -> Result:
        """Score one part of a corpus, with no progress bar and no warning.

        Args:
            rows: checked rows, from ``as_rows``.
            explain: as in ``score``.
        """
        workers.limit_threads_after_fork()
        with self._lock:
            return self.scoring.score_rows(rows, explain)

    def merge(self, parts: Sequence[Result]) -> Result:
        """The result of a corpus, as if it had been scored at once.

        Args:
            parts: this scorer's results on consecutive parts of the corpus, in order.
        """
        first = parts[0]
        columns = {
            name: [v for part in parts for v in part.per_report[name]] for name in first.per_report
        }
        flags = [row for part in parts for row in part.flags]
        explanations = None
        if first.explanations is not None:
            explanations = [row for part in parts for row in part.explanations or ()]
        result = self.scoring.summarise(columns, flags, first.signature, explanations)
        if first.matches is None:
            return result
        return replace(result, matches=[row for part in parts for row in part.matches or ()])

    def _parts(self, rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
        with progress_bar(len(rows), self.options.progress) as bar:
            for start in range(0, len(rows), ROWS_AT_ONCE):
                yield (part := rows[start : start + ROWS_AT_ONCE])
                bar.update(len(part))


def scorers_of(configs: Sequence[str], **options: Any) -> list[Scorer]:
    """A scorer for each config, all sharing one model.

    Args:
        configs: one or more of ``CONFIGS``.
        **options: the options of ``load``. Each goes to the configs that take it, so ``weights``
            is for the rubrics and ``uncertain`` for the label sets. One that none takes is refused.
    """
    foreign = [set(RUBRICS_ONLY if config in LABEL_SETS else LABELS_ONLY) for config in configs]
    unwanted = set.intersection(*foreign)  # passed on, so that the scorer says why

    def without(names: set[str]) -> dict[str, Any]:
        return {name: value for name, value in options.items() if name not in names - unwanted}

    first = Scorer(configs[0], **without(foreign[0]))
    others = zip(configs[1:], foreign[1:], strict=True)
    return [first, *(first.with_config(c, **without({*f, *OF_THE_MODEL})) for c, f in others)]


def score_each(
    scorers: Sequence[Scorer], parts: Iterable[Sequence[Row]], explain: bool = False
) -> Iterator[list[Result]]:
    """For each part in order, every scorer's result.

    Args:
        scorers: one or more. The first one's ``workers`` applies.
        parts: checked rows, from ``as_rows``. They are read only a few parts ahead.
        explain: as in ``Scorer.score``.
    """
    return spread(partial(_score_part, scorers, explain), parts, scorers[0].options.workers)


def _score_part(scorers: Sequence[Scorer], explain: bool, rows: Sequence[Row]) -> list[Result]:
    return [scorer.score_rows(rows, explain) for scorer in scorers]


def score_together(
    scorers: Sequence[Scorer], rows: Sequence[Row], explain: bool = False
) -> list[Result]:
    """Each scorer's result on the same rows, with no warning.

    The scorers take turns on each part of the rows, so those that came from ``with_config`` read
    each report once between them, however long the corpus is.

    Args:
        scorers: one or more. The first one's ``progress`` applies.
        rows: checked rows, from ``as_rows``.
        explain: as in ``Scorer.score``.
    """
    parts = remembered_parts(rows, scorers[0].options.progress)
    by_scorer = zip(*score_each(scorers, parts, explain), strict=True)
    return [scorer.merge(own) for scorer, own in zip(scorers, by_scorer, strict=True)]
