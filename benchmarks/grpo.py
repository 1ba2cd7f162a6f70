"""Train a tiny policy with TRL's GRPO on a CPU, once with each reward, and compare the two.

    python benchmarks/grpo.py [--model FOLDER_OR_HUB_ID] [--plot curves.png]

The prompt carries the findings as a code, and grpo.yaml has the task. Outputs are judged by the
task's own words, not by the metric. It needs `pip install ".[trl,plot]"`.
"""

import copy
import random
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated, NamedTuple

import torch
import typer
import yaml
from datasets import Dataset
from matplotlib.figure import Figure
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import GPT2Config, GPT2LMHeadModel, PreTrainedTokenizerFast, PrinterCallback
from trl import GRPOConfig, GRPOTrainer

from refine_metric import RefineReward
from refine_metric.analysis.tables import Document, Table

TASK = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
STATES = {code: state for part in TASK["parts"] for code, state in part.items()}
CONFIGS = ("clinical", "reward")
LONGEST = 32  # tokens in a completion
BATCH, GROUP = 64, 8
PRETRAINING_STEPS = 250
TEST_STUDIES = 400
SMOOTHING = 10  # steps

Study = Sequence[str]  # a code for each part


class Output(NamedTuple):
    study: Study
    text: str


def draw_study(generator: random.Random) -> Study:
    parts = [list(part) for part in TASK["parts"]]
    count = 0 if generator.random() < TASK["normal_share"] else generator.choice((1, 1, 2))
    abnormal = generator.sample(parts, count)
    return [generator.choice(part[1:]) if part in abnormal else part[0] for part in parts]


def prompt_of(study: Study) -> str:
    return " ".join([*study, "report"])


def reference_of(study: Study) -> str:
    return " ".join(STATES[code]["says"][0] for code in study)


def pretraining_text(generator: random.Random) -> str:
    study = draw_study(generator)
    told = study if generator.random() < TASK["heeds_prompt"] else draw_study(generator)
    kept = [code for code in told if generator.random() >= TASK["skips_part"]]
    sentences = [generator.choice(STATES[code]["says"]) for code in kept]
    if generator.random() < TASK["strays"]:
        sentences.append(generator.choice(TASK["stray_sentences"]))
    return " ".join([prompt_of(study), *sentences, "<eos>"])


def findings_in(text: str) -> set[str]:
    sentences = [set(sentence.split()) for sentence in text.split(".")]
    keys = {code: set(state["key"]) for code, state in STATES.items() if "key" in state}
    return {c for c, key in keys.items() if any(key <= s and "no" not in s for s in sentences)}


def shares(outputs: Sequence[Output]) -> dict[str, float]:
    """What the outputs are like, by the task's own words."""
    said = {way for state in STATES.values() for way in state["says"]}
    rows = [(findings_in(reference_of(study)), findings_in(text)) for study, text in outputs]
    sentences = [[f"{s.strip()} ." for s in text.split(".") if s.strip()] for _, text in outputs]
    covered = [
        any(way in text for way in STATES[code]["says"])
        for study, text in outputs
        for code in study
        if "key" not in STATES[code]
    ]
    return {
        "Just normal, of all": fmean(not found for _, found in rows),
        "Just normal, of abnormal studies": fmean([not f for true, f in rows if true] or [0]),
        "Findings exactly right": fmean(true == found for true, found in rows),
        "Normal parts stated": fmean(covered),
        "With a stray or repeat": fmean(len(said.intersection(s)) < len(s) for s in sentences),
    }


def build_tokenizer() -> PreTrainedTokenizerFast:
    texts = [*STATES, *TASK["stray_sentences"], *(w for s in STATES.values() for w in s["says"])]
    words = ["<pad>", "<eos>", "report", *sorted(set(" ".join(texts).split()))]
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "<pad>"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        pad_token="<pad>",
        eos_token="<eos>",
        model_input_names=["input_ids", "attention_mask"],
    )


