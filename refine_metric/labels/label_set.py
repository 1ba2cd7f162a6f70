"""Label sets, each a YAML file in ``sets``, and which hedged statements count for a label."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

CERTAINTIES = ("possible", "probable", "definite")
POLICIES = ("paper", "positive", "negative")
DEFAULT_LABEL_SET = "ran"

_FOLDER = Path(__file__).with_name("sets")
LABEL_SETS = tuple(
    dict.fromkeys([DEFAULT_LABEL_SET, *sorted(path.stem for path in _FOLDER.glob("*.yaml"))])
)

Uncertain = str | Mapping[str, str] | None


@dataclass(frozen=True)
class Label:
    question: str  # what the LLM extractor asks
    counts: str = "probable"  # the least certain statement that is positive
    means: str = ""  # the definition, for people


@dataclass(frozen=True)
class Subset:
    """Labels whose averages are given beside the total."""

    title: str
    labels: tuple[str, ...]


@dataclass(frozen=True)
class LabelSet:
    name: str  # its config
    title: str
    examination: str  # what the prompts call the study, such as "chest CT"
    names: tuple[str, ...]
    no_finding: str | None  # the label of a report with no other, if the set has one
    labels: Mapping[str, Label]  # all but ``no_finding``
    subsets: Mapping[str, Subset]
    crg: bool  # whether the CRG score is given beside the total
    findings: Mapping[str, Any]  # for each schema, how its findings map to the labels

    @property
    def counts(self) -> dict[str, str]:
        return {name: label.counts for name, label in self.labels.items()}


@cache
def load_label_set(name: str) -> LabelSet:
    """The label set whose config is ``name``, which is one of ``LABEL_SETS``."""
    content = yaml.safe_load((_FOLDER / f"{name}.yaml").read_bytes())
    no_finding = content.get("no_finding")
    return LabelSet(
        name=name,
        title=content["title"],
        examination=content["examination"],
        names=tuple(content["labels"]),
        no_finding=no_finding,
        labels={k: Label(**entry) for k, entry in content["labels"].items() if k != no_finding},
        subsets={
            key: Subset(entry["title"], tuple(entry["labels"]))
            for key, entry in content.get("subsets", {}).items()
        },
        crg=content.get("crg", False),
        findings=content.get("findings", {}),
    )


def spelled(name: object, names: Iterable[str]) -> str | None:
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
