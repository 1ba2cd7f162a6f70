"""Writing split pairs as a dataset, with their tiers and a card that describes them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

from refine_metric.cards import render_card
from refine_metric.files import check_output
from refine_metric.rubrics import Rubric, Tier
from refine_metric.synthetic.pair_dataset import (
    CARD,
    Pair,
    PairDataset,
    read_pair_dataset,
    reference_key,
    write_pair_dataset,
)
from refine_metric.synthetic.tiers import nearest_tier, tiers_of

_SIDES = ("accepted", "rejected")


def check_folder(folder: Path) -> None:
    """Refuse now what writing would refuse after hours of generation."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. --output names a folder.")
    check_output(folder / CARD)
    if (folder / CARD).exists():
        with suppress(OSError):  # lost parquet files are about to be replaced
            read_pair_dataset(folder)


def package(
    folder: Path,
    rubric: Rubric,
    splits: Mapping[str, Sequence[Pair]],
    seed: int,
    llm: str | None = None,
    calls: Mapping[tuple[str, str], int] | None = None,
) -> None:
    """``llm`` and ``calls`` describe generation. Without them the pairs are the project's own."""
    tiers = tiers_of(rubric)
    splits = {name: [_with_tiers(pair, tiers) for pair in pairs] for name, pairs in splits.items()}
    dataset = PairDataset(rubric, splits)
    card = render_card("dataset", rubric=rubric, seed=seed, llm=llm, calls=calls, **_facts(dataset))
    metadata = {
        "pretty_name": f"Radiology report pairs ({rubric.name})",
        "tags": ["radiology", "reward-model", "synthetic", "refine-metric"],
        "annotations_creators": ["machine-generated"],
        # The licence and language of someone's own references are theirs to state.
        **({} if llm else {"license": "apache-2.0", "language": ["en"]}),
    }
    write_pair_dataset(folder, dataset, card, metadata)


def _with_tiers(pair: Pair, tiers: tuple[Tier, ...]) -> Pair:
    found = {f"{s}_tier": nearest_tier(tiers, getattr(pair, f"{s}_scores")) for s in _SIDES}
    return replace(pair, provenance={**pair.provenance, **found})


def _facts(dataset: PairDataset) -> dict[str, Any]:
    pairs = [pair for members in dataset.splits.values() for pair in members]
    # A candidate is in several pairs, and counts once.
    candidates = {(p.reference, getattr(p, s)): (p, s) for p in pairs for s in _SIDES}.values()
    tiers = [pair.provenance[f"{side}_tier"] for pair, side in candidates]
    asked = [pair.provenance.get(f"{side}_asked_tier") for pair, side in candidates]
    return {
        "provenance": list(pairs[0].provenance),
        "splits": [_split_facts(name, members) for name, members in dataset.splits.items()],
        "regions": _region_facts(dataset),
        "shorter": fmean(len(pair.accepted) < len(pair.rejected) for pair in pairs),
        "longer": fmean(len(pair.accepted) > len(pair.rejected) for pair in pairs),
        "candidates": len(candidates),
        "tiers": [(tier, tiers.count(tier.name)) for tier in tiers_of(dataset.rubric)],
        "as_asked": fmean(a == b for a, b in zip(tiers, asked, strict=True)),
        "mix": _mix(dataset.rubric, pairs, [getattr(p, f"{s}_scores") for p, s in candidates]),
    }


def _split_facts(name: str, pairs: Sequence[Pair]) -> dict[str, Any]:
    return {
        "name": name,
        "pairs": len(pairs),
        "references": len({reference_key(pair.reference) for pair in pairs}),
        "sources": sorted(Counter(pair.provenance["source"] for pair in pairs).items()),
    }


def _region_facts(dataset: PairDataset) -> dict[str, list[int]]:
    """Each region's pairs, split by split. Only the project's own pairs have a region."""
    counts = [
        Counter(pair.provenance["region"] for pair in pairs if "region" in pair.provenance)
        for pairs in dataset.splits.values()
    ]
    regions = sorted({region for split in counts for region in split})
    return {region: [split[region] for split in counts] for region in regions}


def _mix(
    rubric: Rubric, pairs: Sequence[Pair], scores: Sequence[Mapping[str, float]]
) -> list[dict[str, Any]]:
    best = {c.name: c.points if rubric.scale == "points" else 0.0 for c in rubric.criteria}
    lost = {name: [best[name] - rewards[name] for rewards in scores] for name in rubric.names}
    all_lost = sum(map(sum, lost.values()))
    rows = []
    for criterion in rubric.criteria:
        name = criterion.name
        margins = [pair.accepted_scores[name] - pair.rejected_scores[name] for pair in pairs]
        rows.append(
            {
                "criterion": criterion,
                "at_fault": fmean(amount > 0 for amount in lost[name]),
                "share": sum(lost[name]) / all_lost,
                "leads": sum(margin > 0 for margin in margins),
                "ties": margins.count(0),
                "trails": sum(margin < 0 for margin in margins),
            }
        )
    return rows
