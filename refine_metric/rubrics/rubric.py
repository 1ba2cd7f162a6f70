"""A rubric: named criteria, the scale that they are scored on, and their weights."""

import math
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from numbers import Real
from pathlib import Path
from typing import Any

import yaml

FORMAT_VERSION = 1
BUILT_IN = ("errors", "clinical", "mrscore")
REWARD = "reward"  # built in too, but computed by rules, so no model is trained on it
SCALES = ("errors", "points", "clinical")


@dataclass(frozen=True)
class Criterion:
    """One thing that a rubric judges.

    Args:
        name: the name of its sub-score. It cannot be ``total`` or ``matched``.
        description: what one error is or, on the ``points`` scale, what passes.
        weight: the factor on its sub-score, 0 or more.
        points: what passing earns, on the ``points`` scale.
        sum_of: the model's criteria that it adds up, if it is not one of them itself.
    """

    name: str
    description: str = ""
    weight: float = 1.0
    points: float = 0.0
    sum_of: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or self.name in ("", "total", "matched"):
            raise ValueError(f"A criterion cannot be named {self.name!r}.")
        for field in ("weight", "points"):
            value = getattr(self, field)
            if (
                isinstance(value, bool)
                or not isinstance(value, Real)
                or not 0 <= float(value) < math.inf
            ):
                raise ValueError(f"The {field} of {self.name!r} must be a number, 0 or more.")
            object.__setattr__(self, field, float(value))
        if not isinstance(self.sum_of, list | tuple) or not all(
            isinstance(n, str) for n in self.sum_of
        ):
            raise ValueError(f"The sum_of of {self.name!r} must be a list of criteria.")
        object.__setattr__(self, "sum_of", tuple(self.sum_of))

    @property
    def sources(self) -> tuple[str, ...]:
        """The model's criteria that this one adds up."""
        return self.sum_of or (self.name,)


@dataclass(frozen=True)
class Tier:
    """A band of quality that generation asks for.

    Args:
        name: what datasets call it.
        low: the fewest errors or points in it.
        high: the most errors or points in it.
    """

    name: str
    low: float
    high: float

    def __post_init__(self) -> None:
        if not (
            isinstance(self.low, Real) and isinstance(self.high, Real) and self.low <= self.high
        ):
            raise ValueError(f"Tier {self.name!r} needs numbers, with low at most high.")


