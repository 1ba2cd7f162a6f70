"""Speed against bert-score, as ratios within one run. Run it on an idle machine:

python benchmarks/speed.py RADPREF/flat.jsonl REFERENCES.json SYSTEMS_FOLDER CTRG/pairs.jsonl

It uses CUDA where there is one, and then compares fp16 and bf16 in place of int8 and ONNX Runtime.
"""

import random
import subprocess
import sys
import time
import warnings
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from pathlib import Path
from statistics import median
from typing import Annotated

import torch
import typer
from bert_score import BERTScorer
from variants import DEVICE, HALVES, ON_A_CPU, Variants, options_of
from workloads import Pairs, chest_ct_pairs, radpref_pairs, system_pairs

from refine_metric import Scorer
from refine_metric.analysis.tables import Document, Table
from refine_metric.scorer import OutOfScopeWarning
from refine_metric.scoring.progress import ROWS_AT_ONCE

DEFAULT, PEER = "default", "bert-score"
STEP = 64  # completions in a step of reinforcement learning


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


def first(pairs: Pairs, count: int | None) -> Pairs:
    return pairs[0][:count], pairs[1][:count]


def training_step(scorer: Scorer, pairs: Pairs) -> float:
    """New completions under the config for rewards, against references that have been read."""
    reward, (predictions, references) = scorer.with_config("reward"), first(pairs, STEP)
    cold(reward, (references, references))
    return seconds(lambda: reward.score(predictions, references))


def sample_of(pairs: Pairs, characters: int) -> Pairs:
    """Random pairs, up to so many characters. With 0, all the pairs."""
    rows = random.Random(0).sample(list(zip(*pairs, strict=True)), len(pairs[0]))
    count = bisect(list(accumulate(len(p) + len(r) for p, r in rows)), characters) + 1
    if not characters or count >= len(rows):
        return pairs
    return first(([p for p, _ in rows], [r for _, r in rows]), count)


def peer_tokens(peer: BERTScorer, pairs: Pairs) -> int:
    """What it encodes: each distinct text once, in padded batches by the number of words."""
    texts = sorted({*pairs[0], *pairs[1]}, key=lambda text: (-len(text.split(" ")), text))
    lengths = list(map(len, peer._tokenizer(texts, truncation=True)["input_ids"]))
    batches = (lengths[n : n + peer.batch_size] for n in range(0, len(texts), peer.batch_size))
    return sum(len(batch) * max(batch) for batch in batches)


def peer_seconds(peer: BERTScorer, pairs: Pairs, sample: Pairs) -> float:
    """The sample's time, scaled by tokens. Scaling by pairs would count repeated texts again."""
    scale = peer_tokens(peer, pairs) / peer_tokens(peer, sample)
    return scale * seconds(lambda: peer.score(*sample))


def against(times: Sequence[float], slower: Sequence[float]) -> str:
    ratios = [b / a for a, b in zip(times, slower, strict=True)]
    spread = f"{min(ratios):.1f} to {max(ratios):.1f}"
    return f"{median(times):.2f} s: {median(ratios):.1f} times ({spread})"


def side_by_side(
    scorers: Mapping[str, Scorer], workloads: Mapping[str, Pairs], characters: int, repeats: int
) -> Table:
    peer = BERTScorer(model_type="distilbert/distilbert-base-uncased", num_layers=5, device=DEVICE)
    for metric in (*scorers.values(), peer):
        metric.score(["Warm-up."], ["Warm-up."])
    samples = {work: sample_of(pairs, characters) for work, pairs in workloads.items()}
    times, steps = defaultdict(list), defaultdict(list)
    # In turns, so that a slow spell of the machine falls on both sides of a ratio.
    for _ in range(repeats):
        for work, pairs in workloads.items():
            times[PEER, work].append(peer_seconds(peer, pairs, samples[work]))
            for name, scorer in scorers.items():
                times[name, work].append(cold(scorer, pairs))
        for name, scorer in scorers.items():
            steps[name].append(training_step(scorer, workloads["RadPref"]))

    def of_the_peer(work: str) -> str:
        sampled = (
            "" if samples[work] is workloads[work] else f", from {len(samples[work][0])} pairs"
        )
        return f"{median(times[PEER, work]):.2f} s{sampled}"

    rows = [
        [
            name,
            *(against(times[name, work], times[PEER, work]) for work in workloads),
            f"{median(steps[name]):.2f} s",
        ]
        for name in scorers
    ]
    columns = [f"{work}, {len(pairs[0]):,} pairs" for work, pairs in workloads.items()]
    return Table(
        f"{DEVICE}, {torch.get_num_threads()} threads, median of {repeats}",
        ["Options", *columns, f"A step of {len(first(workloads['RadPref'], STEP)[0])}"],
        [[PEER, *map(of_the_peer, workloads), ""], *rows],
    )


