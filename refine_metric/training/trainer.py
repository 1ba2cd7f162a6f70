"""``transformers.Trainer``, set up for a network with several rewards and few trained weights."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from tqdm.auto import tqdm
from transformers import PrinterCallback, Trainer, TrainerCallback, TrainingArguments

from refine_metric.training.loss import MRELoss
from refine_metric.training.recipe import Recipe
from refine_metric.training.run_folder import FORMAT_VERSION, RunFolder

_WEIGHTS = "trained.safetensors"
_WARM_UP = 0.1  # of the steps
_WARM_UP_NAME = "warmup_ratio" if transformers.__version__.startswith("4.") else "warmup_steps"
_LOG_STEPS = 10


@dataclass(frozen=True)
class Example:
    """What the network reads for each candidate, and their ``[candidates, criteria]`` labels."""

    inputs: Sequence[Any]
    labels: Tensor


Collate = Callable[[list[Any]], dict[str, Any]]
Loss = Callable[[Tensor, Tensor], Tensor]  # of rewards and labels, [examples, candidates, criteria]


def mre_loss(recipe: Recipe, total: bool = True) -> Loss:
    """For examples whose two candidates are the accepted and the rejected one."""
    loss = MRELoss(
        recipe.c, recipe.total_weight * total, recipe.regression_weight, recipe.individual_weight
    )
    return lambda rewards, labels: loss(*rewards.unbind(1), *labels.unbind(1))


class _Objective(nn.Module):
    def __init__(self, network: nn.Module, loss: Loss) -> None:
        super().__init__()
        self.network, self.loss = network, loss

    def forward(self, inputs: dict[str, Any], labels: Tensor) -> dict[str, Tensor]:
        rewards = self.network(**inputs).unflatten(0, labels.shape[:2])
        return {"loss": self.loss(rewards, labels), "rewards": rewards}


class _Progress(TrainerCallback):
    """Shows progress on stderr, where Trainer would use stdout, and seals each saved step."""

    def __init__(self, run: RunFolder) -> None:
        self._run = run

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        hidden = not state.is_world_process_zero
        self._bar = tqdm(
            total=state.max_steps, initial=state.global_step, unit="step", disable=hidden
        )

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._bar.update()

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, **_: Any) -> None:
        if "loss" in logs:
            self._bar.set_postfix(loss=logs["loss"])

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        args.distributed_state.wait_for_everyone()  # each process saves its own random state
        if state.is_world_process_zero:
            self._run.keep_only(state.global_step)

    def on_train_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._bar.close()


class RewardTrainer(Trainer):
    """Trains a network that maps ``collate``'s output to ``[candidates, criteria]`` rewards."""

    def __init__(
        self,
        network: nn.Module,
        loss: Loss,
        collate: Collate,
        examples: Sequence[Example],
        recipe: Recipe,
        run: RunFolder,
    ) -> None:
        def collate_examples(batch: list[Example]) -> dict[str, Any]:
            return {
                "inputs": collate([one for example in batch for one in example.inputs]),
                "labels": torch.stack([example.labels for example in batch]),
            }

        super().__init__(
            model=_Objective(network, loss),
            args=_arguments(recipe, run),
            data_collator=collate_examples,
            train_dataset=examples,
            callbacks=[_Progress(run)],
        )
        self.remove_callback(PrinterCallback)
        self.recipe, self.run = recipe, run

    def fit(self) -> None:
        """Train, from where an earlier run in this folder was stopped if there was one."""
        last = self.run.last_step()
        self.accelerator.wait_for_everyone()
        if self.is_world_process_zero():
            with self.run.writing():
                self.run.begin()
            if last:
                sys.stderr.write(f"Resuming from {last}.\n")
        self.train(resume_from_checkpoint=str(last) if last else None)
        if not all(weight.isfinite().all() for weight in self._trained().values()):
            raise ValueError("Training diverged. Lower --learning-rate, with another --output.")

    def rewards(self, examples: Sequence[Example]) -> Tensor:
        """``[examples, candidates, criteria]``, gathered from every process."""
        return torch.as_tensor(self.predict(examples).predictions)

    def finish(self, save: Callable[[Path], None], figures: dict[str, Any]) -> dict[str, Any]:
        """Write the checkpoint and the run's report, and return the report."""
        report = {
            "format_version": FORMAT_VERSION,
            **figures,
            "steps": self.state.global_step,
            "processes": self.args.world_size,
            "recipe": asdict(self.recipe),
        }
        if self.is_world_process_zero():
            with self.run.writing():
                self.run.finish(save, report)
        self.accelerator.wait_for_everyone()
        return report

    def _trained(self) -> dict[str, Tensor]:
        return {name: p for name, p in self.model.named_parameters() if p.requires_grad}

    # Trainer would write the frozen backbone too, 16 GB of it for Llama, at every save.
    def save_model(self, output_dir: str, _internal_call: bool = False) -> None:
        if self.args.should_save:
            Path(output_dir).mkdir(parents=True, exist_ok=True)
            weights = {name: p.detach().cpu().contiguous() for name, p in self._trained().items()}
            save_file(weights, Path(output_dir, _WEIGHTS))

    def _save_checkpoint(self, *args: Any, **kwargs: Any) -> None:
        with self.run.writing():
            super()._save_checkpoint(*args, **kwargs)

    def _load_from_checkpoint(self, resume_from_checkpoint: str, model: Any = None) -> None:
        saved = load_file(Path(resume_from_checkpoint, _WEIGHTS))
        with torch.no_grad():
            for name, weight in self._trained().items():
                weight.copy_(saved[name])


def _arguments(recipe: Recipe, run: RunFolder) -> TrainingArguments:
    arguments = TrainingArguments(
        output_dir=str(run.state),
        num_train_epochs=recipe.epochs,
        max_steps=recipe.max_steps or -1,
        per_device_train_batch_size=recipe.batch_size,
        per_device_eval_batch_size=recipe.batch_size,
        gradient_accumulation_steps=recipe.gradient_accumulation,
        learning_rate=recipe.learning_rate,
        **{_WARM_UP_NAME: _WARM_UP},
        bf16=recipe.bf16,
        seed=recipe.seed,
        # Trainer joins CPU processes into one run only when told that there is no accelerator.
        use_cpu=recipe.cpu or not (torch.cuda.is_available() or torch.backends.mps.is_available()),
        save_steps=recipe.save_steps,
        logging_steps=_LOG_STEPS,
        disable_tqdm=True,
        report_to=[],
        label_names=["labels"],
        remove_unused_columns=False,
        dataloader_pin_memory=False,
        ddp_find_unused_parameters=recipe.architecture == "finding",
    )
    if arguments.n_gpu > 1:
        raise ValueError(
            "Several GPUs are visible. Start training with `accelerate launch`, or choose one "
            "with CUDA_VISIBLE_DEVICES."
        )
    return arguments
