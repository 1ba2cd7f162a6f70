"""The project's own pairs, freely written and injected, dealt into splits."""

import random
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from refine_metric.synthetic.corpus_files import Case, corpus_cases
from refine_metric.synthetic.injector import injected_cases
from refine_metric.synthetic.pair_dataset import Pair, reference_key
from refine_metric.synthetic.pairing import pairs_of


def own_splits(
    rubric: str, total: int, shares: Mapping[str, float], seed: int
) -> dict[str, list[Pair]]:
    """Exactly ``total`` pairs. Splits other than train draw only on held-out batches.

    Half of each split is freely written, while those pairs last; the injector makes the rest.
    """
    if rubric not in ("errors", "mrscore"):
        raise ValueError(
            "The project's own pairs are labelled for the rubrics errors and mrscore. "
            "For another, add --references, --endpoint and --llm."
        )
    rng = random.Random(seed)
    sizes, left = {}, total
    for split, share in shares.items():
        sizes[split] = min(max(round(share * total), 1), left - 1) if share else 0
        left -= sizes[split]
    held_out = rng.sample(corpus_cases(True), len(corpus_cases(True)))
    written = {"train": rng.sample(corpus_cases(False), len(corpus_cases(False)))}
    start, held_total = 0, sum(sizes.values()) or 1
    for split, size in sizes.items():
        written[split] = held_out[start : (start := start + len(held_out) * size // held_total)]

    seen: set[str] = set()
    splits = {}
    for split, size in {"train": left, **sizes}.items():
        pairs = list(islice(_pairs(written[split], rubric, "written", seen), (size + 1) // 2))
        missing = size - len(pairs)
        injected = _injected(missing, rng, validation=split != "train")
        pairs += islice(_pairs(injected, rubric, "injected", seen), missing)
        if pairs:
            splits[split] = rng.sample(pairs, len(pairs))
    return splits


def _injected(pairs: int, rng: random.Random, validation: bool) -> Iterator[Case]:
    while True:
        yield from injected_cases(min(pairs // 2 + 1, 500), rng.getrandbits(32), validation)


def _pairs(cases: Iterable[Case], rubric: str, source: str, seen: set[str]) -> Iterator[Pair]:
    """The pairs of each case whose reference is new."""
    for case in cases:
        if (key := reference_key(case.reference)) not in seen:
            seen.add(key)
            for pair in pairs_of([case], rubric):
                yield replace(pair, provenance={"source": source, **pair.provenance})
