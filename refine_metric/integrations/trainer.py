"""``compute_metrics`` for ``transformers.Trainer`` and ``Seq2SeqTrainer``."""

import math
import re
import warnings
from collections.abc import Sequence
from typing import Any

from refine_metric.integrations.token_ids import report_ids
from refine_metric.scorer import Scorer, score_together, scorers_of, warn_out_of_scope
from refine_metric.scoring.result import Result
from refine_metric.scoring.rows import as_rows


# A class, because it pickles, and holds the batches that batch_eval_metrics passes one by one.
class ComputeMetrics:
    def __init__(self, tokenizer: Any, scorer: Scorer) -> None:
        self._tokenizer, self._scorer = tokenizer, scorer
        self._pairs: list[tuple[str, str]] = []

    def __call__(self, evaluation: Any, compute_result: bool = True) -> dict[str, float]:
        # Taken out first, so that a failure leaves nothing to leak into the next evaluation.
        pairs, self._pairs = self._pairs, []
        texts = (
            [self._tokenizer.decode(ids, skip_special_tokens=True) for ids in column]
            for column in report_ids(evaluation, self._tokenizer)
        )
        pairs.extend(zip(*texts, strict=True))
        if not compute_result:
            self._pairs = pairs
            return {}
        results = self._score([pair[0] for pair in pairs], [pair[1] for pair in pairs])
        first = next(iter(results.values()))
        if skipped := sum("empty_reference" in flags for flags in first.flags):
            warnings.warn(
                f"{skipped} of {len(pairs)} references are empty, and were left out.", stacklevel=2
            )
        figures = {"refine": first.total}
        for prefix, result in results.items():
            figures |= _figures(prefix, result)
        return {key: math.nan if value is None else float(value) for key, value in figures.items()}

    def _score(self, predictions: list[str], references: list[str]) -> dict[str, Result]:
        """Each result, under the key of its total."""
        return {"refine": self._scorer.score(predictions, references)}


class _OfSeveralConfigs(ComputeMetrics):
    def __init__(self, tokenizer: Any, scorers: Sequence[Scorer]) -> None:
        super().__init__(tokenizer, scorers[0])
        self._scorers = scorers

    def _score(self, predictions: list[str], references: list[str]) -> dict[str, Result]:
        skip = self._scorer.options.skip_empty_references
        rows = as_rows(predictions, references, skip_empty_references=skip)
        results = score_together(self._scorers, rows)
        warn_out_of_scope(sum("out_of_scope" in flags for flags in results[0].flags), len(rows))
        keys = (_key("refine", str(scorer.config)) for scorer in self._scorers)
        return dict(zip(keys, results, strict=True))


def _figures(prefix: str, result: Result) -> dict[str, float | None]:
    extras = {k: v for k, v in result.extras.items() if isinstance(v, float | None)}
    named = {_key(prefix, name): value for name, value in {**result.sub_scores, **extras}.items()}
    return {prefix: result.total, **named}


def _key(prefix: str, name: str) -> str:
    # Labels hold spaces and brackets, which some experiment trackers refuse.
    return f"{prefix}_" + re.sub(r"\W+", "_", name).strip("_")


def make_compute_metrics(
    tokenizer: Any, config: str | Sequence[str] | None = None, **options: Any
) -> ComputeMetrics:
    """A callback that returns ``refine``, and ``refine_<criterion>`` for each sub-score.

    Args:
        tokenizer: decodes the model's ids. It may be a processor.
        config: a config of ``load``, or a list of them. A list gives ``refine_<config>`` and
            ``refine_<config>_<criterion>`` for each, and the first one's total as ``refine``. They
            share one model, which reads each report once.
        **options: the options of ``load``, but rows with an empty reference are left out by
            default. With several configs, each option goes to those that take it.

    >>> Seq2SeqTrainer(..., compute_metrics=make_compute_metrics(tokenizer))  # doctest: +SKIP
    """
    tokenizer = getattr(tokenizer, "tokenizer", tokenizer)
    if not hasattr(tokenizer, "decode"):
        raise TypeError("The first argument must be the tokenizer of the model being trained.")
    options = {"skip_empty_references": True, **options}
    if config is None or isinstance(config, str):
        return ComputeMetrics(tokenizer, Scorer(config, **options))
    # A set has no first config, and would give the ranks of one job different ones.
    if not isinstance(config, Sequence) or not all(isinstance(name, str) for name in config):
        raise TypeError("config must be a name, or a list of names such as ['clinical', 'ran'].")
    if not config:
        raise ValueError("The list of configs is empty. Name one or more, such as 'clinical'.")
    return _OfSeveralConfigs(tokenizer, scorers_of(list(dict.fromkeys(config)), **options))
