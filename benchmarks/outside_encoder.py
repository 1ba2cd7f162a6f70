"""The pace of all that is not the encoder, which is what a GPU waits for:

python benchmarks/outside_encoder.py RADPREF/flat.jsonl REFERENCES.json SYSTEMS_FOLDER \
    IU_XRAY/reports.jsonl CTRG/pairs.jsonl

It counts the processor time of one thread. To time another version, release 0.1.0 included, put its
checkout on PYTHONPATH.
"""

import inspect
import random
import re
import time
import warnings
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import torch
import typer
from workloads import Pairs, chest_ct_pairs, distinct_pairs, radpref_pairs, system_pairs

from refine_metric import Scorer
from refine_metric.analysis.tables import Document, Table
from refine_metric.scorer import OutOfScopeWarning

_SENTENCE_END = re.compile(r"(?<=[A-Za-z]{2}\.) +|(?<= \.) +")


class Stopwatch:
    """The time spent inside some methods, which may call each other."""

    def __init__(self, methods: Iterable[tuple[object, str]]) -> None:
        self.seconds, self._running = 0.0, False
        for owner, name in methods:
            setattr(owner, name, partial(self._time, getattr(owner, name)))

    def _time(self, method: Callable, *arguments: Any, **options: Any) -> Any:
        if self._running:
            return method(*arguments, **options)
        self._running, start = True, time.process_time()
        result = method(*arguments, **options)
        self.seconds += time.process_time() - start
        self._running = False
        return result


def stopwatches(scorer: Scorer) -> list[Stopwatch]:
    """One for the backbone, and one for the whole network, which is the backbone and its heads."""
    reader = scorer.model.reader
    backbone = reader.backbone, "forward"
    heads = [
        (module, name)
        for module in getattr(reader, "scoring_heads", reader.heads).modules()
        for name, member in vars(type(module)).items()
        if inspect.isfunction(member) and not name.startswith("_")
    ]
    return [Stopwatch([backbone]), Stopwatch([backbone, *heads])]


def seconds_outside(scorer: Scorer, pairs: Pairs, watches: Sequence[Stopwatch]) -> list[float]:
    """The time that scoring takes, less that on each stopwatch."""
    for watch in watches:
        watch.seconds = 0.0
    start = time.process_time()
    scorer.score(*pairs)
    whole = time.process_time() - start
    return [whole - watch.seconds for watch in watches]


def reordered(pairs: Pairs, seed: int) -> Pairs:
    """New reports of the same sentences. Equal reports stay equal."""

    def shuffled(text: str) -> str:
        sentences = _SENTENCE_END.split(text)
        inner = sentences[1:-1]  # the first may have a heading, and the last no full stop
        random.Random(seed).shuffle(inner)
        sentences[1:-1] = inner
        return " ".join(sentences) + " " * seed  # a short report has no other order

    return list(map(shuffled, pairs[0])), list(map(shuffled, pairs[1]))


def paces(scorer: Scorer, pairs: Pairs, watches: Sequence[Stopwatch], repeats: int) -> list[str]:
    scorer.model.forget()
    cold = seconds_outside(scorer, pairs, watches)
    # Another order can split into a few new sentences, so the network is subtracted here too.
    again = (seconds_outside(scorer, reordered(pairs, n + 1), watches) for n in range(repeats))
    cached = median(seconds for _, seconds in again)
    return [f"{len(pairs[0]) / seconds:,.0f}" for seconds in (cached, *cold)]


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
    watches = stopwatches(scorer)
    rows = [
        [name, f"{len(pairs[0]):,}", *paces(scorer, pairs, watches, repeats)]
        for name, pairs in workloads.items()
    ]
    title = f"Pairs a second outside the encoder, under {config}"
    cold = ["Nothing cached, less the backbone", "Less its heads too"]
    columns = ["Work", "Pairs", f"Sentences cached, median of {repeats}", *cold]
    print(Document([Table(title, columns, rows)]).markdown())


if __name__ == "__main__":
    typer.run(main)
