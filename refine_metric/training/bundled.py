"""Rebuild the bundled model from the corpus: ``python -m refine_metric.training.bundled``."""

import hashlib
import random
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import torch
import typer
import yaml

from refine_metric.models.checkpoint import BUNDLED, FILES, Checkpoint, CheckpointConfig
from refine_metric.models.finding.model import FindingHead, FindingModel, FindingSettings
from refine_metric.models.finding.reward import RewardHead
from refine_metric.models.finding.terms import TERMS
from refine_metric.models.runtime import Runtime
from refine_metric.models.weights import load_backbone, save_checkpoint, save_head
from refine_metric.rubrics import BUILT_IN, load_rubric
from refine_metric.synthetic.corpus_files import (
    CONCEPTS,
    corpus_sentences,
    finishing_sentences,
    hierarchy,
)
from refine_metric.synthetic.edits import NameSwapper
from refine_metric.synthetic.marks import MarkedSentence
from refine_metric.training.bundled_head import (
    HEAD_RECIPE,
    INJECTED_CASES,
    choose_report_credit,
    choose_same_meaning,
    fit_head,
    head_examples,
    training_cases,
)
from refine_metric.training.reader_data import ReaderBatches
from refine_metric.training.reader_training import ReaderTraining, train_reader

BACKBONE = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
EPOCHS = 9
_LEARNING_RATE, _FINISHING_RATE = 2e-3, 4e-4


def _config(settings: FindingSettings) -> CheckpointConfig:
    rubrics = tuple(map(load_rubric, BUILT_IN))
    return CheckpointConfig("finding", BACKBONE, REVISION, rubrics, settings.to_dict())


def _blank_settings() -> FindingSettings:
    return FindingSettings(yaml.safe_load(CONCEPTS.read_bytes()), list(TERMS), 1.0, 1.0)


def save_reader(trained: ReaderTraining, folder: Path) -> None:
    """A checkpoint whose reward head and thresholds are still to be fitted."""
    head = FindingHead(trained.heads, RewardHead(TERMS))
    save_checkpoint(folder, _config(_blank_settings()), trained.adapted, head, torch.float16)


def _run_name(sentences: Sequence[MarkedSentence], epochs: int, seed: int) -> str:
    """A run's folder is named for what it trains on, so other text never resumes it."""
    described = [
        (s.text, [(m.concept, sorted(m.attributes)) for m in s.marks], s.kind, s.fault)
        for s in sentences
    ]
    return hashlib.sha256(
        repr((described, list(hierarchy().index), epochs, seed)).encode()
    ).hexdigest()[:12]


def _finishing_mix(sentences: Sequence[MarkedSentence], seed: int) -> list[MarkedSentence]:
    """Bare names and the finishing batches, with half of the corpus so that it is not forgotten."""
    rng = random.Random(seed)
    bare = NameSwapper(sentences).bare_statements(rng)
    return [*bare, *finishing_sentences() * 2, *rng.sample(sentences, len(sentences) // 2)]


def build_reader(work: Path, epochs: int, seed: int) -> Path:
    sentences = corpus_sentences()
    run = work / _run_name(sentences, epochs, seed)
    torch.manual_seed(seed)
    backbone, tokenizer = load_backbone(BACKBONE, REVISION)
    model = ReaderTraining(backbone, hierarchy())
    batches = ReaderBatches(sentences, tokenizer, epochs, seed)
    train_reader(model, batches, run / "steps", _LEARNING_RATE, seed)
    finishing = _finishing_mix(sentences, seed)
    run /= _run_name(finishing, 1, seed)
    batches = ReaderBatches(finishing, tokenizer, 1, seed + 1)
    train_reader(model, batches, run / "steps", _FINISHING_RATE, seed)
    save_reader(model, run / "reader")
    return run / "reader"


def build_head(reader: Path, output: Path, seed: int, injected: int = INJECTED_CASES) -> None:
    model = FindingModel.load(Checkpoint.open(reader), Runtime.choose("cpu"))
    settings = replace(model.settings, same_meaning=choose_same_meaning(model))
    model = FindingModel(model.reader, model.reward, settings)
    examples = head_examples(model, training_cases(seed, injected))
    model.reward = fit_head(TERMS, examples, replace(HEAD_RECIPE, seed=seed))
    settings = replace(settings, report_credit=choose_report_credit(model))

    finished = reader.with_name("finished")
    shutil.copytree(reader, finished, dirs_exist_ok=True)
    save_head(finished, FindingHead(model.reader.heads, model.reward))
    _config(settings).write(finished)
    output.mkdir(parents=True, exist_ok=True)
    for name in FILES:
        shutil.copyfile(finished / name, output / name)


def rebuild(
    output: Annotated[Path, typer.Option(help="Where the checkpoint goes.")] = BUNDLED,
    work: Annotated[Path, typer.Option(help="Where a stopped run resumes from.")] = Path(
        "runs/bundled"
    ),
    epochs: Annotated[int, typer.Option(min=1, help="Passes over the marked sentences.")] = EPOCHS,
    seed: int = 0,
) -> None:
    """Train the reader, then the reward head. Run it again to resume."""
    build_head(build_reader(work, epochs, seed), output, seed)


if __name__ == "__main__":
    typer.run(rebuild)
