"""The options that ``load``, ``Scorer`` and the integrations share."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from numbers import Integral
from typing import Any

PRECISIONS = ("fp32", "fp16", "bf16", "int8")
BACKENDS = ("torch", "onnx")
LLM_ONLY = ("llm", "prompts", "resume", "concurrency", "timeout")
LABELS_ONLY = ("uncertain", "zero_division", "endpoint", *LLM_ONLY)
RUBRICS_ONLY = ("weights", "rubric")
OF_THE_MODEL = (
    "model",
    "model_revision",
    "device",
    "precision",
    "backend",
    "batch_size",
    "truncate",
)


def _check_count(name: str, value: Any) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or value < 1:
        raise ValueError(f"{name} must be a whole number, 1 or more.")


@dataclass(frozen=True)
class Options:
    """The options of ``load`` and ``Scorer``. ``uncertain`` to ``timeout`` are for label sets.

    Args:
        model: a checkpoint folder or a Hub id. The default is the bundled model.
        model_revision: that Hub repository's branch, tag or commit.
        weights: a factor for each criterion named. The others keep their weights.
        rubric: a rubric file, in place of a config.
        device: any torch device. The default is CUDA, then MPS, then the CPU.
        precision: one of ``PRECISIONS``. ``"int8"`` runs only on the CPU.
        batch_size: the most texts in a forward pass. By default a budget of tokens decides.
        progress: whether to show a bar on stderr. By default only long work has one.
        skip_empty_references: leave a row with no reference unscored, instead of refusing it.
        truncate: let a ``pair`` model cut what exceeds its context.
        uncertain: how a hedged finding counts: ``"paper"`` (the default), ``"positive"`` or
            ``"negative"``, or a mapping from labels to those.
        zero_division: the F1 of a label that neither side has. By default it is left out.
        endpoint: an OpenAI-compatible server whose LLM labels the reports. They are sent to it.
        llm: the name of the LLM there.
        prompts: a file of prompts, in place of the built-in ones.
        resume: a file that keeps the LLM's answers, so that no later run asks again.
        concurrency: how many requests are sent at once.
        timeout: the seconds to wait for each request.
        backend: what runs a ``finding`` model's encoder: ``"torch"``, or on the CPU ``"onnx"``.
        workers: how many processes score a large job. Each loads the model.
    """

    model: str | os.PathLike[str] | None = None
    model_revision: str | None = None
    weights: Mapping[str, float] | None = None
    rubric: str | os.PathLike[str] | None = None
    device: Any = None
    precision: str = "fp32"
    batch_size: int | None = None
    progress: bool | None = None
    skip_empty_references: bool = False
    truncate: bool = False
    uncertain: str | Mapping[str, str] | None = None
    zero_division: int | None = None
    endpoint: str | None = None
    llm: str | None = None
    prompts: str | os.PathLike[str] | None = None
    resume: str | os.PathLike[str] | None = None
    concurrency: int | None = None
    timeout: float | None = None
    backend: str = "torch"
    workers: int = 1

    def __post_init__(self) -> None:
        if self.precision not in PRECISIONS:
            raise ValueError(
                f"Unknown precision {self.precision!r}. Valid precisions: {', '.join(PRECISIONS)}."
            )
        if self.backend not in BACKENDS:
            raise ValueError(
                f"Unknown backend {self.backend!r}. Valid backends: {', '.join(BACKENDS)}."
            )
        if self.backend == "onnx" and self.precision not in ("fp32", "int8"):
            raise ValueError("backend='onnx' takes the precision 'fp32' or 'int8'.")
        if self.batch_size is not None:
            _check_count("batch_size", self.batch_size)
        _check_count("workers", self.workers)
        if self.workers > 1 and self.endpoint is not None:
            raise ValueError("The option workers does not apply to an endpoint. Use concurrency.")
        for name in ("model", "rubric", "prompts", "resume"):
            if not isinstance(getattr(self, name), str | os.PathLike | None):
                raise TypeError(f"{name} must be a string or a path.")
        if self.model_revision is not None and self.model is None:
            raise ValueError("model_revision needs model, the Hub id that it is a revision of.")

    @property
    def arithmetic(self) -> str:
        """The precision as a signature names it. Only in int8 do the backends' scores differ."""
        return f"int8-{self.backend}" if self.precision == "int8" else self.precision

    @classmethod
    def checked(cls, given: Mapping[str, Any]) -> "Options":
        """The options that are ``given`` by name. An unknown one is refused."""
        valid = [field.name for field in fields(cls)]
        if unknown := [name for name in given if name not in valid]:
            raise ValueError(f"Unknown option {unknown[0]!r}. Valid options: {', '.join(valid)}.")
        return cls(**given)

    def refuse(self, names: Iterable[str], why: str) -> None:
        """Raise if one of ``names`` is set, as it would be ignored. ``why`` ends the message."""
        for name in names:
            if getattr(self, name) is not None:
                raise ValueError(f"The option {name} {why}.")
