"""Reading the corpus: batches of marked sentences, and batches of labelled pairs."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from refine_metric.models.finding.concepts import Hierarchy
from refine_metric.rubrics import ERROR_CRITERIA, MRSCORE_POINTS
from refine_metric.synthetic.marks import MarkedSentence, parse_line

CORPUS = Path(__file__).parent / "corpus"
CONCEPTS = CORPUS / "concepts.yaml"
# Never trained on, so that they show how the model treats a finding that it has no name for.
HELD_OUT_CONCEPTS = (
    "coarctation",
    "gastric_band",
    "interposition",
    "ivc_filter",
    "organomegaly",
    "tenting",
)


@dataclass(frozen=True)
class Candidate:
    text: str
    errors: Mapping[str, float]  # every error criterion
    fails: frozenset[str]  # the MRScore criteria failed
    rating: int | None = None  # 1 to 5; injected candidates have none

    @property
    def tier(self) -> int:
        """The paper's tier: 0 for 0-2 errors, 1 for 3-4, 2 for more."""
        total = sum(self.errors.values())
        return 0 if total < 2.5 else 1 if total < 4.5 else 2


@dataclass(frozen=True)
class Case:
    """A reference and its labelled candidates."""

    reference: str
    candidates: tuple[Candidate, ...]
    batch: str


@cache
def hierarchy() -> Hierarchy:
    return Hierarchy.read(CONCEPTS)


def read_sentences(path: Path, concepts: Container[str]) -> list[MarkedSentence]:
    """One batch. The error lists every bad line."""
    sentences, problems = [], []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            try:
                sentences.append(parse_line(line.strip(), concepts))
            except ValueError as error:
                problems.append(f"{path.name}:{number}: {error}")
    if problems:
        raise ValueError("\n".join(problems))
    return sentences


def read_cases(path: Path) -> list[Case]:
    """One batch. The error lists every bad case."""
    cases, problems = [], []
    for number, entry in enumerate(yaml.safe_load(path.read_text(encoding="utf-8")), 1):
        try:
            candidates = tuple(_candidate(fields) for fields in entry["candidates"])
            if (tiers := sorted(candidate.tier for candidate in candidates)) != [0, 1, 2]:
                raise ValueError(f"needs one candidate a tier, has tiers {tiers}")
            cases.append(Case(entry["reference"], candidates, path.stem))
        except (KeyError, TypeError, ValueError) as error:
            problems.append(f"{path.name}: case {number}: {error!r}")
    if problems:
        raise ValueError("\n".join(problems))
    return cases


def _candidate(fields: Mapping[str, Any]) -> Candidate:
    errors, fails = fields["errors"], frozenset(fields["fails"])
    if unknown := (errors.keys() - set(ERROR_CRITERIA)) | (fails - MRSCORE_POINTS.keys()):
        raise ValueError(f"unknown criteria {sorted(unknown)}")
    if fields["rating"] not in range(1, 6):
        raise ValueError("the rating is not 1 to 5")
    counts = {name: float(errors.get(name, 0)) for name in ERROR_CRITERIA}
    return Candidate(fields["text"], counts, fails, fields["rating"])


def _batches(folder: str, pattern: str, validation: bool) -> list[Path]:
    """Batches whose names end in ``-val`` are never trained on."""
    return [
        p for p in sorted((CORPUS / folder).glob(pattern)) if p.stem.endswith("-val") == validation
    ]


@cache
def corpus_sentences(validation: bool = False) -> tuple[MarkedSentence, ...]:
    """Distinct sentences. Any that names a held-out concept is validation."""
    own, other = (
        [
            s
            for path in _batches("sentences", "*.txt", held)
            for s in read_sentences(path, hierarchy())
        ]
        for held in (validation, not validation)
    )
    if validation:
        seen = {sentence.text.lower() for sentence in other}
        own = [s for s in own if s.text.lower() not in seen] + [
            s for s in other if names_held_out(s)
        ]
    else:
        own = [sentence for sentence in own if not names_held_out(sentence)]
    return tuple({sentence.text.lower(): sentence for sentence in own}.values())


def finishing_sentences() -> list[MarkedSentence]:
    """The batches that only the reader's short second run trains on."""
    held = {sentence.text.lower() for sentence in corpus_sentences(validation=True)}
    batches = (read_sentences(path, hierarchy()) for path in _batches("finishing", "*.txt", False))
    return [
        s
        for batch in batches
        for s in batch
        if s.text.lower() not in held and not names_held_out(s)
    ]


def names_held_out(sentence: MarkedSentence) -> bool:
    return any(mark.concept in HELD_OUT_CONCEPTS for mark in sentence.marks)


@cache
def corpus_cases(validation: bool = False) -> tuple[Case, ...]:
    return tuple(
        case for path in _batches("pairs", "*.yaml", validation) for case in read_cases(path)
    )
