"""Training a ``pair`` model: LoRA on any backbone, and a linear head."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from torch import Tensor, nn
from transformers import set_seed
from transformers.pytorch_utils import Conv1D
from transformers.utils import cached_file

from refine_metric.models.checkpoint import CheckpointConfig
from refine_metric.models.judgement import PairTooLongError
from refine_metric.models.pair import PairNetwork, PairSettings, PromptEncoder, bound
from refine_metric.models.weights import load_backbone, save_checkpoint
from refine_metric.rubrics import Rubric
from refine_metric.scoring.rows import list_rows
from refine_metric.synthetic.pair_dataset import Pair, PairDataset
from refine_metric.training.recipe import Recipe
from refine_metric.training.run_folder import RunFolder
from refine_metric.training.trainer import Example, RewardTrainer, mre_loss
from refine_metric.training.validation import pair_figures, pair_labels, with_baselines


class _ScaledHead(nn.Module):
    """A linear head that learns in standard units, so one learning rate suits counts and points."""

    def __init__(self, width: int, labels: Tensor) -> None:
        super().__init__()
        spread = labels.std(0)
        self.weight = nn.Parameter(torch.zeros(len(spread), width))
        self.bias = nn.Parameter(torch.zeros(len(spread)))
        self.centre = nn.Parameter(labels.mean(0), requires_grad=False)
        self.spread = nn.Parameter(spread.where(spread > 0, 1.0), requires_grad=False)

    def forward(self, pooled: Tensor) -> Tensor:
        return self.centre + self.spread * nn.functional.linear(pooled, self.weight, self.bias)

    def folded(self) -> nn.Linear:
        head = nn.Linear(self.weight.shape[1], self.weight.shape[0])
        weight, bias = self.spread[:, None] * self.weight, self.centre + self.spread * self.bias
        head.load_state_dict({"weight": weight, "bias": bias})
        return head


def train_pair(dataset: PairDataset, recipe: Recipe, run: RunFolder) -> dict[str, Any]:
    """Train and save a model, and return its figures for each held-out split."""
    rubric = dataset.rubric
    _check_rubric(rubric)
    name, revision = str(recipe.backbone), recipe.backbone_revision
    if (folder := Path(name).expanduser()).is_dir():
        name, revision = str(folder.resolve()), None
    set_seed(recipe.seed)
    backbone, tokenizer = load_backbone(
        name, revision, torch.bfloat16 if recipe.bf16 else torch.float32
    )
    settings = _settings(backbone, tokenizer, recipe)
    config = CheckpointConfig("pair", name, _commit(name, revision), (rubric,), asdict(settings))
    encoder = PromptEncoder(tokenizer, settings)
    examples = {
        split: _examples(pairs, split, encoder, rubric, recipe.truncate)
        for split, pairs in dataset.splits.items()
    }
    train = examples.pop("train")
    head = _ScaledHead(backbone.config.hidden_size, torch.cat([one.labels for one in train]))
    network = PairNetwork(_adapt(backbone, recipe), head, settings.pooling)

    trainer = RewardTrainer(network, mre_loss(recipe), encoder.pad, train, recipe, run)
    trainer.fit()
    figures = {}
    for split, held_out in examples.items():
        rewards = trainer.rewards(held_out)
        rewards = bound(rewards, rubric) if settings.bounded else rewards
        labels = pair_labels(dataset.splits[split], rubric.names)
        figures[split] = {"after": pair_figures(rewards, labels, rubric.names)}
    return trainer.finish(
        lambda folder: save_checkpoint(folder, config, network.backbone, head.folded()),
        with_baselines(figures, dataset),
    )


def _check_rubric(rubric: Rubric) -> None:
    if rubric.scale == "clinical" or any(criterion.sum_of for criterion in rubric.criteria):
        raise ValueError(
            "A 'pair' model trains on a rubric of the errors or points scale, with no sum_of. "
            "Group its criteria when scoring."
        )


def _commit(name: str, revision: str | None) -> str | None:
    """The commit that was just loaded: an adapter is worthless on a backbone that has moved on."""
    if Path(name).is_dir():
        return None
    return Path(
        cached_file(name, "config.json", revision=revision, local_files_only=True)
    ).parent.name


def _settings(backbone: Any, tokenizer: Any, recipe: Recipe) -> PairSettings:
    if backbone.config.is_encoder_decoder:
        raise ValueError(
            f"{recipe.backbone} is an encoder-decoder. Choose a decoder, such as Llama, "
            "or an encoder, such as BERT."
        )
    positions = getattr(backbone.config, "max_position_embeddings", None)
    context = min(positions or tokenizer.model_max_length, tokenizer.model_max_length)
    if recipe.max_length and recipe.max_length > context:
        raise ValueError(f"max_length exceeds the {context} tokens that {recipe.backbone} reads.")
    causal = any(getattr(module, "is_causal", False) for module in backbone.modules())
    return PairSettings(
        recipe.prompt,
        recipe.pooling or ("last" if causal else "mean"),
        recipe.max_length or context,
        bounded=recipe.regression_weight > 0,
    )


def _adapt(backbone: Any, recipe: Recipe) -> Any:
    # BERT's pooler is never run, and distributed training waits for every weight's gradient.
    layers = {
        name: module
        for name, module in backbone.named_modules()
        if isinstance(module, nn.Linear | Conv1D) and not name.startswith("pooler")
    }
    if wanted := recipe.lora_modules:
        kinds = sorted({name.rpartition(".")[2] for name in layers})
        if unknown := [kind for kind in wanted if kind not in kinds]:
            raise ValueError(f"Unknown LoRA module {unknown[0]!r}. Valid: {', '.join(kinds)}.")
        layers = {n: module for n, module in layers.items() if n.rpartition(".")[2] in wanted}
    if recipe.gradient_checkpointing:
        renamed = getattr(backbone, "activation_checkpointing_enable", None)  # in transformers 5
        (renamed or backbone.gradient_checkpointing_enable)({"use_reentrant": False})
    lora = LoraConfig(
        r=recipe.lora_rank,
        lora_alpha=recipe.lora_alpha or 2 * recipe.lora_rank,
        target_modules=list(layers),
        fan_in_fan_out=any(isinstance(module, Conv1D) for module in layers.values()),
    )
    return get_peft_model(backbone, lora)


def _examples(
    pairs: Sequence[Pair], split: str, encoder: PromptEncoder, rubric: Rubric, truncate: bool
) -> list[Example]:
    candidates = [text for pair in pairs for text in (pair.accepted, pair.rejected)]
    references = [pair.reference for pair in pairs for _ in range(2)]
    try:
        ids = [prompt.ids for prompt in encoder.encode(candidates, references, truncate)]
    except PairTooLongError as error:
        rows = list_rows(sorted({position // 2 for position in error.positions}))
        raise ValueError(
            f"In the {split} split, the reports of {rows} exceed {error.limit} tokens. "
            "Pass --truncate to train on their beginnings."
        ) from None
    labels = pair_labels(pairs, rubric.names)
    return [Example(ids[2 * row : 2 * row + 2], labels[row]) for row in range(len(pairs))]
