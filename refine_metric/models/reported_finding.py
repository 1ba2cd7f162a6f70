"""A finding as callers get it: plain values, in the words that explanations use."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class ReportedFinding:
    """One thing that a report asserts or denies. What the report does not say is ``None``.

    Attributes:
        concept: its key in the model's schema, such as ``effusion``.
        name: its plain name, such as ``pleural effusion``.
        certainty: ``present``, ``likely``, ``possible`` or ``absent``.
        side: ``left``, ``right`` or ``bilateral``.
        site: the organ or its part. A model that reads only the chest gives none.
        region: the region of the body that holds the site, or else the report's.
        location: its zones, aspects, numbered places and a device's tip.
        placement: for a device, ``well placed`` or ``misplaced``.
        severity: ``trace``, ``mild``, ``moderate`` or ``severe``.
        size_mm: its longest dimension. For a device, the distance from a landmark.
        count: how many there are.
        percent: a percentage, such as that of a stenosis.
        grade: a category with its scale, such as ``bi-rads 4``.
        character: further descriptions, such as ``calcified``.
        age: ``acute`` or ``old``.
        change: ``new``, ``worse``, ``improved``, ``unchanged`` or ``gone``.
        significance: how much such a finding matters to care, from 1 (incidental) upwards.
        span: where the report says it, as offsets into the caller's string.
    """

    concept: str
    name: str
    certainty: str
    side: str | None
    site: str | None
    region: str | None
    location: str | None
    placement: str | None
    severity: str | None
    size_mm: float | None
    count: int | None
    percent: float | None
    grade: str | None
    character: str | None
    age: str | None
    change: str | None
    significance: int
    span: tuple[int, int]

    def to_dict(self) -> dict[str, Any]:
        """The fields, as JSON holds them."""
        return {**vars(self), "span": list(self.span)}