@dataclass(frozen=True)
class Rubric:
    """Criteria, and the scale that they are scored on.

    Args:
        name: the config that a model trained on it offers.
        criteria: at least one. None of the model's criteria may be counted twice.
        scale: on ``errors`` a reward is minus a count, and on ``points`` it is the points kept.
            ``clinical`` weighs errors by significance, relative to the matched findings.
        tiers: the bands of quality for generating pairs. The default is the paper's.
    """

    name: str
    criteria: tuple[Criterion, ...]
    scale: str = "errors"
    tiers: tuple[Tier, ...] = ()

    def __post_init__(self) -> None:
        if self.scale not in SCALES:
            raise ValueError(f"Unknown scale {self.scale!r}. Valid scales: {', '.join(SCALES)}.")
        if not self.criteria:
            raise ValueError("A rubric needs at least one criterion.")
        sources = [source for criterion in self.criteria for source in criterion.sources]
        if repeated := sorted({source for source in sources if sources.count(source) > 1}):
            raise ValueError(
                f"A rubric counts each criterion once, but repeats {', '.join(repeated)}."
            )

    @property
    def names(self) -> tuple[str, ...]:
        """The criteria's names, in order."""
        return tuple(criterion.name for criterion in self.criteria)

    def reweighted(self, weights: Mapping[str, float] | None) -> "Rubric":
        """This rubric with some weights multiplied.

        Args:
            weights: a factor, 0 or more, for each criterion named. ``None`` changes nothing.
        """
        if weights is None:
            return self
        if not isinstance(weights, Mapping):
            raise TypeError("weights must be a mapping from criteria to factors.")
        if unknown := [name for name in weights if name not in self.names]:
            raise ValueError(
                f"Unknown criterion {unknown[0]!r} in weights. Valid criteria: "
                f"{', '.join(self.names)}."
            )
        factors = {name: Criterion(name, weight=factor).weight for name, factor in weights.items()}
        scaled = (replace(c, weight=c.weight * factors.get(c.name, 1.0)) for c in self.criteria)
        return replace(self, criteria=tuple(scaled))

    def to_dict(self) -> dict[str, Any]:
        """The mapping that a rubric file holds."""
        criteria = {
            c.name: {
                "description": c.description,
                "weight": c.weight,
                "points": c.points,
                "sum_of": list(c.sum_of),
            }
            for c in self.criteria
        }
        return {
            "format_version": FORMAT_VERSION,
            "name": self.name,
            "scale": self.scale,
            "criteria": criteria,
            "tiers": [asdict(tier) for tier in self.tiers],
        }

    @classmethod
    def from_dict(cls, content: Any, name: str = "rubric") -> "Rubric":
        """The inverse of ``to_dict``. An unknown key is refused.

        Args:
            content: the mapping that a rubric file holds.
            name: the rubric's name, if ``content`` gives none.
        """
        _check_keys(content, {"format_version", "name", "scale", "criteria", "tiers"}, "A rubric")
        if (version := content.get("format_version", FORMAT_VERSION)) != FORMAT_VERSION:
            raise ValueError(
                f"Rubric format {version!r} is not known to this release. Upgrade refine-metric."
            )
        if not isinstance(content.get("criteria"), Mapping):
            raise ValueError("A rubric needs 'criteria', a mapping from names to their settings.")
        criteria = []
        for key, entry in content["criteria"].items():
            settings = (
                {"description": entry} if isinstance(entry, str) else {} if entry is None else entry
            )
            _check_keys(
                settings,
                {field.name for field in fields(Criterion)} - {"name"},
                f"Criterion {key!r}",
            )
            criteria.append(Criterion(key, **settings))
        try:
            tiers = tuple(Tier(**tier) for tier in content.get("tiers") or ())
        except TypeError:
            raise ValueError("Each tier needs exactly a name, a low and a high.") from None
        return cls(
            str(content.get("name", name)), tuple(criteria), content.get("scale", "errors"), tiers
        )


def _check_keys(content: Any, valid: set[str], owner: str) -> None:
    listed = ", ".join(sorted(valid))
    if not isinstance(content, Mapping):
        raise ValueError(f"{owner} must be a mapping, with keys among: {listed}.")
    if unknown := [key for key in content if key not in valid]:
        raise ValueError(f"{owner} has the unknown key {unknown[0]!r}. Valid keys: {listed}.")


def load_rubric(source: str | os.PathLike[str]) -> Rubric:
    """Read a rubric.

    Args:
        source: one of ``BUILT_IN``, or the path of a YAML file.
    """
    if source == "clinical":
        return replace(load_rubric("errors"), name="clinical", scale="clinical")
    path = (
        Path(__file__).with_name(f"{source}.yaml")
        if source in BUILT_IN
        else Path(source).expanduser()
    )
    if not path.is_file():
        raise FileNotFoundError(f"No rubric file {path}. Built-in rubrics: {', '.join(BUILT_IN)}.")
    try:
        return Rubric.from_dict(yaml.safe_load(path.read_bytes()), path.stem)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" (line {mark.line + 1})" if mark else ""
        raise ValueError(f"{path} is not valid UTF-8 YAML{where}.") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def reward_rubric() -> Rubric:
    """The six error criteria, and those that the config ``reward`` adds to them."""
    added = load_rubric(Path(__file__).with_name(f"{REWARD}.yaml"))
    return replace(added, criteria=(*load_rubric("errors").criteria, *added.criteria))


ERROR_CRITERIA = load_rubric("errors").names
MRSCORE_POINTS = {criterion.name: criterion.points for criterion in load_rubric("mrscore").criteria}
