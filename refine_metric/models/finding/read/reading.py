"""What the reader found in one sentence."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from refine_metric.models.finding.schema import Concept

Place = tuple[str, str]  # a numbered place: its kind and its number, such as ("rib", "4")
Grade = tuple[str, float]  # a scale and a value on it, such as ("bi-rads", 4.0)

_NONE: frozenset = frozenset()  # shared, since an empty set takes 216 bytes
_NO_EMBEDDING = np.zeros(0, dtype=np.float16)


@dataclass(slots=True, unsafe_hash=True)  # never assigned to: see records.py
class Mention:
    """A finding that a sentence names, asserted or denied. The schema lists the values."""

    concept: Concept
    certainty: str = "present"
    side: str = ""
    severity: str = ""
    change: str = ""
    age: str = ""
    placement: str = ""
    zones: frozenset[str] = _NONE
    tips: frozenset[str] = _NONE
    aspects: frozenset[str] = _NONE
    descriptors: frozenset[str] = _NONE
    explains: bool = False  # offered as the explanation of something described
    # Parsed from the sentence's numbers. Each is empty or 0 where none is given.
    millimetres: float = 0.0
    places: frozenset[Place] = _NONE
    count: int = 0
    grade: Grade | None = None
    percent: float = 0.0
    name: tuple[int, int] = (0, 1)  # word ranges
    clause: tuple[int, int] = (0, 1)
    confidence: float = 1.0  # that it is there, and asserted or denied as read
    concept_confidence: float = 1.0
    organ_confidence: float = 1.0
    attribute_confidence: tuple[float, float, float] = (1.0, 1.0, 1.0)  # place, severity, change
    # In half precision, to cache more.
    embedding: np.ndarray = field(default_factory=lambda: _NO_EMBEDDING, compare=False, repr=False)

    @property
    def asserted(self) -> bool:
        return self.certainty != "no"

    def likeness(self, other: "Mention") -> float:
        """The cosine of their embeddings."""
        return float(self.embedding.astype(np.float32) @ other.embedding.astype(np.float32))


@dataclass(slots=True)
class Reading:
    mentions: tuple[Mention, ...] = ()
    role: str = "report"  # what kind of sentence it is: one of the schema's ROLES
    sites: frozenset[str] = _NONE  # those that it calls normal, or that it is the heading of
    traits: Mapping[str, float] = field(default_factory=dict)  # those it has, and their chances
    grades: tuple[Grade, ...] = ()  # categories that it gives with no finding
    topic: np.ndarray | None = field(default=None, compare=False, repr=False)  # of a history
    # What follows from those, worked out once for all the reports that have the sentence.
    all_sites: frozenset[str] = field(init=False, repr=False)  # every site that it speaks of
    stated: tuple[Mention, ...] = field(init=False, repr=False)  # asserted, or said to have gone
    # The least confidence in a mention's organ, or -1 if a mention still needs a site.
    placed: float = field(init=False, repr=False)

    def __post_init__(self) -> None:
        sites, stated, placed = self.sites, [], 1.0
        for mention in self.mentions:
            concept = mention.concept
            if not concept.sites <= sites:
                sites = sites | concept.sites if sites else concept.sites
            if mention.certainty != "no" or mention.change == "gone":
                stated.append(mention)
            sure = mention.organ_confidence if concept.sites or concept.roams else -1.0
            if sure < placed:
                placed = sure
        self.all_sites, self.stated, self.placed = sites, tuple(stated), placed

    def with_mentions(self, mentions: Iterable[Mention]) -> "Reading":
        return Reading(tuple(mentions), self.role, self.sites, self.traits, self.grades, self.topic)
