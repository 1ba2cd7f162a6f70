"""Training the reader's LoRA adapter and heads on marked sentences."""

from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from peft.helpers import disable_input_dtype_casting
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from transformers import Trainer, TrainingArguments
from transformers.trainer_utils import get_last_checkpoint

from refine_metric.models.finding.read.network import Described, ReaderHeads
from refine_metric.models.finding.settings import FindingSettings
from refine_metric.training.muon import MuonWithAdamW
from refine_metric.training.reader_data import IGNORED, ReaderBatches

_LORA_RANK = 64
_HIDDEN_LAYERS = ("lora_", ".query.", ".key_value.", ".mix.", ".embed.")
# Fixed divisors, so that a mention or sentence counts alike in batches of long and short ones.
_WORDS, _MENTIONS, _SENTENCES = 20, 30, 60
_SMOOTHING = 0.01
_SAVE_STEPS = 200


class ReaderTraining(nn.Module):
    def __init__(self, backbone: Any, settings: FindingSettings) -> None:
        super().__init__()
        backbone.set_attn_implementation("eager")  # the fused kernel's gradient is slow on a CPU
        layers = backbone.named_modules()
        targets = [
            name for name, layer in layers if isinstance(layer, nn.Linear) and "pooler" not in name
        ]
        self.adapted = get_peft_model(
            backbone, LoraConfig(r=_LORA_RANK, lora_alpha=_LORA_RANK, target_modules=targets)
        )
        self.settings, hidden = settings, backbone.config.hidden_size
        self.heads = ReaderHeads(hidden, settings.schema, settings.spelling_buckets)

    def train(self, mode: bool = True) -> "ReaderTraining":
        super().train(mode)
        self.adapted.eval()  # dropout slows a CPU step by a third; varied text regularises instead
        return self

    def forward(self, batch: dict[str, Tensor]) -> dict[str, Tensor]:
        heads = self.heads
        inputs = batch["input_ids"], batch["owners"], batch["word_numbers"]
        encoded = heads.encode(self.adapted, *inputs)
        loss = _choice_loss(heads.tags(encoded).flatten(0, 1), batch["tags"].flatten()) / _WORDS

        kinds, traits = heads.kinds_and_traits(encoded)
        judged = _choice_loss(kinds, batch["kinds"]) + _flag_loss(traits, batch["traits"])
        judged += _topic_loss(heads.topics(encoded), batch["topics"])
        if heads.where is not None:
            judged += _choice_loss(heads.where.of_sentences(encoded), batch["sentence_sites"]) / 2
        loss += judged / _SENTENCES

        if len(batch["mentions"]):
            described = heads.describe(encoded, _jitter(batch["mentions"]))
            loss += self._mention_loss(described, batch) / _MENTIONS
        return {"loss": loss}

    def _mention_loss(self, described: Described, batch: dict[str, Tensor]) -> Tensor:
        *choices, flags = described.attributes.split(self.heads.attribute_sizes, -1)
        loss = _choice_loss(described.observations, batch["observations"]) / 2
        for logits, labels in zip(choices, batch["choices"].T, strict=True):
            loss += cross_entropy(logits, labels, reduction="sum", label_smoothing=_SMOOTHING)
        if described.sites is not None and described.several is not None:
            loss += _choice_loss(described.sites, batch["sites"])
            loss += _flag_loss(described.several, batch["several"])
        return loss + _flag_loss(flags, batch["flags"])


def _choice_loss(logits: Tensor, labels: Tensor) -> Tensor:
    return cross_entropy(logits, labels, reduction="sum")


def _flag_loss(logits: Tensor, labels: Tensor) -> Tensor:
    known = labels != IGNORED
    return binary_cross_entropy_with_logits(logits[known], labels[known].float(), reduction="sum")


def _topic_loss(embeddings: Tensor, topics: Tensor) -> Tensor:
    """Draw histories of one topic together, and away from the batch's other sentences."""
    others = ~torch.eye(len(topics), dtype=torch.bool, device=topics.device)
    alike = (topics[:, None] == topics) & (topics >= 0) & others
    likelihood = (10 * embeddings @ embeddings.T).masked_fill(~others, -1e4).log_softmax(-1)
    return -(likelihood * alike).sum()


def _jitter(mentions: Tensor) -> Tensor:
    """Sometimes drop a name's first word, as the tagger will."""
    rows, starts, ends = mentions.unbind(-1)
    shorten = (ends - starts > 1) & (torch.rand(len(rows), device=rows.device) < 0.1)
    return torch.stack([rows, starts + shorten, ends], -1)


def _optimizer(model: ReaderTraining, rate: float, dtype: torch.dtype) -> MuonWithAdamW:
    trained = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    hidden = [
        n for n in trained if trained[n].ndim == 2 and any(part in n for part in _HIDDEN_LAYERS)
    ]
    matrices = [trained.pop(name) for name in hidden]
    return MuonWithAdamW(
        matrices, trained.values(), dtype, lr=rate, betas=(0.9, 0.98), weight_decay=0.1
    )


def train_reader(
    model: ReaderTraining,
    batches: ReaderBatches,
    folder: Path,
    rate: float,
    seed: int,
    bf16: bool = False,
) -> None:
    """Train in place, resuming from the last state saved in ``folder``."""
    arguments = TrainingArguments(
        str(folder),
        num_train_epochs=1,
        per_device_train_batch_size=1,  # each item is a whole batch
        warmup_steps=min(50, len(batches) // 10),
        logging_steps=_SAVE_STEPS // 4,
        save_steps=_SAVE_STEPS,
        save_total_limit=2,
        seed=seed,
        bf16=bf16,
        use_cpu=not torch.accelerator.is_available(),
        remove_unused_columns=False,
        dataloader_pin_memory=False,
        disable_tqdm=True,
        report_to=[],
    )
    trainer = Trainer(
        model,
        arguments,
        data_collator=lambda items: {"batch": items[0]},
        train_dataset=batches,
        optimizers=(_optimizer(model, rate, torch.bfloat16 if bf16 else torch.float32), None),
    )
    saved = get_last_checkpoint(folder) if folder.is_dir() else None
    with disable_input_dtype_casting(model):  # PEFT would widen each input for autocast to narrow
        trainer.train(resume_from_checkpoint=saved)
