"""Teach a reader of fewer layers with the bundled one, to see what its speed would cost.

    python benchmarks/fewer_layers.py FOLDER [--layer 0 --layer 2 --layer 5] [--epochs 1] [--bf16]

The student keeps those of the teacher's layers. It learns from the corpus's marks, and from the
teacher's last states. FOLDER/model is a checkpoint, which the other benchmarks take as --model.
Run the command again to resume.
"""

import copy
import random
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import torch
import typer
from torch import Tensor, nn

from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.finding.model import FindingHead
from refine_metric.models.finding.settings import FindingSettings
from refine_metric.models.weights import load_adapted, save_checkpoint
from refine_metric.synthetic.corpus_files import corpus_sentences
from refine_metric.training.reader_data import ReaderBatches
from refine_metric.training.reader_training import ReaderTraining, train_reader
from refine_metric.training.rounds import Round

RATE, SEED = 0.002, 0
STATE_WEIGHT = 20  # makes the two losses about equal once the student has settled


class Student(ReaderTraining):
    def __init__(self, backbone: Any, settings: FindingSettings, teacher: nn.Module) -> None:
        super().__init__(backbone, settings)
        self.teacher, self.states = teacher.eval().requires_grad_(False).forward, None
        backbone.encoder.register_forward_hook(self._keep)

    def _keep(self, _module: nn.Module, _inputs: Any, output: Any) -> None:
        self.states = output[0]

    def forward(self, batch: dict[str, Tensor]) -> dict[str, Tensor]:
        loss, attended = super().forward(batch)["loss"], batch["owners"] != 0
        with torch.no_grad():
            taught = self.teacher(batch["input_ids"], attended.long())[0][attended].float()
        gap = (self.states[attended].float() - taught).square().mean() / taught.var()
        return {"loss": loss + STATE_WEIGHT * gap}


def main(
    folder: Path,
    layer: Annotated[list[int], typer.Option(default_factory=lambda: [0, 2, 5])],
    epochs: int = 1,
    bf16: bool = False,
) -> None:
    checkpoint = Checkpoint.open()
    settings = FindingSettings.of(checkpoint)
    adapted, tokenizer = load_adapted(checkpoint)
    teacher = adapted.merge_and_unload()
    head = FindingHead.load(checkpoint, settings, teacher.config.hidden_size)

    backbone, saved = copy.deepcopy(teacher), folder.resolve() / "backbone"
    backbone.encoder.layer = nn.ModuleList(backbone.encoder.layer[number] for number in layer)
    backbone.config.num_hidden_layers = len(layer)
    backbone.save_pretrained(saved)
    tokenizer.save_pretrained(saved)

    torch.manual_seed(SEED)
    student, rng = Student(backbone, settings, teacher), random.Random(SEED)
    student.heads.load_state_dict(head.reader.state_dict())
    examples = Round(corpus_sentences(), [], epochs, 0, RATE).examples(settings.schema, rng)
    batches = ReaderBatches(examples, settings.schema, tokenizer, rng)
    train_reader(student, batches, folder / "steps", RATE, SEED, bf16)
    config = replace(checkpoint.config, backbone=str(saved), backbone_revision=None)
    taught = FindingHead(student.heads, head.reward)
    save_checkpoint(folder / "model", config, student.adapted, taught)


if __name__ == "__main__":
    typer.run(main)
