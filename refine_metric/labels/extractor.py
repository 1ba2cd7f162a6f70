"""What every extractor gives: a report's labels."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from refine_metric.models.judgement import Span


@dataclass(frozen=True)
class Labelled:
    """One report. A text that is empty or is not a report has nothing positive."""

    positive: Mapping[str, Span | None] = field(default_factory=dict)  # and the sentence for each
    unknown: tuple[str, ...] = ()  # labels without a readable answer: neither 0 nor 1
    out_of_scope: bool = False


class Extractor(Protocol):
    @property
    def names(self) -> tuple[str, ...]:
        """The label set's labels, then any that the user added."""
        ...

    @property
    def signature(self) -> str:
        """Its part of the score's signature."""
        ...

    def extract(self, texts: Iterable[str], sentences: bool = False) -> dict[str, Labelled]:
        """Label each distinct text. ``sentences`` asks for each label's supporting sentence."""
        ...
