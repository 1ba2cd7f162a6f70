"""The concept hierarchy: which findings exist, how much they matter, and how they relate."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any

import numpy as np
import yaml

UNLISTED = ("other", "other_device")


class Kinship(IntEnum):
    """What one concept is to another. A higher value is a closer match."""

    NONE = 0
    NEAR = 1
    SIGN = 2  # the first is a sign of the second
    DIAGNOSIS = 3  # the second is a sign of the first
    VAGUER = 4
    FINER = 5
    SAME = 6


@dataclass(frozen=True)
class Concept:
    name: str
    organ: str
    significance: int
    means: str
    parent: str | None = None
    signs: tuple[str, ...] = ()
    near: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        """The name that explanations use."""
        return self.means.split(",")[0]


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


class Hierarchy:
    """Concepts in a fixed order, with ``kinship[a, b]`` saying what ``a`` is to ``b``."""

    def __init__(self, organs: Mapping[str, Mapping[str, Mapping[str, Any]]]) -> None:
        self.concepts = tuple(
            Concept(name, organ, **{key: _frozen(value) for key, value in fields.items()})
            for organ, members in organs.items()
            for name, fields in members.items()
        )
        self.index = {concept.name: number for number, concept in enumerate(self.concepts)}
        for concept in self.concepts:
            for other in (concept.parent or concept.name, *concept.signs, *concept.near):
                if other not in self.index:
                    raise ValueError(
                        f"Concept {concept.name!r} names the unknown concept {other!r}."
                    )
        self.kinship = self._relate()  # [concepts, concepts]

    @classmethod
    def read(cls, path: Path) -> "Hierarchy":
        return cls(
            yaml.load(
                path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
            )
        )

    def __contains__(self, name: object) -> bool:
        return name in self.index

    def __getitem__(self, name: str) -> Concept:
        return self.concepts[self.index[name]]

    def __len__(self) -> int:
        return len(self.concepts)

    def lineage(self, name: str) -> list[str]:
        """The concept, then its ancestors from nearest to furthest."""
        names = [name]
        while parent := self[names[-1]].parent:
            if parent in names:
                raise ValueError(f"Concept {parent!r} is its own ancestor.")
            names.append(parent)
        return names

    def _relate(self) -> np.ndarray:
        kinship = np.zeros((len(self), len(self)), dtype=np.int8)

        def relate(a: str, b: str, forward: Kinship, backward: Kinship) -> None:
            i, j = self.index[a], self.index[b]
            if forward > kinship[i, j]:
                kinship[i, j], kinship[j, i] = forward, backward

        for concept in self.concepts:
            lineage = self.lineage(concept.name)
            for ancestor in lineage:
                for other in self[ancestor].near:
                    relate(concept.name, other, Kinship.NEAR, Kinship.NEAR)
                for sign in self[ancestor].signs:
                    relate(concept.name, sign, Kinship.DIAGNOSIS, Kinship.SIGN)
            for ancestor in lineage[1:]:
                relate(concept.name, ancestor, Kinship.FINER, Kinship.VAGUER)
        np.fill_diagonal(kinship, Kinship.SAME)
        return kinship
