"""Every tolerance and threshold of the rules. The corpus's ``constants.yaml`` gives the reasons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Constants:
    # Reading
    site_share: float
    sure_organ: float
    stray_organ: float
    several_organs: float
    sure_mention: float
    stray_share: float
    elsewhere_share: float
    elsewhere_words: int
    region_share: float
    region_sentences: int
    unordered_regions: Sequence[str]
    sided_regions: Sequence[str]
    fault_chance: float
    # Merging and grouping
    presence: Mapping[str, float]
    same_length: float
    same_meaning: float
    least_share: float
    alternatives: Sequence[str]
    vague_organs: Sequence[str]
    # Matching
    unsure_concept: float
    affinity: Mapping[str, float]
    misplaced_affinity: float
    unplaced_affinity: float
    tie_break: float
    # Comparing
    partial_credit: float
    minor_significance: int
    sentence_ties: bool
    borderline: float
    alike: float
    slight: float
    severity_steps: Sequence[float]
    size_tolerance: float
    size_millimetres: float
    size_scale: float
    size_most: float
    percent_tolerance: float
    percent_scale: float
    dropped_place: float
    dropped_detail: float
    unchanged_added: float
    mirrored_side: float
    distance_decides: bool
    gone_place: float
    same_history: float
    # The clinical scale
    level_weights: Sequence[float]
    severity_weights: Mapping[str, float]
    false_alarm: float
    old_weight: float
    report_credit: float

    @classmethod
    def from_dict(cls, content: Mapping[str, Mapping[str, Any]]) -> "Constants":
        """Each entry holds a ``value``, and ``why`` it has that value."""
        return cls(**{name: entry["value"] for name, entry in content.items()})
