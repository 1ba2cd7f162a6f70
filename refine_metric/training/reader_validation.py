"""How well the reader's mentions agree with the marks of held-out sentences."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from refine_metric.models.finding.model import FindingModel
from refine_metric.models.finding.read.reading import Mention
from refine_metric.models.finding.schema import Nearness, Schema
from refine_metric.models.finding.schema.attributes import CORE
from refine_metric.synthetic.marks import Mark, MarkedSentence
from refine_metric.training.reader_examples import Example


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


def disagreements(mark: Mark, mention: Mention, schema: Schema) -> dict[str, bool]:
    attributes, sites = schema.attributes, mention.concept.sites
    descriptors = [v for descriptor in attributes.descriptors.values() for v in descriptor.values]
    return {
        "observation": mention.concept.observation != mark.concept.observation,
        "organ": schema.sites.nearness(sites, mark.sites) == Nearness.APART,
        "site": all(sites != concept.sites for concept in mark.concepts),
        **{name: getattr(mention, name) != mark.choice(attributes.choices[name]) for name in CORE},
        "zone": mention.zones != mark.attributes.intersection(attributes.zones),
        "tip": mention.tips != mark.attributes.intersection(attributes.tips),
        "aspect": mention.aspects != mark.attributes.intersection(attributes.aspects),
        "descriptors": mention.descriptors != mark.attributes.intersection(descriptors),
        "dx": mention.explains != ("dx" in mark.attributes),
    }


def reader_figures(aligned: Sequence[Aligned], schema: Schema) -> dict[str, float]:
    """Precision and recall of asserted findings, and each label's accuracy on those found."""
    marked = [a for a in aligned if a.mark and "no" not in a.mark.attributes]
    read = [a for a in aligned if a.mention and a.mention.asserted]
    whole = [a for a in marked if not a.sentence.partial]
    wrong = [disagreements(a.mark, a.mention, schema) for a in whole if a.mark and a.mention]
    return {
        "precision": fmean(bool(a.mark and "no" not in a.mark.attributes) for a in read),
        "recall": fmean(bool(a.mention and a.mention.asserted) for a in marked),
        **{name: 1 - fmean(row[name] for row in wrong) for name in wrong[0]},
    }


def unlisted_similarities(
    model: FindingModel, aligned: Sequence[Aligned], names: Container[str]
) -> tuple[np.ndarray, np.ndarray]:
    """Similarities of those findings' mentions: to their own kind, and to unrelated findings."""
    found = [(a.mark.concept, a.mention.embedding) for a in aligned if a.mark and a.mention]
    embeddings = np.stack([embedding for _, embedding in found], dtype=np.float32)
    kinship = model.schema.concepts.kinship
    same, unrelated = [], []
    for row, (concept, _) in enumerate(found):
        for column, cosine in enumerate(
            embeddings @ embeddings[row] if concept.name in names else ()
        ):
            if found[column][0].name == concept.name and column != row:
                same.append(cosine)
            elif not kinship(concept, found[column][0]):
                unrelated.append(cosine)
    return np.array(same), np.array(unrelated)
