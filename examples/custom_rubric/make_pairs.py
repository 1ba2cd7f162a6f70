"""Write pairs for rubric.yaml without an LLM: python make_pairs.py OUTPUT_FOLDER"""

import argparse
import itertools
import random
from pathlib import Path

import yaml

from refine_metric.rubrics import load_rubric
from refine_metric.synthetic.pair_dataset import Pair, PairDataset, write_pair_dataset

HERE = Path(__file__).parent
RUBRIC = load_rubric(HERE / "rubric.yaml")
PHRASES = yaml.safe_load((HERE / "phrases.yaml").read_bytes())


def write_candidate(finding: str, rng: random.Random) -> tuple[str, dict[str, float]]:
    """A report that fails each criterion half of the time, and its scores."""
    scores = {name: rng.choice([0.0, -1.0]) for name in RUBRIC.names}
    sentences = [
        rng.choice(PHRASES["criteria"][name]["fail" if score else "pass"]).format(finding)
        for name, score in scores.items()
    ]
    return " ".join(text[0].upper() + text[1:] for text in sentences if text), scores


def write_pair(finding: str, accepted_is_longer: bool, rng: random.Random) -> Pair:
    """The caller chooses which candidate is longer, so that length gives nothing away."""
    while True:
        accepted, accepted_scores = write_candidate(finding, rng)
        rejected, rejected_scores = write_candidate(finding, rng)
        reference = f"{finding.capitalize()}."
        pair = Pair(reference, accepted, rejected, accepted_scores, rejected_scores)
        extra = len(accepted) - len(rejected)
        if pair.margin > 0 and (extra > 0 if accepted_is_longer else extra < 0):
            return pair


def make_dataset(train: int, validation: int, seed: int) -> PairDataset:
    rng = random.Random(seed)
    parts = itertools.product(PHRASES["sizes"], PHRASES["places"], PHRASES["findings"])
    findings = [" ".join(words) for words in parts]
    rng.shuffle(findings)
    held_out = len(findings) // 4
    plan = {"train": (findings[held_out:], train), "validation": (findings[:held_out], validation)}
    splits = {
        split: [write_pair(rng.choice(own), number % 2 == 0, rng) for number in range(count)]
        for split, (own, count) in plan.items()
    }
    return PairDataset(RUBRIC, splits)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--train", type=int, default=320, help="pairs to train on")
    parser.add_argument("--validation", type=int, default=200, help="pairs to hold out")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    write_pair_dataset(given.output, make_dataset(given.train, given.validation, given.seed))
    print(f"Wrote {given.train} training and {given.validation} held-out pairs to {given.output}")
