"""The options that the speed and precision benchmarks compare with the default."""

from typing import Annotated

import torch
import typer

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"

Variants = Annotated[
    list[str] | None,
    typer.Option(
        "--variant",
        help="Options to compare with the default, as in precision=int8,backend=onnx or "
        "model=FOLDER. Repeatable.",
    ),
]
ON_A_CPU = ("precision=int8", "backend=onnx", "backend=onnx,precision=int8")
HALVES = ("precision=fp16", "precision=bf16")


def options_of(variant: str) -> dict[str, str]:
    return dict(item.split("=", 1) for item in variant.split(","))
