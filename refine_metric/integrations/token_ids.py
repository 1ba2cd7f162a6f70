"""From whatever a ``Trainer`` predicted to the token ids of reports."""

import warnings
from collections.abc import Mapping
from typing import Any

_IGNORED = -100  # pads predictions, labels and inputs alike, and masks a prompt in the labels
_DEFAULT_LENGTHS = (20, 21)  # of a generation that nobody configured, with its start token

Ids = list[int]


def report_ids(evaluation: Any, tokenizer: Any) -> tuple[list[Ids], list[Ids]]:
    """The predictions and references of an ``EvalPrediction``, without prompts or padding."""
    if hasattr(evaluation, "label_ids"):
        outputs, targets = evaluation.predictions, evaluation.label_ids
    else:
        outputs, targets = evaluation[:2]
    if targets is None:
        raise ValueError("The evaluation set has no labels, so there are no references to score.")
    predictions, labels = _rows(outputs), _rows(targets)
    if len(predictions) != len(labels):
        raise ValueError(f"Unequal lengths: {len(predictions)} predictions, {len(labels)} labels.")

    if _batches(outputs)[0].ndim == 3:
        predictions = list(map(_at_labels, predictions, labels))
    else:
        prompts = _prompts(getattr(evaluation, "inputs", None))
        predictions = _without_prompts(predictions, labels, prompts, tokenizer)
    predictions, labels = list(map(_unpadded, predictions)), list(map(_unpadded, labels))
    _warn_if_cut(predictions, labels, tokenizer)
    return predictions, labels


def _batches(value: Any) -> list[Any]:
    """Arrays or tensors. A list holds batches; a tuple is a model's outputs, the logits first."""
    if isinstance(value, tuple):
        return _batches(value[0])
    if isinstance(value, Mapping):
        return _batches(value["input_ids"]) if "input_ids" in value else []
    if isinstance(value, list):
        return [batch for item in value for batch in _batches(item)]
    if getattr(value, "ndim", 0) < 2:
        raise TypeError(
            "Expected arrays of token ids [rows, tokens] or logits [rows, tokens, ids]."
        )
    return [value]


def _rows(value: Any) -> list[Ids]:
    batches = (batch.argmax(-1) if batch.ndim == 3 else batch for batch in _batches(value))
    return [[int(token) for token in row] for batch in batches for row in batch.tolist()]


def _prompts(inputs: Any) -> list[Ids] | None:
    """``None`` unless the Trainer passed its inputs, and they are text and not images."""
    batches = [] if inputs is None else _batches(inputs)
    if not batches or any(batch.ndim != 2 for batch in batches):
        return None
    return [_unpadded(row) for row in _rows(batches)]


def _unpadded(ids: Ids) -> Ids:
    return [token for token in ids if token != _IGNORED]


def _masked_start(labels: Ids) -> int:
    return next((position for position, token in enumerate(labels) if token != _IGNORED), 0)


def _at_labels(predicted: Ids, labels: Ids) -> Ids:
    """The teacher-forced guess for each label."""
    # Only a decoder-only model has a prompt to mask, and its logits are for the next token.
    if _masked_start(labels):
        labels = labels[1:]
    return [token for token, label in zip(predicted, labels, strict=False) if label != _IGNORED]


def _without_prompts(
    predictions: list[Ids], labels: list[Ids], prompts: list[Ids] | None, tokenizer: Any
) -> list[Ids]:
    """Ids were generated, or are logits that ``preprocess_logits_for_metrics`` has reduced."""
    if prompts and all(p[: len(q)] == q for p, q in zip(predictions, prompts, strict=True)):
        return [p[len(q) :] for p, q in zip(predictions, prompts, strict=True)]
    masked = any(map(_masked_start, labels))
    if not masked and tokenizer.padding_side != "left":
        return [_until_end(predicted, tokenizer.eos_token_id) for predicted in predictions]
    if prompts is None:
        warnings.warn(
            "This looks like a decoder-only model, whose output includes its prompt. Set "
            'include_for_metrics=["inputs"], so that the prompt is removed exactly.',
            stacklevel=4,
        )
    if not masked:
        return predictions
    return [
        _at_labels(predicted, own)
        if len(predicted) == len(own)
        else predicted[_masked_start(own) :]
        for predicted, own in zip(predictions, labels, strict=True)
    ]


def _until_end(ids: Ids, end: int | None) -> Ids:
    """Reduced logits go on guessing after the report has ended. BART also starts with ``end``."""
    start = next((position for position, token in enumerate(ids) if token != end), len(ids))
    return ids[: ids.index(end, start) + 1] if end is not None and end in ids[start:] else ids


def _warn_if_cut(predictions: list[Ids], labels: list[Ids], tokenizer: Any) -> None:
    ends = (tokenizer.eos_token_id, tokenizer.pad_token_id)
    if max(map(len, predictions), default=0) in _DEFAULT_LENGTHS and any(
        len(ids) in _DEFAULT_LENGTHS and ids[-1] not in ends and len(own) > len(ids)
        for ids, own in zip(predictions, labels, strict=True)
    ):
        warnings.warn(
            "Generation stopped at 20 tokens, the default, and the references are longer. Set "
            "generation_max_length, or the rest of each report counts as omitted.",
            stacklevel=4,
        )
