"""``compute_metrics`` for ``transformers.Trainer`` and ``Seq2SeqTrainer``."""

import math
import re
import warnings
from typing import Any

from refine_metric.integrations.token_ids import report_ids
from refine_metric.scorer import Scorer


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
        result = self._scorer.score([pair[0] for pair in pairs], [pair[1] for pair in pairs])
        if skipped := sum("empty_reference" in flags for flags in result.flags):
            warnings.warn(
                f"{skipped} of {len(pairs)} references are empty, and were left out.", stacklevel=2
            )
        extras = {k: v for k, v in result.extras.items() if isinstance(v, float | None)}
        named = {_key(name): value for name, value in {**result.sub_scores, **extras}.items()}
        return {
            key: math.nan if value is None else float(value)
            for key, value in {"refine": result.total, **named}.items()
        }


def _key(name: str) -> str:
    # Labels hold spaces and brackets, which some experiment trackers refuse.
    return "refine_" + re.sub(r"\W+", "_", name).strip("_")


def make_compute_metrics(
    tokenizer: Any, config: str | None = None, **options: Any
) -> ComputeMetrics:
    """A callback that returns ``refine``, and ``refine_<criterion>`` for each sub-score.

    ``tokenizer`` decodes the model's ids, and may be a processor. The configs and options are those
    of ``load``, but rows with an empty reference are left out by default.

    >>> Seq2SeqTrainer(..., compute_metrics=make_compute_metrics(tokenizer))  # doctest: +SKIP
    """
    tokenizer = getattr(tokenizer, "tokenizer", tokenizer)
    if not hasattr(tokenizer, "decode"):
        raise TypeError("The first argument must be the tokenizer of the model being trained.")
    return ComputeMetrics(tokenizer, Scorer(config, **{"skip_empty_references": True, **options}))
