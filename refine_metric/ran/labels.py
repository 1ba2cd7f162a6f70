"""The 21 labels, and which hedged statements count for each."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

NO_FINDING = "No Finding"
CERTAINTIES = ("possible", "probable", "definite")
POLICIES = ("paper", "positive", "negative")

Uncertain = str | Mapping[str, str] | None


def read_data(name: str) -> Any:
    """One of this package's YAML files."""
    return yaml.safe_load(Path(__file__).with_name(name).read_bytes())


_TABLE = read_data("labels.yaml")
LABELS: tuple[str, ...] = tuple(_TABLE)
PAPER_COUNTS: dict[str, str] = {
    name: entry["counts"] for name, entry in _TABLE.items() if name != NO_FINDING
}
CHEXPERT = {
    size: tuple(name for name, entry in _TABLE.items() if size in entry.get("chexpert", ()))
    for size in (14, 5)
}


def spelled(name: object, names: Iterable[str] = LABELS) -> str | None:
    """The label that ``name`` means, whatever its case, spacing and punctuation."""
    return next((label for label in names if _letters(label) == _letters(str(name))), None)


def known_label(name: object, names: Iterable[str], where: str) -> str:
    names = list(names)
    if (label := spelled(name, names)) is None:
        raise ValueError(f"Unknown label {name!r} in {where}. Valid labels: {', '.join(names)}.")
    return label


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def least_certainties(uncertain: Uncertain, paper: Mapping[str, str]) -> dict[str, str]:
    """For each label of ``paper``, the least certain statement that is positive."""
    if uncertain is None or isinstance(uncertain, str):
        policies = dict.fromkeys(paper, "paper" if uncertain is None else uncertain)
    elif isinstance(uncertain, Mapping):
        policies = dict.fromkeys(paper, "paper")
        policies |= {known_label(k, paper, "uncertain"): v for k, v in uncertain.items()}
    else:
        raise TypeError(
            f"uncertain must be one of {', '.join(POLICIES)}, or a mapping from labels to those."
        )
    if unknown := [policy for policy in policies.values() if policy not in POLICIES]:
        raise ValueError(f"Unknown uncertain policy {unknown[0]!r}. Valid: {', '.join(POLICIES)}.")
    fixed = {"positive": "possible", "negative": "definite"}
    return {label: fixed.get(policy, paper[label]) for label, policy in policies.items()}


def policy_name(least: Mapping[str, str], paper: Mapping[str, str]) -> str:
    """For the signature. Two ways to ask for the same policy get the same name."""
    for policy in POLICIES:
        if least == least_certainties(policy, paper):
            return policy
    return ",".join(
        f"{label}={'positive' if certainty == 'possible' else 'negative'}"
        for label, certainty in least.items()
        if certainty != paper[label]
    )
