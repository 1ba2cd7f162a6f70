"""A GPU's code path, run on the CPU and on the meta device, whose tensors have no values."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from refine_metric.models.batching import Batch
from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.finding.read import reader as reader_module
from refine_metric.models.finding.read.passes import filled_out, over_names, over_sentences
from refine_metric.models.finding.read.pieces import WordPieces
from refine_metric.models.loading import load_model
from refine_metric.models.runtime import Runtime
from refine_metric.synthetic.corpus_files import corpus_sentences
from refine_metric.text.sentences import split_sentences
from tests.support.as_on_a_gpu import AsOnAGpu

TEXTS = [sentence.text for sentence in corpus_sentences(validation=True)]
SENTENCES = [s.words for text in TEXTS[:: len(TEXTS) // 80] for s in split_sentences(text)]


class Calls(TorchDispatchMode):
    """Counts the calls of attention, by the shape of their queries."""

    def __init__(self):
        super().__init__()
        self.counts = Counter()

    def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
        if "scaled_dot_product" in str(operator):
            self.counts[args[0].shape] += 1
        return operator(*args, **kwargs or {})


@pytest.fixture
def reader(loaded):
    loaded.cache.clear()
    return loaded


@pytest.fixture(scope="module")
def loaded():
    return load_model(Checkpoint.open(None), AsOnAGpu(torch.device("cpu"))).reader


@pytest.fixture(scope="module")
def expected():
    reader = load_model(Checkpoint.open(None), Runtime.choose("cpu")).reader
    return reader.read(SENTENCES, SENTENCES[:5])


def assert_same(readings, expected):
    def chances(mention):
        sure = mention.confidence, mention.concept_confidence, mention.organ_confidence
        return np.array([*sure, *mention.attribute_confidence, *mention.embedding])

    names = ("confidence", "concept_confidence", "organ_confidence", "attribute_confidence")
    plain = dict.fromkeys(names, 1)
    assert readings.keys() == expected.keys()
    assert sum(len(reading.mentions) for reading in expected.values()) > 30
    for words, reading in readings.items():
        other = expected[words]
        assert (reading.role, reading.sites) == (other.role, other.sites)
        assert reading.traits == pytest.approx(other.traits, abs=1e-4)
        assert reading.topic == pytest.approx(other.topic, abs=1e-4)
        for first, second in zip(reading.mentions, other.mentions, strict=True):
            assert replace(first, **plain) == replace(second, **plain)
            np.testing.assert_allclose(chances(first), chances(second), atol=1e-3)


def test_fixed_shapes_read_as_the_cpu_does_with_one_attention_call_a_layer(reader, expected):
    batches = []
    hook = reader.backbone.register_forward_hook(lambda *_: batches.append(1))
    with hook, Calls() as calls:
        assert_same(reader.read(SENTENCES, SENTENCES[:5]), expected)
    assert len(batches) > 2
    assert calls.counts.total() == len(batches) * len(reader.backbone.layers)
    assert {rows * width for rows, _, width, _ in calls.counts} <= {64, 128, 256, 1024}


def test_running_out_of_memory_in_the_second_pass_changes_no_reading(reader, expected, monkeypatch):
    refused = []

    def cramped(heads, encoded, names, schema):
        if encoded.mask.numel() > 512:
            refused.append(1)
            raise torch.OutOfMemoryError
        return over_names(heads, encoded, names, schema)

    monkeypatch.setattr(reader_module, "over_names", cramped)
    assert_same(reader.read(SENTENCES, SENTENCES[:5]), expected)
    assert refused


@pytest.mark.parametrize("precision", ["fp32", "fp16"])
def test_neither_pass_reads_a_value_from_the_device(precision):
    runtime = Runtime(torch.device("meta"), precision)
    reader, sentences = load_model(Checkpoint.open(None), runtime).reader, SENTENCES[:3]
    pieces = WordPieces(reader.tokenizer, sentences)
    inputs = filled_out(pieces.batch(sentences), Batch([0, 1, 2], 8, 256))
    sent = {name: runtime.send(tensor) for name, tensor in inputs.items()}
    encoded, read = over_sentences(reader.backbone, reader.heads, sent)
    names = runtime.send(torch.tensor([[0, 0, 1]] * 4))
    described = over_names(reader.heads, encoded, names, reader.schema)
    assert {(len(tensor), tensor.is_meta) for tensor in read.values()} == {(8, True)}
    assert {(len(tensor), tensor.is_meta) for tensor in described.values()} == {(4, True)}
