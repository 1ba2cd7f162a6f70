"""What a ``finding`` checkpoint's config holds besides its weights."""

from dataclasses import dataclass
from typing import Any

from refine_metric.models.checkpoint import CONFIG, Checkpoint, corrupt
from refine_metric.models.finding.schema import Schema
from refine_metric.models.finding.schema.format_1 import FORMAT_1_SCHEMA, chest_v1


@dataclass(frozen=True)
class FindingSettings:
    schema: Schema
    spelling_buckets: int = 0  # rows of the reader's table of word pieces

    @classmethod
    def of(cls, checkpoint: Checkpoint) -> "FindingSettings":
        """From a checkpoint of any format."""
        stored = checkpoint.config.settings
        try:
            if checkpoint.config.format_version == 1:
                return cls(chest_v1(stored))
            return cls(Schema(stored["schema"]), int(stored["spelling_buckets"]))
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise corrupt(checkpoint.folder / CONFIG) from error

    def to_dict(self) -> dict[str, Any]:
        """In the current format."""
        return {"schema": self.schema.content, "spelling_buckets": self.spelling_buckets}


def schema_name(checkpoint: Checkpoint) -> str:
    """The name of a ``finding`` checkpoint's schema, without the time that building it takes."""
    try:
        old = checkpoint.config.format_version == 1
        return FORMAT_1_SCHEMA if old else checkpoint.config.settings["schema"]["name"]
    except (KeyError, TypeError) as error:
        raise corrupt(checkpoint.folder / CONFIG) from error