def pretrain(tokenizer: PreTrainedTokenizerFast, seed: int) -> GPT2LMHeadModel:
    torch.manual_seed(seed)
    generator = random.Random(seed)
    sizes = {"n_positions": 64, "n_embd": 64, "n_layer": 2, "n_head": 4}
    dropout = {"resid_pdrop": 0.0, "embd_pdrop": 0.0, "attn_pdrop": 0.0}
    tokens = {"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 1}
    policy = GPT2LMHeadModel(GPT2Config(vocab_size=len(tokenizer), **sizes, **dropout, **tokens))
    optimizer = torch.optim.AdamW(policy.parameters(), 3e-3)
    for _ in range(PRETRAINING_STEPS):
        texts = [pretraining_text(generator) for _ in range(BATCH)]
        batch = tokenizer(texts, padding=True, return_tensors="pt")
        labels = batch["input_ids"].masked_fill(batch["attention_mask"] == 0, -100)
        policy(**batch, labels=labels).loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    return policy


def sample(
    policy: GPT2LMHeadModel, tokenizer: PreTrainedTokenizerFast, studies: Sequence[Study]
) -> list[Output]:
    torch.manual_seed(0)
    prompts = tokenizer(list(map(prompt_of, studies)), return_tensors="pt")
    ids = policy.eval().generate(**prompts, do_sample=True, top_k=0, max_new_tokens=LONGEST)
    texts = tokenizer.batch_decode(
        ids[:, prompts["input_ids"].shape[1] :], skip_special_tokens=True
    )
    return [Output(*pair) for pair in zip(studies, texts, strict=True)]


def train(
    policy: GPT2LMHeadModel,
    tokenizer: PreTrainedTokenizerFast,
    reward: RefineReward,
    steps: int,
    seed: int,
) -> list[dict[str, float]]:
    """Train the policy in place. For each step, the mean reward and what the outputs were like."""
    generator, curve = random.Random(seed + 1), []
    studies = [draw_study(generator) for _ in range(steps * BATCH // GROUP)]
    rows = [{"prompt": prompt_of(s), "reference": reference_of(s), "study": s} for s in studies]

    def recorded(completions: list[str], study: list[Study], **columns: object) -> list[float]:
        rewards = reward(completions, **columns)
        outputs = list(map(Output, study, completions))
        curve.append({"Its own reward": fmean(rewards), **shares(outputs)})
        return rewards

    with tempfile.TemporaryDirectory() as folder:
        settings = GRPOConfig(
            folder,
            max_steps=steps,
            learning_rate=5e-4,
            per_device_train_batch_size=BATCH,
            num_generations=GROUP,
            max_completion_length=LONGEST,
            use_cpu=True,
            bf16=False,
            gradient_checkpointing=False,
            save_strategy="no",
            report_to="none",
            disable_tqdm=True,
            seed=seed,
        )
        trainer = GRPOTrainer(
            policy, recorded, settings, Dataset.from_list(rows), processing_class=tokenizer
        )
        trainer.remove_callback(PrinterCallback)
        trainer.train()
    return curve


def draw(curves: dict[str, list[dict[str, float]]], path: Path) -> None:
    figure = Figure(figsize=(9, 5), dpi=110, layout="constrained")
    names = list(curves[CONFIGS[0]][0])
    for axes, name in zip(figure.subplots(2, 3, sharex=True).flat, names, strict=True):
        for config, curve in curves.items():
            values = [step[name] for step in curve]
            steps = range(1, len(values) + 1)
            axes.plot(steps, [fmean(values[:n][-SMOOTHING:]) for n in steps], label=config)
        axes.set_title(name, fontsize=10)
        axes.set_ylim(-0.02, 1.02)
    figure.axes[0].legend(title="Trained with")
    figure.supxlabel(f"Step (mean of the last {SMOOTHING})", fontsize=10)
    figure.savefig(path)


def main(
    model: str | None = None,
    plot: Annotated[Path | None, typer.Option(help="Where to draw the curves.")] = None,
    steps: Annotated[int, typer.Option(min=1)] = 120,
    seed: int = 0,
) -> None:
    tokenizer, generator = build_tokenizer(), random.Random(seed + 2)
    studies = [draw_study(generator) for _ in range(TEST_STUDIES)]
    start = pretrain(tokenizer, seed)
    outputs, curves = {"Before": sample(start, tokenizer, studies)}, {}
    for config in CONFIGS:
        policy = copy.deepcopy(start)
        curves[config] = train(policy, tokenizer, RefineReward(config, model=model), steps, seed)
        outputs[config] = sample(policy, tokenizer, studies)
    if plot:
        draw(curves, plot)
    figures = [shares(own) for own in outputs.values()]
    rows = [[name, *(f"{own[name]:.0%}" for own in figures)] for name in figures[0]]
    firsts = {len(findings_in(reference_of(s))): n for n, s in reversed(list(enumerate(studies)))}
    samples = [
        [reference_of(studies[n]), *(outputs[config][n].text for config in CONFIGS)]
        for _, n in sorted(firsts.items())
    ]
    normal = fmean(not findings_in(reference_of(study)) for study in studies)
    tables = [
        Table(f"{TEST_STUDIES} studies, {normal:.0%} of them normal", ["Outputs", *outputs], rows),
        Table(
            "The first study with 0, 1 and 2 findings", ["Reference", *CONFIGS], samples, names=3
        ),
    ]
    print(Document(tables, [f"{steps} steps, seed {seed}."]).markdown(), end="")


if __name__ == "__main__":
    typer.run(main)
