"""Splitting a comparison's rows by a column, or by the region that the references cover."""

import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from refine_metric.analysis.intervals import FEW_UNITS
from refine_metric.files.names import list_some

UNKNOWN = "(unknown)"
_MOST_GROUPS = 50


@dataclass(frozen=True)
class GroupBy:
    """``values`` has one for each row. Without it, the rows are split by region."""

    name: str = "region"
    values: Sequence[str] | None = None

    def __post_init__(self) -> None:
        if self.values is None:
            return
        count = len(set(self.values))
        if count == len(self.values):
            raise ValueError(
                f"Every row has its own value of {self.name}, so each group is too small for an "
                "interval. Group by a column such as site, sex or view."
            )
        if count > _MOST_GROUPS:
            raise ValueError(
                f"The column {self.name} has {count:,} values, and at most {_MOST_GROUPS} groups "
                "can be compared. Put its values into a few bands."
            )

    def masks(self, regions: Sequence[Collection[str]]) -> dict[str, np.ndarray]:
        """Each group's rows. A row is in every one of its ``regions``."""
        given = regions if self.values is None else _spelled_alike(self.values)
        if len(given) != len(regions):
            raise ValueError(f"Unequal lengths: {len(regions)} rows and {len(given)} groups.")
        rows = [own or [UNKNOWN] for own in given]
        names = sorted({name for own in rows for name in own}, key=natural_order)
        return {name: np.array([name in own for own in rows]) for name in names}

    def warn_of_small(self, units: Mapping[str, int]) -> None:
        """``units`` is how many independent reports or clusters each group has."""
        alone = [name for name, count in units.items() if count < 2]
        few = [f"{name} ({count})" for name, count in units.items() if 2 <= count < FEW_UNITS]
        if alone:
            warnings.warn(
                f"These groups of {self.name} are too small for an interval, which needs 2 "
                f"independent reports or clusters: {list_some(alone, 10)}.",
                stacklevel=3,
            )
        if few:
            warnings.warn(
                f"These groups of {self.name} have fewer than {FEW_UNITS} independent reports or "
                f"clusters, so their intervals tend to be too narrow: {list_some(few, 10)}.",
                stacklevel=3,
            )


def _spelled_alike(values: Sequence[str]) -> list[list[str]]:
    """Each row's group, if it has one. "PA" and "pa" are one, under the commoner spelling."""
    keys = {v: unicodedata.normalize("NFKC", v).casefold().rstrip(".") for v in set(values)}
    spelling = {keys[value]: value for value, _ in reversed(Counter(values).most_common())}
    return [[spelling[keys[value]]] if keys[value] else [] for value in values]


def natural_order(name: str) -> tuple[bool, list[str | int], str]:
    """The band 9-17 comes before 18-64."""
    pieces = enumerate(re.split(r"([0-9]{1,9})", name.casefold()))
    return name == UNKNOWN, [int(piece) if n % 2 else piece for n, piece in pieces], name
