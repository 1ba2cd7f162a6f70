"""One way in which a prediction differs from its reference."""

from dataclasses import dataclass
from typing import NamedTuple

from refine_metric.models.finding.read.findings import Finding
from refine_metric.text.sentences import Sentence


@dataclass(slots=True, unsafe_hash=True)  # never assigned to: see records.py
class Difference:
    kind: str  # one of the schema's terms
    amount: float  # above 0; what the learned price is multiplied by
    predicted: Finding | Sentence | None
    reference: Finding | Sentence | None
    predicted_value: str = ""  # in words, for an explanation
    expected_value: str = ""
    confidence: float = 1.0  # the reader's, in what the difference rests on


class Term(NamedTuple):
    """A difference, and the criterion that it is priced under."""

    criterion: str
    difference: Difference


class Gap(NamedTuple):
    """A difference in one attribute of two linked findings."""

    kind: str
    amount: float
    predicted: str = ""
    expected: str = ""
