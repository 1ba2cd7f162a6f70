"""The kinds of difference, and the terms that the reward head puts a price on."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import yaml

from refine_metric.models.finding.findings import Finding
from refine_metric.rubrics import ERROR_CRITERIA
from refine_metric.text.sentences import Sentence

_KINDS: Mapping[str, Mapping[str, str]] = yaml.safe_load(
    Path(__file__).with_name("terms.yaml").read_bytes()
)
CRITERION_OF = {kind: criterion for criterion, kinds in _KINDS.items() for kind in kinds}
REASON_OF = {kind: reason for kinds in _KINDS.values() for kind, reason in kinds.items()}

# Three MRScore criteria are made of the same differences as the error counts, at other prices.
_ERRORS = [kind for kind, criterion in CRITERION_OF.items() if criterion in ERROR_CRITERIA]
TERMS = (
    *(f"{criterion}/{kind}" for kind, criterion in CRITERION_OF.items()),
    *(f"impression_consistency/{kind}" for kind in _ERRORS),
    *(f"completeness/{kind}" for kind in _KINDS["omitted_finding"]),
    *(f"lesion_description/{kind}" for kind in _ERRORS if kind not in _KINDS["omitted_finding"]),
)


@dataclass(frozen=True, slots=True)
class Difference:
    """One way in which a prediction differs from its reference."""

    kind: str
    amount: float  # above 0; what the learned price is multiplied by
    predicted: Finding | Sentence | None
    reference: Finding | Sentence | None
    ours: str = ""
    theirs: str = ""
    confidence: float = 1.0  # the reader's, in what the difference rests on


class Term(NamedTuple):
    criterion: str
    difference: Difference
