"""How well the reader's mentions agree with the marks of held-out sentences."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from refine_metric.models.finding.attributes import CHOICES, TIPS, ZONES
from refine_metric.models.finding.model import FindingModel
from refine_metric.models.finding.reading import Mention
from refine_metric.synthetic.marks import Mark, MarkedSentence
from refine_metric.training.reader_data import Example


@dataclass(frozen=True)
class Aligned:
    """A mark and the mention on its words. Either is ``None`` if the other stands alone."""

    sentence: MarkedSentence
    mark: Mark | None
    mention: Mention | None


def aligned_mentions(model: FindingModel, sentences: Sequence[MarkedSentence]) -> list[Aligned]:
    examples = [example for example in map(Example.of, sentences) if example.marked]
    readings = model.reader.read(example.words for example in examples)
    aligned = []
    for example in examples:
        left = list(readings[example.words].mentions)
        for start, end, mark in example.names:
            touching = [m for m in left if m.name[0] < end and m.name[1] > start]
            aligned.append(Aligned(example.sentence, mark, touching[0] if touching else None))
            left = [mention for mention in left if mention not in touching]
        aligned += [Aligned(example.sentence, None, mention) for mention in left]
    return aligned


def disagreements(mark: Mark, mention: Mention) -> dict[str, bool]:
    return {
        "concept": mention.concept.name != mark.concept,
        "negation": (mention.certainty == "no") != ("no" in mark.attributes),
        **{name: getattr(mention, name) != mark.choice(name) for name in CHOICES},
        "zone": mention.zones != mark.attributes.intersection(ZONES),
        "tip": mention.tips != mark.attributes.intersection(TIPS),
        "dx": mention.explains != ("dx" in mark.attributes),
    }


def reader_figures(aligned: Sequence[Aligned]) -> dict[str, float]:
    """Precision and recall of asserted findings, and each attribute's accuracy on those found."""
    marked = [a for a in aligned if a.mark and "no" not in a.mark.attributes]
    read = [a for a in aligned if a.mention and a.mention.certainty != "no"]
    wrong = [disagreements(a.mark, a.mention) for a in marked if a.mark and a.mention]
    return {
        "precision": fmean(bool(a.mark and "no" not in a.mark.attributes) for a in read),
        "recall": fmean(bool(a.mention and a.mention.certainty != "no") for a in marked),
        **{name: 1 - fmean(row[name] for row in wrong) for name in wrong[0] if name != "negation"},
    }


def unlisted_similarities(
    model: FindingModel, aligned: Sequence[Aligned], concepts: Container[str]
) -> tuple[np.ndarray, np.ndarray]:
    """Similarities of those concepts' mentions: to their own kind, and to unrelated findings."""
    found = [(a.mark.concept, a.mention.embedding) for a in aligned if a.mark and a.mention]
    numbers = np.array([model.hierarchy.index[concept] for concept, _ in found])
    embeddings = np.stack([embedding for _, embedding in found], dtype=np.float32)
    rows = np.flatnonzero([concept in concepts for concept, _ in found])
    similarity = embeddings[rows] @ embeddings.T
    same = (numbers[rows, None] == numbers) & (rows[:, None] != np.arange(len(found)))
    return similarity[same], similarity[
        model.hierarchy.kinship[np.ix_(numbers[rows], numbers)] == 0
    ]
