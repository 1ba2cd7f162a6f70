"""What a finding can be: observations, their names at some sites, and how they relate."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from refine_metric.models.finding.schema.sites import Nearness, Sites, as_names

DEVICES = "devices"  # the organ that every device counts under

Entries = Mapping[str, Mapping[str, Any]]

_RELATIONS = ("parent", "signs", "near", "alike")
_SWITCHES = ("device", "roams", "unlisted", "points", "standalone")
_KEYS = {
    "is",
    "diagnosis",
    "means",
    "significance",
    "at",
    "misplaced",
    "site",
    "usual",
    *_RELATIONS,
    *_SWITCHES,
}
_LEVELS = range(1, 6)
_URGENT = 4


class Kinship(IntEnum):
    """What one concept is to another. A higher value is a closer match."""

    NONE = 0
    NEAR = 1
    SIGN = 2  # the first is a sign of the second
    DIAGNOSIS = 3  # the second is a sign of the first
    VAGUER = 4
    FINER = 5
    ALIKE = 6  # clinicians use both for the same picture
    SAME = 7

    @property
    def inverse(self) -> "Kinship":
        """What the second is to the first."""
        return _INVERSES.get(self, self)


_INVERSES = {
    Kinship.SIGN: Kinship.DIAGNOSIS,
    Kinship.DIAGNOSIS: Kinship.SIGN,
    Kinship.VAGUER: Kinship.FINER,
    Kinship.FINER: Kinship.VAGUER,
}
_UNRELATED = Kinship.NONE, Nearness.APART
_SAME = Kinship.SAME, False


@dataclass(frozen=True, slots=True)
class Concept:
    """An observation at its sites. ``observations.yaml`` in the corpus explains the switches."""

    name: str  # the name for that pair, or else the observation
    observation: str
    sites: frozenset[str]  # empty if the report does not say
    organ: str
    label: str  # what explanations call it
    significance: int
    misplaced: int  # its significance as a device in the wrong place
    device: bool
    roams: bool
    unlisted: bool
    points: bool
    standalone: bool

    def __hash__(self) -> int:
        return hash((self.name, self.sites))


class Concepts:
    """The observations in a fixed order, and the named findings."""

    def __init__(self, observations: Entries, named: Entries, sites: Sites) -> None:
        self.observations, self._sites = tuple(observations), sites
        self._entries = {**observations, **named}
        self._named: dict[str, list[str]] = defaultdict(list)
        for name, entry in named.items():
            if name in observations or entry.get("is") not in observations or "site" not in entry:
                raise ValueError(f"{name!r} needs a name of its own, an observation and a site.")
            self._named[entry["is"]].append(name)
        for name in self._entries:
            self._check(name)
        # A schema whose every observation has its one site leaves the reader nothing to say.
        self.reads_sites = any("site" not in entry for entry in observations.values())
        self._lineages = {name: self._lineage(name, ()) for name in self._entries}
        self._concepts: dict[tuple[str, frozenset[str]], Concept] = {}
        self._kinships: dict[tuple[str, str], tuple[Kinship, bool]] = {}
        for name in self._entries:
            self._relate(name)
            if self._significance(name, frozenset()) not in _LEVELS:
                raise ValueError(f"{name!r} needs a significance from 1 to {_LEVELS[-1]}.")
        # For each name, those that it can have a kinship with. Most pairs need no closer look.
        self.relatives: dict[str, set[str]] = {}
        for observation in observations:
            names = (observation, *self._named[observation])
            self.relatives |= {name: set(names) for name in names}
        for name, other in self._kinships:
            self.relatives[name].add(other)

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def lineage(self, name: str) -> tuple[str, ...]:
        """The name, then the less specific ones."""
        return self._lineages[name]

    def usual_sites(self, observation: str) -> tuple[str, ...]:
        return tuple(self._entries[observation].get("usual", ()))

    def synonyms(self, name: str) -> list[str]:
        return self._entries[name]["means"].split(", ")

    def concept(self, name: str, sites: frozenset[str] = frozenset()) -> Concept:
        """An observation or a named finding at these sites, under its most specific name."""
        if (known := self._concepts.get((name, sites))) is None:
            known = self._concepts[name, sites] = self._resolve(name, sites)
        return known

    def relation(self, first: Concept, second: Concept) -> tuple[Kinship, Nearness]:
        """What the first is to the second. Findings in different organs are unrelated."""
        if second.name not in self.relatives[first.name]:
            return _UNRELATED
        # Relatives that declare nothing are two names for one observation.
        kinship, crosses = self._kinships.get((first.name, second.name), _SAME)
        if crosses:
            return kinship, Nearness.WITHIN
        if nearness := self._sites.nearness(first.sites, second.sites):
            return kinship, nearness
        if first.roams and second.roams:
            return kinship, Nearness.SIBLING
        if (first.roams or second.roams) and self._regions(first) & self._regions(second):
            return kinship, Nearness.WITHIN  # a hilar node supports a cancer of the lung
        return _UNRELATED

    def kinship(self, first: Concept, second: Concept) -> Kinship:
        return self.relation(first, second)[0]

    def _regions(self, concept: Concept) -> frozenset[str]:
        return self._sites.covered(concept.sites)

    def _check(self, name: str) -> None:
        entry = self._entries[name]
        if unknown := entry.keys() - _KEYS:
            raise ValueError(f"{name!r} has the unknown key {min(unknown)!r}.")
        if not isinstance(entry.get("means"), str):
            raise ValueError(f"{name!r} does not say what it means.")
        for other in (o for key in _RELATIONS for o in as_names(entry.get(key, ()))):
            if other not in self:
                raise ValueError(f"{name!r} names the unknown finding {other!r}.")
        for site in (s for key in ("site", "usual", "at") for s in as_names(entry.get(key, ()))):
            if site not in self._sites:
                raise ValueError(f"{name!r} names the unknown site {site!r}.")

    def _parents(self, name: str) -> tuple[str, ...]:
        return as_names(self._entries[name].get("parent", ()))

    def _lineage(self, name: str, below: tuple[str, ...]) -> tuple[str, ...]:
        if name in below:
            raise ValueError(f"{name!r} is its own ancestor.")
        above = (*as_names(self._entries[name].get("is", ())), *self._parents(name))
        further = (a for parent in above for a in self._lineage(parent, (*below, name)))
        return tuple(dict.fromkeys([name, *further]))

    def _resolve(self, given: str, sites: frozenset[str]) -> Concept:
        observation = self._entries[given].get("is", given)
        home = as_names(self._entries[given].get("site", ()))
        if home and not any(self._sites.holds(home[0], site) for site in sites):
            sites = frozenset(home)
        name = min(
            (n for n in self._named[observation] if sites and self._is_at(n, sites)),
            key=lambda n: self._sites.extent(self._entries[n]["site"]),
            default=observation,
        )
        entry = {**self._entries[observation], **self._entries[name]}
        switches = {key: bool(entry.get(key)) for key in _SWITCHES}
        switches["roams"] |= switches["device"]
        label = entry["means"].split(",")[0]
        if sites and "site" not in entry:
            label += f" ({' and '.join(map(self._sites.label, sorted(sites)))})"
        return Concept(
            name,
            observation,
            sites if self.reads_sites else frozenset(),
            DEVICES if switches["device"] else min(map(self._sites.organ, sites), default=""),
            label,
            self._significance(name, sites),
            entry.get("misplaced", _URGENT),
            **switches,
        )

    def _is_at(self, name: str, sites: frozenset[str]) -> bool:
        return all(self._sites.holds(self._entries[name]["site"], site) for site in sites)

    def _significance(self, name: str, sites: frozenset[str]) -> int:
        """That of the nearest ancestor that gives one, at the smallest site that holds these."""
        for entry in map(self._entries.__getitem__, self.lineage(name)):
            at = entry.get("at", {})
            if holders := [h for h in at if any(self._sites.holds(h, site) for site in sites)]:
                return at[min(holders, key=self._sites.extent)]
            if "significance" in entry:
                return entry["significance"]
        return 0

    def _declared(self, name: str) -> Iterator[tuple[str, str, Kinship]]:
        """Each relation that it has or inherits: who declares it, with whom, and which."""
        for ancestor in self.lineage(name):
            entry = self._entries[ancestor]
            for key, kinship in (("near", Kinship.NEAR), ("signs", Kinship.DIAGNOSIS)):
                yield from ((ancestor, other, kinship) for other in entry.get(key, ()))
        for ancestor in self.lineage(name):
            for parent in self._parents(ancestor):
                yield ancestor, parent, Kinship.FINER
                if general := self._entries[parent].get("is"):
                    yield general, general, Kinship.FINER
        for own in (name, *as_names(self._entries[name].get("is", ()))):
            yield from (
                (own, other, Kinship.ALIKE) for other in self._entries[own].get("alike", ())
            )

    def _relate(self, name: str) -> None:
        observation = self._entries[name].get("is", name)
        for declarer, target, kinship in self._declared(name):
            crosses = all("site" in self._entries[end] for end in (name, declarer, target))
            for other in (target, *self._named[target]):
                if (
                    other != target
                    and self._entries[other].get("diagnosis")
                    and kinship == Kinship.DIAGNOSIS
                ):
                    continue
                # Two names for one observation are the same thing, unless one says otherwise.
                if other == name or (
                    self._entries[other].get("is", other) == observation and not crosses
                ):
                    continue
                if kinship > self._kinships.get((name, other), (Kinship.NONE,))[0]:
                    self._kinships[name, other] = kinship, crosses
                    self._kinships[other, name] = kinship.inverse, crosses
