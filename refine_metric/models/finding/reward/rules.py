"""The numbers and word lists of ``reward``. ``rules.yaml`` gives the reason for each."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

RULES_VERSION = 1  # raised whenever the same numbers would give another reward


@dataclass(frozen=True, slots=True)
class Rules:
    # Covering what is normal
    least_credit: float
    uncovered_normal: float
    uncovered_abnormal: float
    halving_findings: float
    blanket_cover: float
    part_cover: float
    organs_in_region: int
    least_words: int
    verdict: str
    # Denying a finding
    denied: float
    called_normal: float
    blanket_significance: int
    # Surcharges
    padding: float
    aside: float
    junk: float
    garbled: float
    prior: float
    stability: float
    communication: float
    advice: float
    other_advice: float
    history: float
    hidden_finding: float
    sentence_words: int
    repeat: float
    free_statements: int
    loop_period: int
    loop_turns: int
    looped_word: float
    longest_letterless: int
    letterless: float
    heading_words: int
    length_ratio: float
    free_words: int
    surplus_word: float
    reasoning_share: float
    stem_letters: int
    empty_words: Sequence[str]
    comparing: str
    comparison_heading: str
    no_prior: str

    @staticmethod
    def says(pattern: str, words: Sequence[str]) -> bool:
        """Whether a sentence's words hold one of the rules' patterns."""
        return re.search(pattern, " ".join(words)) is not None

    @property
    def digest(self) -> str:
        """What the signature calls these rules."""
        return hashlib.sha256(repr((RULES_VERSION, self)).encode()).hexdigest()[:8]


@cache
def load_rules() -> Rules:
    content = yaml.safe_load(Path(__file__).with_name("rules.yaml").read_bytes())
    return Rules(**{name: entry["value"] for name, entry in content.items()})
