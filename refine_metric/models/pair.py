"""The paper's architecture: a backbone reads both reports, and a linear head gives N rewards."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from string import Formatter
from typing import Any

import torch
from torch import Tensor, nn

from refine_metric.models.checkpoint import CONFIG, Checkpoint, corrupt
from refine_metric.models.judgement import Judgement, PairTooLongError
from refine_metric.models.runtime import Runtime
from refine_metric.models.weights import load_adapted, load_head
from refine_metric.rubrics import Rubric
from refine_metric.text.markup import plain_text

POOLINGS = ("last", "mean")


@dataclass(frozen=True)
class PairSettings:
    """What a ``pair`` checkpoint records beside its weights."""

    prompt: str
    pooling: str
    max_length: int
    bounded: bool  # the rewards have the labels' units, so they are kept to the rubric's range

    def __post_init__(self) -> None:
        split_prompt(self.prompt)
        if self.pooling not in POOLINGS:
            raise ValueError(f"Unknown pooling {self.pooling!r}. Valid: {', '.join(POOLINGS)}.")


def split_prompt(prompt: str) -> list[tuple[str, str | None]]:
    """Each stretch of fixed text, with the name of the report that follows it."""
    try:
        parts = [(text, name) for text, name, _, _ in Formatter().parse(prompt)]
    except ValueError:
        parts = []
    if sorted(name for _, name in parts if name is not None) != ["prediction", "reference"]:
        raise ValueError("The prompt must hold {reference} and {prediction}, once each.")
    return parts


@dataclass(frozen=True)
class Prompt:
    ids: list[int]
    truncated: bool


class PromptEncoder:
    """Pairs to token ids. Each part is tokenised alone, so a cut never takes the prompt's end."""

    def __init__(self, tokenizer: Any, settings: PairSettings) -> None:
        self._tokenizer, self._limit = tokenizer, settings.max_length
        texts, self._names = zip(*split_prompt(settings.prompt), strict=True)
        self._fixed = [tokenizer(text, add_special_tokens=False)["input_ids"] for text in texts]
        self._opening, self._closing = _special_ids(tokenizer)
        self._room = self._limit - sum(map(len, [self._opening, *self._fixed, self._closing]))
        if self._room < 2:
            raise ValueError(f"The prompt leaves no room for reports in {self._limit} tokens.")

    def encode(
        self, predictions: Sequence[str], references: Sequence[str], truncate: bool
    ) -> list[Prompt]:
        ids = self._tokenise([*predictions, *references])
        prompts = [self._join(ids[p], ids[r]) for p, r in zip(predictions, references, strict=True)]
        if not truncate and (cut := [i for i, prompt in enumerate(prompts) if prompt.truncated]):
            raise PairTooLongError(cut, self._limit)
        return prompts

    def pad(self, rows: Sequence[Sequence[int]]) -> dict[str, Tensor]:
        """Pad on the right, whatever side the tokenizer prefers, so that no position shifts."""
        width, filler = max(map(len, rows)), self._tokenizer.pad_token_id or 0
        lengths = torch.tensor([len(row) for row in rows])
        return {
            "input_ids": torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows]),
            # From the lengths and not the ids: the pad token is often the EOS token too.
            "attention_mask": (torch.arange(width) < lengths[:, None]).long(),
        }

    def _tokenise(self, reports: Sequence[str]) -> dict[str, list[int]]:
        distinct = list(dict.fromkeys(reports))
        encoded = self._tokenizer(
            [plain_text(report).strip().encode(errors="replace").decode() for report in distinct],
            add_special_tokens=False,
            split_special_tokens=True,  # any special token that is left in a report is text
            verbose=False,
        )
        return dict(zip(distinct, encoded["input_ids"], strict=True))

    def _join(self, prediction: list[int], reference: list[int]) -> Prompt:
        # The longer report gives way first.
        kept = reference[: max(self._room - len(prediction), self._room // 2)]
        reports = {"reference": kept, "prediction": prediction[: self._room - len(kept)]}
        ids = list(self._opening)
        for fixed, name in zip(self._fixed, self._names, strict=True):
            ids += fixed + reports.get(name, [])
        return Prompt(ids + self._closing, len(prediction) + len(reference) > self._room)


def _special_ids(tokenizer: Any) -> tuple[list[int], list[int]]:
    """What the tokenizer puts before and after a text, such as BOS, or [CLS] and [SEP]."""
    bare, whole = (tokenizer("a", add_special_tokens=add)["input_ids"] for add in (False, True))
    start = next(i for i in range(len(whole)) if whole[i : i + len(bare)] == bare)
    return whole[:start], whole[start + len(bare) :]


class PairNetwork(nn.Module):
    def __init__(self, backbone: Any, head: nn.Module, pooling: str) -> None:
        super().__init__()
        self.backbone, self.head, self.pooling = backbone, head, pooling
        backbone.config.use_cache = False

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        """``[prompts, tokens]``, padded on the right, to ``[prompts, criteria]``."""
        hidden = self.backbone(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state
        lengths = attention_mask.sum(1)
        if self.pooling == "last":
            pooled = hidden[torch.arange(len(hidden), device=hidden.device), lengths - 1].float()
        else:
            kept = hidden.float().masked_fill(attention_mask[..., None] == 0, 0)
            pooled = kept.sum(1) / lengths[:, None]
        # Half precision would round a reward of 30 points to the nearest eighth.
        with torch.autocast(hidden.device.type, enabled=False):
            return self.head(pooled)


def bound(rewards: Tensor, rubric: Rubric) -> Tensor:
    """Keep ``[..., criteria]`` rewards to what the rubric's scale allows."""
    if rubric.scale != "points":
        return rewards.clamp(max=0)
    highest = rewards.new_tensor([criterion.points or math.inf for criterion in rubric.criteria])
    return rewards.clamp(min=0).minimum(highest)


@dataclass(frozen=True)
class PairModel:
    network: PairNetwork
    encoder: PromptEncoder
    rubric: Rubric
    settings: PairSettings
    runtime: Runtime

    @classmethod
    def load(cls, checkpoint: Checkpoint, runtime: Runtime) -> "PairModel":
        if runtime.backend != "torch":
            raise ValueError(f"backend={runtime.backend!r} cannot run a 'pair' model. Use 'torch'.")
        try:
            settings = PairSettings(**checkpoint.config.settings)
        except (TypeError, ValueError) as error:
            raise corrupt(checkpoint.folder / CONFIG) from error
        rubric = checkpoint.config.rubrics[0]
        backbone, tokenizer = load_adapted(checkpoint, runtime.dtype)
        if runtime.dtype == torch.float32:  # a merge in half precision would round the adapter away
            backbone = backbone.merge_and_unload()
        head = nn.Linear(backbone.config.hidden_size, len(rubric.names), dtype=torch.float32)
        load_head(checkpoint, head)
        network = PairNetwork(runtime.place(backbone), head.to(runtime.device), settings.pooling)
        return cls(network, PromptEncoder(tokenizer, settings), rubric, settings, runtime)

    def judge(
        self,
        predictions: Sequence[str],
        references: Sequence[str],
        criteria: Sequence[str],
        *,
        clinical: bool = False,
        explain: bool = False,
    ) -> list[Judgement]:
        if explain or clinical:
            raise ValueError(
                f"A 'pair' model gives sub-scores but no findings, so it cannot "
                f"{'explain them' if explain else 'score on the clinical scale'}. Score without "
                "that, or use a 'finding' model such as the bundled one."
            )
        prompts = self.encoder.encode(predictions, references, self.runtime.truncate)
        rewards = self.runtime.map_batches(
            [len(prompt.ids) for prompt in prompts],
            lambda batch: self._reward([prompts[position].ids for position in batch]),
        )
        return [
            Judgement(
                {name: row[self.rubric.names.index(name)] for name in criteria},
                flags=("truncated",) if prompt.truncated else (),
            )
            for prompt, row in zip(prompts, rewards, strict=True)
        ]

    def _reward(self, rows: Sequence[Sequence[int]]) -> list[list[float]]:
        device = self.runtime.device
        inputs = {name: tensor.to(device) for name, tensor in self.encoder.pad(rows).items()}
        # The caller may be in the middle of mixed-precision training.
        with torch.inference_mode(), torch.autocast(device.type, enabled=False):
            rewards = self.network(**inputs)
            if not rewards.isfinite().all():
                raise ValueError(
                    f"The model overflowed in {self.runtime.precision}. Use 'bf16' or 'fp32'."
                )
            return (bound(rewards, self.rubric) if self.settings.bounded else rewards).tolist()
