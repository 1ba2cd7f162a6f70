"""The ``evaluate`` shell around ``Scorer``."""

import threading
import warnings
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

import datasets
import evaluate

from refine_metric.parallel.ranks import Rank
from refine_metric.scorer import Scorer, warn_out_of_scope
from refine_metric.scoring.options import Options
from refine_metric.scoring.result import Result
from refine_metric.scoring.rows import Row, as_column, as_rows

_DESCRIPTION = """\
ReFINE scores generated radiology reports against references, with a sub-score for each kind of
error and a reason for each point lost. It reads English reports of the chest, abdomen and pelvis,
head and neck, spine, limbs, vessels and breast. The config 'ran' gives Ran Score, the macro-F1 over
21 chest findings, and 'ctrate' gives the same over CT-RATE's 18. It is a research tool, not a
medical device.
"""
_INPUTS = """
Args:
    predictions: the generated reports, one a row.
    references: for each prediction a report, or a list of them, of which the best-scoring counts.
    explain: also give each penalty, with its criterion, its reason and its spans.
Returns:
    total: the score of the corpus. Higher is always better.
    sub_scores: the score by criterion.
    per_report: the same, with a value a row.
    flags: a list a row, such as ["empty_prediction"].
    signature: scores are comparable when their signatures are equal.
    explanations: a list a row, with explain=True.
    matches: a list a row of the findings that were linked, with explain=True.
"""
_CITATION = "ReFINE: arXiv:2411.17301. Ran Score: arXiv:2603.22935."
_PAPERS = ["https://arxiv.org/abs/2411.17301", "https://arxiv.org/abs/2603.22935"]

_EVALUATE_OPTIONS = (
    "cache_dir",
    "experiment_id",
    "hash",
    "keep_in_memory",
    "max_concurrent_cache_files",
    "num_process",
    "process_id",
    "seed",
    "timeout",
)
_OF_THE_RUN = {"device", "batch_size", "progress", "workers"}
_SCORE_CHANGING = {field.name for field in fields(Options)} - _OF_THE_RUN


