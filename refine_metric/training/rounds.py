"""The rounds in which the bundled reader is trained, as the corpus's ``rounds.yaml`` lists them."""

import hashlib
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from refine_metric.models.finding.schema import Schema
from refine_metric.synthetic.corpus_files import CORPUS, read_yaml, training_sentences
from refine_metric.synthetic.marks import Mark, MarkedSentence
from refine_metric.synthetic.names import Names
from refine_metric.training.reader_examples import Example, varied


@dataclass(frozen=True)
class Round:
    new: Sequence[MarkedSentence]
    old: Sequence[MarkedSentence]
    epochs: int
    replay: float  # passes over the old sentences, in all
    rate: float

    def examples(self, schema: Schema, rng: random.Random) -> list[Example]:
        names = Names([*self.old, *self.new], schema)
        passes, part = divmod(self.replay, 1)
        sample = rng.sample(self.old, round(part * len(self.old)))
        epochs = [*[self.new] * self.epochs, *[self.old] * int(passes), sample]
        return [example for epoch in epochs if epoch for example in varied(epoch, names, rng)]

    def digest(self, start: str, seed: int) -> str:
        """Names the round's folder, so that other text or another start never resumes it."""
        marked = [
            (s.text, s.kind, sorted(s.traits | s.sites), s.partial, [*map(_labels, s.marks)])
            for s in (*self.new, *self.old)
        ]
        described = (marked, len(self.new), self.epochs, self.replay, self.rate, start, seed)
        return hashlib.sha256(repr(described).encode()).hexdigest()[:12]


def corpus_rounds() -> list[Round]:
    """Each round's old sentences are those of all the rounds before it."""
    plan = read_yaml(CORPUS / "rounds.yaml")
    earlier, rounds = _paths(plan["known"]), []
    for entry in plan["rounds"]:
        batches = _paths(entry["batches"])
        new, old = training_sentences(batches), training_sentences(earlier)
        rounds.append(Round(new, old, entry["epochs"], entry["replay"], entry["rate"]))
        earlier = [*earlier, *batches]
    return rounds


def _labels(mark: Mark) -> list[str]:
    return [mark.concept.observation, *sorted(mark.sites | mark.attributes)]


def _paths(patterns: Sequence[str]) -> list[Path]:
    found = (path for p in patterns for path in sorted((CORPUS / "sentences").glob(f"{p}.txt")))
    return [path for path in found if not path.stem.endswith("-val")]
