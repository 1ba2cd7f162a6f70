"""The pace of all that is not the encoder, which is what a GPU waits for:

python benchmarks/outside_encoder.py RADPREF/flat.jsonl REFERENCES.json SYSTEMS_FOLDER \
    IU_XRAY/reports.jsonl CTRG/pairs.jsonl

It counts the processor time of one thread. To time another version, release 0.1.0 included, put its
checkout on PYTHONPATH.
"""

import random
import re
import time
import warnings
from pathlib import Path
from statistics import median

import torch
import typer
from workloads import Pairs, chest_ct_pairs, distinct_pairs, radpref_pairs, system_pairs

from refine_metric import Scorer
from refine_metric.analysis.tables import Document, Table
from refine_metric.scorer import OutOfScopeWarning

_SENTENCE_END = re.compile(r"(?<=[A-Za-z]{2}\.) +|(?<= \.) +")


def seconds_outside(scorer: Scorer, pairs: Pairs) -> float:
    """The time that scoring takes, less that of the backbone's forward passes."""
    backbone, stamps = scorer.model.reader.backbone, []
    with (
        backbone.register_forward_pre_hook(lambda *_: stamps.append(-time.process_time())),
        backbone.register_forward_hook(lambda *_: stamps.append(time.process_time())),
    ):
        start = time.process_time()
        scorer.score(*pairs)
        return time.process_time() - start - sum(stamps)


def reordered(pairs: Pairs, seed: int) -> Pairs:
    """New reports of the same sentences. Equal reports stay equal."""

    def shuffled(text: str) -> str:
        sentences = _SENTENCE_END.split(text)
        inner = sentences[1:-1]  # the first may have a heading, and the last no full stop
        random.Random(seed).shuffle(inner)
        sentences[1:-1] = inner
        return " ".join(sentences) + " " * seed  # a short report has no other order

    return list(map(shuffled, pairs[0])), list(map(shuffled, pairs[1]))


def paces(scorer: Scorer, pairs: Pairs, repeats: int) -> list[str]:
    scorer.model.forget()
    cold = seconds_outside(scorer, pairs)
    cached = median(seconds_outside(scorer, reordered(pairs, n + 1)) for n in range(repeats))
    return [f"{len(pairs[0]) / seconds:,.0f}" for seconds in (cached, cold)]


def main(
    radpref: Path,
    references: Path,
    systems: Path,
    iu_xray: Path,
    ctrg: Path,
    config: str = "errors",
    repeats: int = 5,
) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    torch.set_num_threads(1)
    workloads = {
        "RadPref": radpref_pairs(radpref),
        "nine IU X-ray systems": system_pairs(references, systems),
        "distinct IU X-ray reports": distinct_pairs(iu_xray),
        "chest CT": chest_ct_pairs(ctrg),
    }
    scorer = Scorer(config, device="cpu", progress=False)
    scorer.score(["Warm-up."], ["Warm-up."])
    rows = [
        [name, f"{len(pairs[0]):,}", *paces(scorer, pairs, repeats)]
        for name, pairs in workloads.items()
    ]
    title = f"Pairs a second outside the encoder, under {config}"
    columns = ["Work", "Pairs", f"Sentences cached, median of {repeats}", "Nothing cached"]
    print(Document([Table(title, columns, rows)]).markdown())


if __name__ == "__main__":
    typer.run(main)
