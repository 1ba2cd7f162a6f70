"""Rebuild the bundled model from the corpus: ``python -m refine_metric.training.bundled``."""

import random
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import torch
import typer

from refine_metric.models.checkpoint import BUNDLED, FILES, Checkpoint, CheckpointConfig
from refine_metric.models.finding.model import FindingHead, FindingModel
from refine_metric.models.finding.price.reward import RewardHead
from refine_metric.models.finding.schema import Schema
from refine_metric.models.finding.settings import FindingSettings
from refine_metric.models.runtime import Runtime
from refine_metric.models.weights import load_backbone, save_checkpoint, save_head
from refine_metric.rubrics import BUILT_IN, load_rubric
from refine_metric.synthetic.corpus_files import corpus_schema
from refine_metric.training.bundled_head import (
    HEAD_RECIPE,
    INJECTED_CASES,
    choose_report_credit,
    choose_same_meaning,
    fit_head,
    head_examples,
    training_cases,
)
from refine_metric.training.bundled_scope import fit_elsewhere
from refine_metric.training.carry_over import carry_over
from refine_metric.training.reader_data import ReaderBatches
from refine_metric.training.reader_training import ReaderTraining, train_reader
from refine_metric.training.rounds import Round, corpus_rounds

BACKBONE = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
# The first round starts from release 0.1.0's reader, which a clone holds.
CHEST_READER = Path("tests/fixtures/finding_v1/model")
_SPELLING_BUCKETS = 24_593  # a prime, and about twice the pieces that the corpus has


def _config(settings: FindingSettings) -> CheckpointConfig:
    rubrics = tuple(map(load_rubric, BUILT_IN))
    return CheckpointConfig("finding", BACKBONE, REVISION, rubrics, settings.to_dict())


def train_round(
    start: Path, plan: Round, schema: Schema, work: Path, seed: int, bf16: bool = False
) -> Path:
    """Continue a reader for one round, or resume that round.

    Args:
        start: The checkpoint to continue from, of any schema.
        plan: The round's sentences and settings.
        schema: The schema that they are marked in.
        work: The folder that holds the rounds' saved steps and results.
        seed: Fixes the edits, the order and the new weights.
        bf16: Whether to train in mixed precision.

    Returns:
        A checkpoint whose reward head and two thresholds are still to be fitted.
    """
    checkpoint = Checkpoint.open(start)
    folder = work / plan.digest(checkpoint.fingerprint, seed)
    torch.manual_seed(seed)
    backbone, tokenizer = load_backbone(BACKBONE, REVISION)
    settings = FindingSettings(schema, _SPELLING_BUCKETS)
    model = ReaderTraining(backbone, settings)
    carry_over(checkpoint, model)
    head = FindingHead(model.heads, RewardHead(schema.terms.priced))
    rng = random.Random(seed)
    batches = ReaderBatches(plan.examples(schema, rng), schema, tokenizer, rng)
    train_reader(model, batches, folder / "steps", plan.rate, seed, bf16)
    save_checkpoint(folder / "reader", _config(settings), model.adapted, head, torch.float16)
    return folder / "reader"


def build_head(reader: Path, output: Path, seed: int, injected: int = INJECTED_CASES) -> None:
    """Fit a reader's reward head, thresholds and scope, and write the finished checkpoint."""
    checkpoint = Checkpoint.open(reader)
    model = FindingModel.load(checkpoint, Runtime.choose("cpu"))
    fit_elsewhere(model, seed)
    model = model.with_constants(same_meaning=choose_same_meaning(model))
    examples = head_examples(model, training_cases(seed, injected))
    model.reward = fit_head(model.schema.terms.priced, examples, replace(HEAD_RECIPE, seed=seed))
    schema = model.schema.with_constants(report_credit=choose_report_credit(model))

    finished = reader.with_name("finished")
    shutil.copytree(reader, finished, dirs_exist_ok=True)
    save_head(finished, FindingHead(model.reader.heads, model.reward))
    _config(replace(FindingSettings.of(checkpoint), schema=schema)).write(finished)
    output.mkdir(parents=True, exist_ok=True)
    for name in FILES:
        shutil.copyfile(finished / name, output / name)


def rebuild(
    output: Annotated[Path, typer.Option(help="Where the checkpoint goes.")] = BUNDLED,
    work: Annotated[Path, typer.Option(help="Where a stopped run resumes from.")] = Path(
        "runs/bundled"
    ),
    start: Annotated[
        Path | None, typer.Option(help="Continue this checkpoint with the last round alone.")
    ] = None,
    epochs: Annotated[
        int | None, typer.Option(min=1, help="Passes over each round's new sentences.")
    ] = None,
    seed: int = 0,
    bf16: Annotated[
        bool, typer.Option(help="Mixed precision. It is faster where the processor has bfloat16.")
    ] = False,
) -> None:
    """Train the reader round by round, then the reward head. Run it again to resume."""
    reader, rounds = start or CHEST_READER, corpus_rounds()
    for plan in rounds[-1:] if start else rounds:
        plan = replace(plan, epochs=epochs or plan.epochs)
        reader = train_round(reader, plan, corpus_schema(), work, seed, bf16)
    build_head(reader, output, seed)


if __name__ == "__main__":
    typer.run(rebuild)
