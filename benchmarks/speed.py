"""Speed against bert-score, as ratios within one run. Run it on an idle machine:

python benchmarks/speed.py RADPREF/flat.jsonl REFERENCES.json SYSTEMS_FOLDER

It uses CUDA where there is one, and then also times fp16 and bf16.
"""

import subprocess
import sys
import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import torch
import typer
from bert_score import BERTScorer
from scipy.stats import spearmanr

from refine_metric import Scorer
from refine_metric.analysis.tables import Document, Table
from refine_metric.files import read_reports, read_table
from refine_metric.scorer import OutOfScopeWarning

Pairs = tuple[list[str], list[str]]
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
PRECISIONS = ("fp16", "bf16") if DEVICE == "cuda" else ("int8",)


def now() -> float:
    if DEVICE == "cuda":
        torch.cuda.synchronize()
    return time.perf_counter()


def seconds(work: Callable[[], object]) -> float:
    start = now()
    work()
    return now() - start


def cold(scorer: Scorer, pairs: Pairs, repeats: int) -> float:
    """With the model loaded, and no sentence seen before."""
    scorer.score(["Warm-up."], ["Warm-up."])
    times = []
    for _ in range(repeats):
        scorer.model.reader.cache.clear()
        times.append(seconds(lambda: scorer.score(*pairs)))
    return median(times)


def share_outside_backbone(scorer: Scorer, pairs: Pairs) -> float:
    backbone, stamps = scorer.model.reader.backbone, []
    hooks = [
        backbone.register_forward_pre_hook(lambda *_: stamps.append(-now())),
        backbone.register_forward_hook(lambda *_: stamps.append(now())),
    ]
    scorer.model.reader.cache.clear()
    whole = seconds(lambda: scorer.score(*pairs))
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


def read_work(radpref: Path, references: Path, systems: Path) -> dict[str, Pairs]:
    table = read_table(radpref)
    known = read_reports(references)
    by_id = dict(zip(known.ids, known.texts, strict=True))
    files = [read_reports(path) for path in sorted(systems.glob("*.json"))]
    return {
        "RadPref": (table.values("prediction"), table.values("reference")),
        "systems": ([t for f in files for t in f.texts], [by_id[i] for f in files for i in f.ids]),
    }


def main(radpref: Path, references: Path, systems: Path, repeats: int = 3) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    work = read_work(radpref, references, systems)
    scorer = Scorer(device=DEVICE, progress=False)
    peer = BERTScorer(model_type="distilbert/distilbert-base-uncased", num_layers=5, device=DEVICE)
    peer.score(["Warm-up."], ["Warm-up."])
    rows, times = [], {}
    for name, pairs in work.items():
        times[name] = ours = cold(scorer, pairs, repeats)
        theirs = median(seconds(lambda p=pairs: peer.score(*p)) for _ in range(repeats))
        rows.append(
            [
                f"{name}, {len(pairs[0]):,} pairs",
                f"{ours:.2f} s against {theirs:.2f} s: {theirs / ours:.1f} times",
            ]
        )
    outside = median(share_outside_backbone(scorer, work["RadPref"]) for _ in range(repeats))
    rows.append(["RadPref, time outside the backbone", f"{outside:.1%}"])
    rows.append(
        [
            "reference sentences encoded again",
            str(references_encoded_again(scorer, work["RadPref"])),
        ]
    )
    exact = np.array(scorer.score(*work["systems"]).per_report["total"])
    for precision in PRECISIONS:
        rough = Scorer(device=DEVICE, precision=precision, progress=False)
        gain = times["systems"] / cold(rough, work["systems"], repeats)
        totals = np.array(rough.score(*work["systems"]).per_report["total"])
        gap = np.abs(totals - exact)
        rows += [
            [f"{precision}: speed on systems", f"{gain:.2f} times fp32"],
            [f"{precision}: Spearman with fp32", f"{spearmanr(totals, exact).statistic:.4f}"],
            [
                f"{precision}: reports within 0.1 errors; largest gap",
                f"{np.mean(gap < 0.1):.1%}; {gap.max():.2f}",
            ],
            [f"{precision}: gap in the mean", f"{abs(totals.mean() - exact.mean()):.4f}"],
        ]
    title = f"{DEVICE}, {torch.get_num_threads()} threads, median of {repeats}"
    print(Document([Table(title, ["Work", "Figure"], [*rows, *start_up()])]).markdown())


if __name__ == "__main__":
    typer.run(main)
