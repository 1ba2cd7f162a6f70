"""Speed against bert-score, as ratios within one run. Run it on an idle machine:

python benchmarks/speed.py RADPREF/flat.jsonl REFERENCES.json SYSTEMS_FOLDER

It uses CUDA where there is one, and then also times fp16 and bf16.
"""

import subprocess
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import torch
import typer
from bert_score import BERTScorer
from workloads import Pairs, radpref_pairs, system_pairs

from refine_metric import Scorer
from refine_metric.analysis.tables import Document, Table
from refine_metric.scorer import OutOfScopeWarning

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
PRECISIONS = ("fp16", "bf16") if DEVICE == "cuda" else ("int8",)
STEP = 16


def now() -> float:
    if DEVICE == "cuda":
        torch.cuda.synchronize()
    return time.perf_counter()


def seconds(work: Callable[[], object]) -> float:
    start = now()
    work()
    return now() - start


def cold(scorer: Scorer, pairs: Pairs) -> float:
    """With no report or sentence seen before."""
    scorer.model.forget()
    return seconds(lambda: scorer.score(*pairs))


def training_step(scorer: Scorer, pairs: Pairs) -> float:
    predictions, references = (column[:STEP] for column in pairs)
    cold(scorer, (references, references))
    return seconds(lambda: scorer.score(predictions, references))


def share_outside_backbone(scorer: Scorer, pairs: Pairs) -> float:
    backbone, stamps = scorer.model.reader.backbone, []
    hooks = [
        backbone.register_forward_pre_hook(lambda *_: stamps.append(-now())),
        backbone.register_forward_hook(lambda *_: stamps.append(now())),
    ]
    whole = cold(scorer, pairs)
    for hook in hooks:
        hook.remove()
    return 1 - sum(stamps) / whole


def references_encoded_again(scorer: Scorer, pairs: Pairs) -> int:
    scorer.score(*pairs)
    before = scorer.model.reader.sentences_encoded
    scorer.score(["One new sentence."] * len(pairs[1]), pairs[1])
    return scorer.model.reader.sentences_encoded - before - 1


def start_up() -> list[list[str]]:
    first = "from refine_metric import Scorer; Scorer().score(['Edema.'], ['Edema.'])"
    commands = {
        "import refine_metric": ["-c", "import refine_metric"],
        "refine-metric --help": ["-m", "refine_metric", "--help"],
        "a first score, backbone cached": ["-c", first],
    }
    run = partial(subprocess.run, capture_output=True, check=True)
    return [
        [name, f"{seconds(partial(run, [sys.executable, *arguments])):.2f} s"]
        for name, arguments in commands.items()
    ]


def against(ours: Sequence[float], theirs: Sequence[float]) -> str:
    ratios = [b / a for a, b in zip(ours, theirs, strict=True)]
    return (
        f"{median(ours):.2f} s against {median(theirs):.2f} s: "
        f"{median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"
    )


def main(radpref: Path, references: Path, systems: Path, repeats: int = 5) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    long, short = radpref_pairs(radpref), system_pairs(references, systems)
    scorer, *roughs = (
        Scorer(device=DEVICE, precision=name, progress=False) for name in ("fp32", *PRECISIONS)
    )
    peer = BERTScorer(model_type="distilbert/distilbert-base-uncased", num_layers=5, device=DEVICE)
    for metric in (scorer, *roughs, peer):
        metric.score(["Warm-up."], ["Warm-up."])

    # In turns, so that a slow spell of the machine falls on both sides of a ratio.
    rounds = [
        [
            cold(scorer, long),
            seconds(lambda: peer.score(*long)),
            seconds(lambda: peer.score(*short)),
            *(cold(one, short) for one in (scorer, *roughs)),
        ]
        for _ in range(repeats)
    ]
    ours_long, peer_long, peer_short, ours_short, *rough_times = zip(*rounds, strict=True)
    outside = median(share_outside_backbone(scorer, long) for _ in range(repeats))
    steps = [training_step(scorer, long) for _ in range(repeats)]
    rows = [
        [f"RadPref, {len(long[0]):,} pairs", against(ours_long, peer_long)],
        [f"systems, {len(short[0]):,} pairs", against(ours_short, peer_short)],
        *(
            [f"systems, {name} against fp32", against(times, ours_short)]
            for name, times in zip(PRECISIONS, rough_times, strict=True)
        ),
        ["RadPref, time outside the backbone", f"{outside:.1%}"],
        [f"{STEP} new RadPref predictions, references read", f"{median(steps):.2f} s"],
        ["reference sentences encoded again", str(references_encoded_again(scorer, long))],
    ]
    title = f"{DEVICE}, {torch.get_num_threads()} threads, median of {repeats}"
    print(Document([Table(title, ["Work", "Figure"], [*rows, *start_up()])]).markdown())


if __name__ == "__main__":
    typer.run(main)
