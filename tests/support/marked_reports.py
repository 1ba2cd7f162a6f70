"""Reports that are read from their own marks, so that the rules are tested with no model."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from refine_metric.models.finding.compare.analysis import analyse
from refine_metric.models.finding.read.decoding import Decoded, as_mentions
from refine_metric.models.finding.read.numbers import with_numbers
from refine_metric.models.finding.read.reading import Reading
from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.schema.attributes import CORE
from refine_metric.models.finding.schema.format_1 import chest_v1
from refine_metric.rubrics import ERROR_CRITERIA
from refine_metric.synthetic.corpus_files import corpus_schema
from refine_metric.synthetic.marks import parse_line
from refine_metric.text.sentences import Sentence
from refine_metric.training.reader_examples import Example

RELEASED = Path(__file__).parents[1] / "fixtures" / "finding_v1" / "model"


@cache
def released_schema():
    return chest_v1(json.loads((RELEASED / "refine_config.json").read_bytes())["settings"])


def _decoded(mark, words, schema):
    attributes, given = schema.attributes, mark.attributes
    described = [v for descriptor in attributes.descriptors.values() for v in descriptor.values]
    embedding = np.random.default_rng(list(" ".join(words).encode())).normal(size=64)
    fields = {
        **{name: mark.choice(attributes.choices[name]) for name in CORE},
        **{n: given.intersection(getattr(attributes, n)) for n in ("zones", "tips", "aspects")},
        "descriptors": given.intersection(described),
        "explains": "dx" in given,
        "embedding": embedding / np.linalg.norm(embedding),  # equal only for equal words
    }
    return Decoded(mark.concepts, "sized" in given, fields)


def read(line, schema):
    """The words of a corpus line, its plain text, and the reading that a perfect reader gives."""
    example = Example.of(marked := parse_line(line, schema))
    words = example.words
    found = [((a, b), _decoded(mark, words[a:b], schema)) for a, b, mark in example.names]
    mentions, grades = with_numbers(words, as_mentions(words, found), schema)
    role = schema.attributes.kinds.get(marked.kind, "report")
    traits = dict.fromkeys(marked.traits, 1.0)
    return words, marked.text, Reading(mentions, role, marked.sites, traits, grades)


def report(*lines, schema=None, section="findings"):
    """A sentence a line. A ``{heading}`` line owns the lines after it."""
    schema = schema or corpus_schema().with_constants(same_meaning=0.8)
    text, sentences, headings, heading = "", [], {}, ()
    for line in lines:
        words, plain, reading = read(line, schema)
        if reading.role == "heading":
            headings[heading := words] = reading
            continue
        sentence = Sentence(words, len(text), len(text) + len(plain.rstrip(".")), section)
        sentences.append((replace(sentence, heading=heading), reading))
        text += f"{plain} "
    return Report(text, sentences, schema, headings)


def differences(prediction, reference, schema=None):
    """The summed amount of each kind of difference. A report is a line, or a list of lines."""
    reports = (
        report(*([lines] if isinstance(lines, str) else lines), schema=schema)
        for lines in (prediction, reference)
    )
    amounts = {}
    for _, difference in analyse(*reports, ERROR_CRITERIA).terms:
        amounts[difference.kind] = round(amounts.get(difference.kind, 0) + difference.amount, 2)
    return amounts