def share_outside_backbone(scorer: Scorer, pairs: Pairs) -> float:
    backbone, stamps = scorer.model.reader.backbone, []
    with (
        backbone.register_forward_pre_hook(lambda *_: stamps.append(-now())),
        backbone.register_forward_hook(lambda *_: stamps.append(now())),
    ):
        whole = cold(scorer, pairs)
    return 1 - sum(stamps) / whole


def references_encoded_again(scorer: Scorer, pairs: Pairs) -> int:
    scorer.score(*pairs)
    before = scorer.model.reader.sentences_encoded
    scorer.score(["One new sentence."] * len(pairs[1]), pairs[1])
    return scorer.model.reader.sentences_encoded - before - 1


def with_workers(scorer: Scorer, pairs: Pairs, workers: int) -> list[list[str]]:
    """One run, since a worker's cache cannot be emptied from here."""
    spread = Scorer(device=DEVICE, workers=workers, progress=False)
    idle = ["Warm-up."] * (workers * ROWS_AT_ONCE)
    start = seconds(lambda: spread.score(idle, idle))
    alone, shared = cold(scorer, pairs), seconds(lambda: spread.score(*pairs))
    return [
        [f"starting {workers} workers", f"{start:.2f} s"],
        [f"systems, {workers} started workers against one process", f"{alone / shared:.2f} times"],
    ]


def start_up() -> list[list[str]]:
    score = "from refine_metric import Scorer; Scorer().score(['Edema.'], ['Edema.'])"
    commands = {
        "import refine_metric": ["-c", "import refine_metric"],
        "refine-metric --help": ["-m", "refine_metric", "--help"],
        "a first score, backbone cached": ["-c", score],
    }
    run = partial(subprocess.run, capture_output=True, check=True)
    return [
        [name, f"{seconds(partial(run, [sys.executable, *arguments])):.2f} s"]
        for name, arguments in commands.items()
    ]


def main(
    radpref: Path,
    references: Path,
    systems: Path,
    ctrg: Path,
    variants: Variants = None,
    repeats: int = 3,
    peer_characters: Annotated[
        int, typer.Option(help="bert-score is timed on a sample of this size. 0: on everything.")
    ] = 120_000,
    workers: Annotated[int, typer.Option(help="1 leaves that comparison out.")] = 2,
    limit: Annotated[int | None, typer.Option(help="Only so many pairs of each set.")] = None,
) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    long, short = (
        first(radpref_pairs(radpref), limit),
        first(system_pairs(references, systems), limit),
    )
    workloads = {"RadPref": long, "Systems": short, "Chest CT": first(chest_ct_pairs(ctrg), limit)}
    scorer = Scorer(device=DEVICE, progress=False)
    others = {
        name: Scorer(**{"device": DEVICE, "progress": False, **options_of(name)})
        for name in variants or (HALVES if DEVICE == "cuda" else ON_A_CPU)
    }
    table = side_by_side({DEFAULT: scorer, **others}, workloads, peer_characters, repeats)
    rows = [
        ["RadPref, time outside the backbone", f"{share_outside_backbone(scorer, long):.1%}"],
        ["reference sentences encoded again", str(references_encoded_again(scorer, long))],
        *(with_workers(scorer, short, workers) if workers > 1 else ()),
        *start_up(),
    ]
    print(Document([table, Table("One run each", ["Work", "Figure"], rows)]).markdown())


if __name__ == "__main__":
    typer.run(main)
