"""What the reader can say about a finding and a sentence. The marking guide defines each value."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

# The choices that the rules know by name. Each is a field of a mention.
CORE = ("certainty", "side", "severity", "change", "age", "placement")
# What a kind of sentence can be to the rules.
ROLES = ("report", "aside", "heading", "history", "reasoning", "elsewhere", "foreign", "prose")
NUMBERS = ("places", "count", "grade", "percent")


@dataclass(frozen=True)
class Descriptor:
    """A further choice. Two different values are a difference of the kind ``term``."""

    values: Sequence[str]
    term: str


@dataclass(frozen=True)
class Attributes:
    """``attributes.yaml`` in the corpus documents each field."""

    core: Mapping[str, Sequence[str]]
    descriptors: Mapping[str, Descriptor]
    zones: Sequence[str]
    tips: Sequence[str]
    axes: Sequence[Sequence[str]]
    near: Sequence[Sequence[str]]
    words: Mapping[str, str]
    numbers: Sequence[str]
    scales: Mapping[str, str]
    kinds: Mapping[str, str]
    traits: Sequence[str]
    excludes: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if tuple(self.core) != CORE:
            raise ValueError(f"The core attributes are {', '.join(CORE)}, in that order.")
        values = [*self.flags, *(v for values in self.choices.values() for v in values[1:])]
        if repeated := [value for value in values if values.count(value) > 1]:
            raise ValueError(f"Two attributes have the value {repeated[0]!r}.")
        for given, known in (
            (self.kinds.values(), ROLES),
            (self.numbers, NUMBERS),
            ([value for two in self.near for value in two], values),
        ):
            if unknown := [name for name in given if name not in known]:
                raise ValueError(f"The attributes name the unknown value {unknown[0]!r}.")

    @classmethod
    def from_dict(cls, content: Mapping[str, Any]) -> "Attributes":
        descriptors = {name: Descriptor(**d) for name, d in content["descriptors"].items()}
        return cls(**{**content, "descriptors": descriptors})

    @cached_property
    def choices(self) -> dict[str, tuple[str, ...]]:
        """One value each. The first is what a mark means when it gives none."""
        return {
            **{name: tuple(values) for name, values in self.core.items()},
            **{name: ("", *descriptor.values) for name, descriptor in self.descriptors.items()},
        }

    @cached_property
    def aspects(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(aspect for axis in self.axes for aspect in axis))

    @cached_property
    def flags(self) -> tuple[str, ...]:
        """A finding has any number of these."""
        return (*self.zones, *self.tips, *self.aspects, "sized", "dx")

    @cached_property
    def _near(self) -> frozenset[frozenset[str]]:
        return frozenset(map(frozenset, self.near))

    def are_near(self, *values: str) -> bool:
        """Whether mistaking one of these for the other is only a slight error."""
        return frozenset(values) in self._near

    def say(self, *values: str) -> str:
        """The values as an explanation words them."""
        return " and ".join(self.words.get(value, value.lstrip("@")) for value in values if value)