class Refine(evaluate.Metric):
    """ReFINE and Ran Score as an ``evaluate`` metric. Get one from ``load``.

    Added rows wait in memory and never reach the base class, which would check only the first,
    quote it in errors, and write them all to disk.

    Args:
        config_name: the ``config`` of ``load``.
        **options: the options of ``load``.
    """

    def __init__(self, config_name: str | None = None, **options: Any) -> None:
        shared = {name: options.pop(name) for name in _EVALUATE_OPTIONS if name in options}
        if "timeout" in shared and options.get("endpoint") is not None:
            options["timeout"] = shared["timeout"]  # one name for the ranks' and the LLM's
        self._scorer = Scorer(config_name, **options)
        self._arguments = {"config_name": config_name, **options, **shared}
        self._rows: list[Row] = []
        self._lock = threading.RLock()
        if self._scorer.options.model is None and self._scorer.options.rubric is None:
            config_name = config_name or "errors"
        # Text always stays in memory, so the base class has no reason to refuse this with ranks.
        super().__init__(config_name, **{**shared, "keep_in_memory": False})
        self.keep_in_memory = True

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **self._arguments), (), {"_rows": list(self._rows)}

    def __len__(self) -> int:
        return len(self._rows)

    def _info(self) -> evaluate.MetricInfo:
        text = datasets.Value("string")
        return evaluate.MetricInfo(
            description=_DESCRIPTION,
            citation=_CITATION,
            inputs_description=_INPUTS,
            features=[
                datasets.Features({"predictions": text, "references": references})
                for references in (text, datasets.Sequence(text))
            ],
            reference_urls=_PAPERS,
            license="Apache-2.0",
        )

    def _build_data_dir(self) -> str:
        # Named but not made: only ranks use it, so one process works with a read-only cache.
        return str(Path(self._data_dir_root, self.name, self.config_name))

    def add(self, *, prediction: Any = None, reference: Any = None, **plurals: Any) -> None:
        """Keep one row for the next ``compute``.

        Args:
            prediction: the generated report.
            reference: its reference, or a list of them.
            **plurals: the same two values under the names ``predictions`` and ``references``.
        """
        # evaluate.combine passes a single row under the plural names.
        prediction = plurals.pop("predictions", prediction)
        reference = plurals.pop("references", reference)
        if plurals:
            raise TypeError(f"add takes prediction and reference, not {next(iter(plurals))!r}.")
        self.add_batch(predictions=[prediction], references=[reference])

    def add_batch(self, *, predictions: Any = None, references: Any = None) -> None:
        """Keep rows for the next ``compute``: all of them or, if one is refused, none.

        Args:
            predictions: the generated reports.
            references: for each prediction a report, or a list of them.
        """
        with self._lock:
            self._rows += self._checked(predictions, references)

    def compute(
        self, *, predictions: Any = None, references: Any = None, explain: bool = False, **rest: Any
    ) -> dict[str, Any] | None:
        """Score the added rows, then the given ones. A failure leaves the added rows in place.

        With ``num_process``, process 0 gets the result of all rows, and the others ``None``.

        Args:
            predictions: the generated reports. They may be left out if rows were added.
            references: for each prediction a report, or several, of which the best-scoring counts.
            explain: also give each penalty, with its reason and its spans, and the findings that
                were matched.
            **rest: other metrics' keywords, from ``evaluate.combine``. They are ignored with a
                warning, but an option of ``load`` that would change the score is refused.
        """
        _check_keywords(list(rest))
        with self._lock:
            rows = list(self._rows)
            if predictions is not None or references is not None:
                rows += self._checked(predictions, references)
            result = self._score(rows, explain)
            if result is not None:
                warn_out_of_scope(sum("out_of_scope" in f for f in result.flags), len(result.flags))
            self._rows = []
        return None if result is None else result.to_dict()

    def _checked(self, predictions: Any, references: Any) -> list[Row]:
        if predictions is None or references is None:
            missing = "predictions" if predictions is None else "references"
            raise TypeError(f"{missing} is missing. Pass both predictions and references.")
        columns = as_column(predictions, "predictions"), as_column(references, "references")
        if self.num_process > 1 and not any(columns):
            return []  # an uneven split may leave a rank nothing
        skip = self._scorer.options.skip_empty_references
        rows = as_rows(*columns, skip_empty_references=skip, first=len(self._rows))
        self._scorer.scoring.check_rows(rows)  # now, or one row would fail every later compute
        return rows

    def _score(self, rows: list[Row], explain: bool) -> Result | None:
        def score_own() -> Result | None:
            return self._scorer.score_with_progress(rows, explain) if rows else None

        if self.num_process == 1:
            result = score_own()
        else:
            stem = Path(self.data_dir, f"{self.experiment_id}-{self.num_process}")
            parts = Rank(stem, self.process_id, self.num_process, self.timeout).gather(score_own)
            result = self._scorer.merge(parts) if parts else None
        if result is None and self.process_id == 0:
            raise ValueError(
                "There are no rows to score. Pass predictions and references, or call add or "
                "add_batch first."
            )
        return result


def _check_keywords(names: list[str]) -> None:
    """``evaluate.combine`` hands each metric the others' keywords, so most are only warned of."""
    for name in names:
        if name in _SCORE_CHANGING:
            raise TypeError(f"{name} is an option of load. compute takes only explain.")
    if names:
        warnings.warn(
            f"refine ignores {', '.join(names)}: its compute takes only explain, and its other "
            "options belong to load.",
            stacklevel=3,
        )


def load(config: str | None = None, **options: Any) -> Refine:
    """The metric that ``evaluate.load("refine", config, **options)`` gives, with no registering.

    Nothing loads or downloads before the first ``compute``.

    Args:
        config: ``"errors"`` (the default), ``"clinical"``, ``"reward"``, ``"mrscore"``, ``"ran"``,
            ``"ctrate"``, or the name of a rubric that ``model`` was trained on.
        **options: the fields of ``refine_metric.scoring.options.Options``, such as ``model``,
            ``weights`` and ``device``; and ``evaluate``'s own, such as ``num_process``.

    >>> load().compute(predictions=["No effusion."], references=["Edema."])  # doctest: +SKIP
    """
    if config is None:
        config = options.pop("config_name", None)  # evaluate.load's name for it
    return Refine(config, **options)
