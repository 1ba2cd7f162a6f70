"""Time and peak memory of `refine-metric score --output` as input grows. Linux only.

python benchmarks/scale.py
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from itertools import count, product
from pathlib import Path

import typer

from refine_metric.analysis.tables import Document, Table
from refine_metric.scoring.rows import MAX_CHARACTERS
from refine_metric.synthetic.corpus_files import corpus_schema, corpus_sentences

SENTENCES_A_REPORT, DISTINCT_SHARE, STOCK = 5, 0.1, 500


def synthetic_pairs(pairs: int) -> Iterator[tuple[str, str]]:
    """One sentence in ten occurs nowhere else; the rest come from a stock of common ones."""
    rng, serial = random.Random(0), count()
    pool = [
        s.text.rstrip(" .")
        for s in corpus_sentences()
        if s.kind == "report" and 4 <= len(s.text.split()) <= 10
    ]
    stock = rng.sample(pool, STOCK)

    def sentence() -> str:
        if rng.random() < DISTINCT_SHARE:
            return f"{rng.choice(pool)}, image {next(serial)}."
        return f"{rng.choice(stock)}."

    for _ in range(pairs):
        yield tuple(" ".join(sentence() for _ in range(SENTENCES_A_REPORT)) for _ in range(2))


def longest_report(seed: int) -> str:
    concepts = corpus_schema().concepts
    names = [concepts.concept(name).label for name in concepts.observations]
    sentences = [
        f"{size} mm {side} {zone} {name}."
        for size, side, zone, name in product(
            (4, 9, 21, 50), ("left", "right"), ("upper", "mid", "lower"), names
        )
    ]
    random.Random(seed).shuffle(sentences)
    return " ".join(sentences)[:MAX_CHARACTERS].rpartition(".")[0]


def measure(pairs: Iterable[tuple[str, str]]) -> tuple[float, float]:
    """Seconds and peak megabytes of a new process, start-up included."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "pairs.jsonl")
        with source.open("w", encoding="utf-8") as file:
            for prediction, reference in pairs:
                file.write(json.dumps({"prediction": prediction, "reference": reference}) + "\n")
        command = [
            sys.executable,
            "-m",
            "refine_metric",
            "score",
            source,
            "--output",
            Path(folder, "scores.csv"),
        ]
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit("Scoring failed.")
        return time.perf_counter() - start, usage.ru_maxrss / 1024


def main(small: int = 10_000, large: int = 100_000) -> None:
    runs = {f"{n:,} pairs": measure(synthetic_pairs(n)) for n in (small, large)}
    (time_small, memory_small), (time_large, memory_large) = runs.values()
    runs["two reports at the size limit"] = measure([(longest_report(0), longest_report(1))])
    rows = [[name, f"{took:.0f} s", f"{memory:.0f} MB"] for name, (took, memory) in runs.items()]
    rows.insert(
        2,
        [
            "growth",
            f"{time_large / time_small:.1f} times",
            f"{memory_large / memory_small:.2f} times",
        ],
    )
    print(Document([Table("Scale", ["Input", "Time", "Peak memory"], rows)]).markdown())


if __name__ == "__main__":
    typer.run(main)
