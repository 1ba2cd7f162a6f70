"""Where a finding can be: a tree from region to organ to part."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from enum import IntEnum
from itertools import product
from typing import Any

_KEYS = {"in", "parts", "holds", "near", "means", "places", "everywhere"}
_REMEMBERED = 20_000  # sets of sites


class Nearness(IntEnum):
    """How close two sites are."""

    APART = 0  # different organs
    SIBLING = 1  # different parts of one organ
    NEIGHBOUR = 2
    WITHIN = 3  # the same site, or one holds the other, or one is not given


_APART, _WITHIN = Nearness.APART, Nearness.WITHIN  # Python 3.11 is slow to look a member up


def as_names(value: str | Iterable[str]) -> tuple[str, ...]:
    """A schema may give one name or a list of them."""
    return (value,) if isinstance(value, str) else tuple(value)


class Sites:
    """The sites of a schema, in a fixed order. ``sites.yaml`` in the corpus documents the keys."""

    def __init__(self, content: Mapping[str, Mapping[str, Any]]) -> None:
        self._organs = {p: name for name, entry in content.items() for p in entry.get("parts", ())}
        self.names = tuple(dict.fromkeys([*content, *self._organs]))
        self._entries = {name: content.get(name, {}) for name in self.names}
        self._parents = {
            name: as_names(self._organs.get(name) or entry.get("in", ()))
            for name, entry in self._entries.items()
        }
        for name, entry in self._entries.items():
            if unknown := entry.keys() - _KEYS:
                raise ValueError(f"The site {name!r} has the unknown key {min(unknown)!r}.")
            for other in (*self._parents[name], *entry.get("holds", ()), *entry.get("near", ())):
                if other not in self:
                    raise ValueError(f"The site {name!r} names the unknown site {other!r}.")
        self._lineages = {name: self._lineage(name) for name in self.names}
        self._inside = self._descendants()
        self._nearness = self._relate()
        self._regions = {name: self._regions_of(name) for name in self.names}
        self._covered: dict[frozenset[str], frozenset[str]] = {}

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def label(self, name: str) -> str:
        """The name that explanations use."""
        return self._entries[name].get("means", name.replace("_", " ")).split(",")[0]

    def lineage(self, name: str) -> tuple[str, ...]:
        """The site, then what holds it, up to its region."""
        return self._lineages[name]

    def organ(self, name: str) -> str:
        """The organ of a part. Any other site stands for itself."""
        return self._organs.get(name, name)

    def regions(self, name: str) -> frozenset[str]:
        """The regions that a statement about this site shows a report to cover."""
        return self._regions[name]

    def covered(self, names: frozenset[str]) -> frozenset[str]:
        """The regions of all these sites."""
        if (known := self._covered.get(names)) is None:
            if len(self._covered) >= _REMEMBERED:
                self._covered.clear()
            known = self._covered[names] = frozenset().union(*map(self.regions, names))
        return known

    def _regions_of(self, name: str) -> frozenset[str]:
        if self._entries[name].get("everywhere"):
            return frozenset()
        holders = (
            region
            for region, parents in self._parents.items()
            if not parents
            and any(self.holds(held, name) for held in self._entries[region].get("holds", ()))
        )
        return frozenset((self.lineage(name)[-1], *holders))

    def place_kinds(self, name: str) -> frozenset[str]:
        """The kinds of numbered place that it has, such as ``rib``."""
        return frozenset(k for s in self.lineage(name) for k in self._entries[s].get("places", ()))

    def holds(self, outer: str, inner: str) -> bool:
        return inner in self._inside[outer]

    def overlap(self, first: str, second: str) -> bool:
        """Whether some site is in both, as the ribs are in the chest and are bones."""
        return not self._inside[first].isdisjoint(self._inside[second])

    def extent(self, name: str) -> int:
        """How many sites it holds. The smaller, the more specific."""
        return len(self._inside[name])

    def nearness(self, first: Collection[str], second: Collection[str]) -> Nearness:
        """Of the closest two. A finding with no site could be anywhere."""
        if not first or not second or first == second:
            return _WITHIN
        closest = _APART
        for two in product(first, second):
            if (nearness := self._nearness.get(two, _APART)) > closest:
                closest = nearness
        return closest

    def by_organ(self, names: Iterable[str]) -> list[frozenset[str]]:
        """The sites in groups that are apart from each other."""
        groups: list[frozenset[str]] = []
        for name in sorted(names):
            close = [group for group in groups if self.nearness(group, (name,))]
            groups = [g for g in groups if g not in close] + [frozenset([name]).union(*close)]
        return groups

    def _lineage(self, name: str) -> tuple[str, ...]:
        names = [name]
        while parents := self._parents[names[-1]]:
            if parents[0] in names:
                raise ValueError(f"The site {parents[0]!r} is inside itself.")
            names.append(parents[0])
        return tuple(names)

    def _descendants(self) -> dict[str, set[str]]:
        children: dict[str, list[str]] = defaultdict(list)
        for name, parents in self._parents.items():
            children[name] += self._entries[name].get("holds", ())
            for parent in parents:
                children[parent].append(name)
        inside = {}
        for name in self.names:
            found, last = {name}, {name}
            while last := {child for site in last for child in children[site]} - found:
                found |= last
            inside[name] = found
        return inside

    def _relate(self) -> dict[tuple[str, str], Nearness]:
        """Each later relation overrides the looser ones before it."""
        related: list[tuple[Iterable[str], Iterable[str], Nearness]] = []
        for entry in self._entries.values():
            related.append((entry.get("parts", ()), entry.get("parts", ()), Nearness.SIBLING))
        for name, entry in self._entries.items():
            for other in entry.get("near", ()):
                related.append(
                    (self._with_parts(name), self._with_parts(other), Nearness.NEIGHBOUR)
                )
        related += [((name,), inside, Nearness.WITHIN) for name, inside in self._inside.items()]
        return {
            two: nearness
            for first, second, nearness in related
            for a, b in product(first, second)
            for two in ((a, b), (b, a))
        }

    def _with_parts(self, name: str) -> tuple[str, ...]:
        return (name, *self._entries[name].get("parts", ()))
