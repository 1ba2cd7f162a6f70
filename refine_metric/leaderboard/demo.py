"""The model-written set that the page opens on until its owner names real references."""

import csv
import io
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import yaml

from refine_metric.leaderboard.references import ReferenceSet

_CONTENT = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())

EXAMPLE_PAIRS: dict[str, dict[str, str]] = _CONTENT["example_pairs"]


@dataclass(frozen=True)
class Demo:
    """A model-written set of studies, for a board that has no references of its own.

    Args:
        references: the studies' references.
        systems: each demo system's predictions, in the same order.
    """

    references: ReferenceSet
    systems: dict[str, list[str]]

    @classmethod
    def load(cls) -> "Demo":
        """The demo set that comes with the package."""
        studies = _CONTENT["studies"]
        references = ReferenceSet(list(studies), [[s["reference"]] for s in studies.values()], "id")
        systems = {
            name: [study[key] for study in studies.values()]
            for key, name in _CONTENT["systems"].items()
        }
        return cls(references, systems)

    def sample_csv(self) -> str:
        """A file to try the upload with: the demo systems take turns."""
        text = io.StringIO()
        turns = enumerate(zip(self.references.ids, cycle(self.systems.values())))
        rows = [(study, system[number]) for number, (study, system) in turns]
        csv.writer(text).writerows([("id", "prediction"), *rows])
        return text.getvalue()
