"""Everything that a training run can be told, from a YAML file and from flags."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import yaml

from refine_metric.models.checkpoint import ARCHITECTURES

FORMAT_VERSION = 1
_SHIPPED = Path(__file__).with_name("recipes")
_ONLY_FOR = {
    "pair": (
        "backbone",
        "backbone_revision",
        "prompt",
        "pooling",
        "max_length",
        "truncate",
        "lora_rank",
        "lora_alpha",
        "lora_modules",
        "bf16",
        "gradient_checkpointing",
    ),
    "finding": ("model", "model_revision"),
}
_DEFAULTS: dict[str, dict[str, Any]] = {
    "pair": {},
    "finding": {"epochs": 20, "batch_size": 32, "learning_rate": 3e-3},
}
# A rater's noise makes the one-sided hinges raise every price, so tuning leans on the regression.
_TUNING = {"learning_rate": 0.01, "total_weight": 0.1, "individual_weight": 0.1}
_MAY_BE_ZERO = ("c", "total_weight", "individual_weight", "regression_weight", "seed")


@dataclass(frozen=True)
class Recipe:
    architecture: str = "pair"
    # pair
    backbone: str | None = None
    backbone_revision: str | None = None
    prompt: str = "Reference:\n{reference}\nCandidate:\n{prediction}\nScores:"
    pooling: str | None = None  # by default "last" for a decoder and "mean" for an encoder
    max_length: int | None = None  # by default the backbone's context
    truncate: bool = False
    lora_rank: int = 16
    lora_alpha: int | None = None  # by default twice the rank
    lora_modules: list | None = None  # by default every linear layer
    bf16: bool = False
    gradient_checkpointing: bool = False
    # finding
    model: str | None = None  # the checkpoint to start from; by default the bundled one
    model_revision: str | None = None
    # the loss
    c: float = 0.01
    total_weight: float = 1.0
    individual_weight: float = 1.0
    regression_weight: float = 1.0
    # the run
    epochs: float = 1.0
    max_steps: int | None = None
    batch_size: int = 8
    gradient_accumulation: int = 1
    learning_rate: float = 2e-4
    validation_share: float = 0.2
    save_steps: int = 100
    seed: int = 0
    cpu: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            _check_setting(field.name, getattr(self, field.name), field.type)
        if self.validation_share >= 1:
            raise ValueError("validation_share must be less than 1.")
        if not (self.total_weight or self.individual_weight or self.regression_weight):
            raise ValueError("Every term of the loss has weight 0, so nothing would be learned.")
        if self.architecture == "pair" and not self.backbone:
            raise ValueError(
                "A 'pair' model needs --backbone (a Hub id or a folder) or --recipe. "
                "To train the bundled model's head, pass --architecture finding."
            )

    @classmethod
    def build(
        cls, file: str | os.PathLike[str] | None = None, *, tuning: bool = False, **flags: Any
    ) -> "Recipe":
        """The architecture's defaults, under a recipe file, under the flags that are not None."""
        given = {**(_read(file) if file else {}), **_without_none(flags)}
        valid = [field.name for field in fields(cls)]
        if unknown := [name for name in given if name not in valid]:
            raise ValueError(f"Unknown setting {unknown[0]!r}. Valid settings: {', '.join(valid)}.")
        architecture = given.get(
            "architecture", "finding" if tuning or "model" in given else "pair"
        )
        if tuning and (architecture != "finding" or "backbone" in given):
            raise ValueError(
                "A table of ratings tunes a 'finding' model. A 'pair' model needs a pair dataset, "
                "or JSONL with reference, accepted, rejected, accepted_scores and rejected_scores."
            )
        if architecture not in ARCHITECTURES:
            raise ValueError(
                f"Unknown architecture {architecture!r}. Valid: {', '.join(ARCHITECTURES)}."
            )
        for owner, names in _ONLY_FOR.items():
            if owner != architecture and (stray := [name for name in names if name in given]):
                raise ValueError(f"{stray[0]} applies only to the {owner!r} architecture.")
        defaults = _DEFAULTS[architecture] | (_TUNING if tuning else {})
        return cls(**{**defaults, **given, "architecture": architecture})


def _check_setting(name: str, value: Any, kind: Any) -> None:
    if not isinstance(value, int | float if kind is float else kind) or (
        isinstance(value, bool) and kind is not bool
    ):
        wanted = getattr(kind, "__args__", [kind])[0].__name__
        raise TypeError(f"The setting {name} must be of type {wanted}.")
    if isinstance(value, int | float) and kind is not bool:
        zero_is_fine = name in _MAY_BE_ZERO
        if not (0 < value < math.inf or (zero_is_fine and value == 0)):
            raise ValueError(f"{name} must be {'0 or more' if zero_is_fine else 'above 0'}.")


def _without_none(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if value is not None}


def _read(source: str | os.PathLike[str]) -> dict[str, Any]:
    shipped = {path.stem: path for path in _SHIPPED.glob("*.yaml")}
    path = shipped.get(str(source), Path(source).expanduser())
    if not path.is_file():
        raise FileNotFoundError(f"No recipe file {path}. Shipped recipes: {', '.join(shipped)}.")
    try:
        content = yaml.safe_load(path.read_bytes())
    except yaml.YAMLError:
        content = None
    if not isinstance(content, dict):
        raise ValueError(f"{path} must be YAML that maps settings to values.")
    if (version := content.pop("format_version", FORMAT_VERSION)) != FORMAT_VERSION:
        raise ValueError(f"{path} has recipe format {version!r}. Upgrade refine-metric.")
    for field in fields(Recipe):
        if field.type is float and isinstance(content.get(field.name), str):
            try:
                content[field.name] = float(content[field.name])  # YAML reads 1e-4 as text
            except ValueError:
                raise ValueError(f"{path}: {field.name} must be a number.") from None
    return _without_none(content)
