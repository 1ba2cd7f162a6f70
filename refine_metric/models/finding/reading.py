"""What the reader found in one sentence."""

from dataclasses import dataclass, field

import numpy as np

from refine_metric.models.finding.concepts import Concept


@dataclass(frozen=True, slots=True)
class Mention:
    """A finding that a sentence names, asserted or denied. ``attributes.py`` lists the values."""

    concept: Concept
    certainty: str
    side: str
    severity: str
    change: str
    age: str
    placement: str
    zones: frozenset[str]
    tips: frozenset[str]
    explains: bool  # offered as the explanation of something described
    millimetres: float  # 0 if not measured
    name: tuple[int, int]  # word ranges
    clause: tuple[int, int]
    confidence: float  # that it is there, and asserted or denied as read
    concept_confidence: float
    attribute_confidence: tuple[float, float, float]  # in its place, severity and change
    embedding: np.ndarray = field(compare=False, repr=False)  # in half precision, to cache more

    def likeness(self, other: "Mention") -> float:
        """The cosine of their embeddings."""
        return float(self.embedding.astype(np.float32) @ other.embedding.astype(np.float32))


@dataclass(frozen=True, slots=True)
class Reading:
    mentions: tuple[Mention, ...]
    kind: str
    garbled: float  # probabilities
    lay: float
    topic: np.ndarray | None = field(compare=False, repr=False)  # kept for histories alone
