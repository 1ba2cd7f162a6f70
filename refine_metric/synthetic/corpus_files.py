"""Reading the corpus: batches of marked sentences, and batches of labelled pairs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from refine_metric.models.finding.schema import Schema
from refine_metric.rubrics import ERROR_CRITERIA, MRSCORE_POINTS
from refine_metric.synthetic.marks import MarkedSentence, parse_line

CORPUS = Path(__file__).parent / "corpus"
# The folders whose batches are each of one kind of study, so that a report can be made from them.
REGIONS = ("chest-xray", "chest-ct", "abdomen", "head", "spine", "limbs", "vessels", "breast")
# Never trained on, so that they show how the model treats a finding that it has no name for.
HELD_OUT_CONCEPTS = ("coarctation", "gastric_band", "interposition", "tenting")

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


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
    folder: str


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), _LOADER)


@cache
def corpus_schema() -> Schema:
    """The schema that the corpus is marked in. Each file of its folder is one part."""
    parts = {path.stem: read_yaml(path) for path in sorted((CORPUS / "schema").glob("*.yaml"))}
    return Schema({**parts.pop("schema"), **parts})


def read_sentences(path: Path) -> list[MarkedSentence]:
    """One batch. The error lists every bad line."""
    sentences, problems = [], []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            try:
                sentence = parse_line(line.strip(), corpus_schema())
                sentences.append(replace(sentence, folder=path.parent.name))
            except ValueError as error:
                problems.append(f"{path.name}:{number}: {error}")
    if problems:
        raise ValueError("\n".join(problems))
    return sentences


def read_cases(path: Path) -> list[Case]:
    """One batch. The error lists every bad case."""
    cases, problems = [], []
    for number, entry in enumerate(read_yaml(path), 1):
        try:
            candidates = tuple(_candidate(fields) for fields in entry["candidates"])
            if (tiers := sorted(candidate.tier for candidate in candidates)) != [0, 1, 2]:
                raise ValueError(f"needs one candidate a tier, has tiers {tiers}")
            cases.append(Case(entry["reference"], candidates, path.stem, path.parent.name))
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


def sentence_batches(validation: bool = False) -> list[Path]:
    """Batches whose names end in ``-val`` are never trained on."""
    return _batches("sentences/*/*.txt", validation)


def _batches(pattern: str, validation: bool) -> list[Path]:
    return [p for p in sorted(CORPUS.glob(pattern)) if p.stem.endswith("-val") == validation]


@cache
def _batch(path: Path) -> list[MarkedSentence]:
    return read_sentences(path)


def _distinct(sentences: Iterable[MarkedSentence]) -> tuple[MarkedSentence, ...]:
    return tuple({sentence.text.lower(): sentence for sentence in sentences}.values())


def training_sentences(batches: Iterable[Path]) -> tuple[MarkedSentence, ...]:
    """The distinct sentences of these batches, less any that names a held-out concept."""
    return _distinct(s for path in batches for s in _batch(path) if not names_held_out(s))


@cache
def corpus_sentences(validation: bool = False) -> tuple[MarkedSentence, ...]:
    """Distinct sentences. Any that names a held-out concept is validation."""
    if not validation:
        return training_sentences(sentence_batches())
    trained = [sentence for path in sentence_batches() for sentence in _batch(path)]
    seen = {sentence.text.lower() for sentence in trained}
    own = (s for path in sentence_batches(True) for s in _batch(path) if s.text.lower() not in seen)
    return _distinct([*own, *filter(names_held_out, trained)])


def other_documents(validation: bool = False) -> list[str]:
    """Medical documents that are not radiology reports, unmarked."""
    paths = _batches("elsewhere/*.txt", validation)
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line.strip() and not line.startswith("#")]


def names_held_out(sentence: MarkedSentence) -> bool:
    return any(mark.concept.name in HELD_OUT_CONCEPTS for mark in sentence.marks)


@cache
def corpus_cases(validation: bool = False) -> tuple[Case, ...]:
    paths = _batches("pairs/*/*.yaml", validation)
    return tuple(case for path in paths for case in read_cases(path))
