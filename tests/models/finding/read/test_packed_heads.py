from dataclasses import asdict

import pytest
import torch

from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.finding.read.network import ReaderHeads
from refine_metric.models.finding.read.packed_heads import PackedHeads
from refine_metric.models.finding.read.pieces import WordPieces
from refine_metric.models.loading import load_model
from refine_metric.models.runtime import Runtime

SENTENCES = [
    ("cholelithiasis", "and", "no", "pneumoperitoneum", ",", *["very"] * 30, "small", "cyst"),
    ("small", "left", "pleural", "effusion"),
    ("normal",),
    (),
]
NAMES = torch.tensor([[0, 0, 1], [0, 3, 4], [0, 35, 37], [1, 2, 4], [2, 0, 1]])


@pytest.fixture(scope="module")
def reader():
    return load_model(Checkpoint.open(None), Runtime.choose("cpu")).reader


def outputs(heads, reader):
    inputs = WordPieces(reader.tokenizer, SENTENCES).batch(SENTENCES)
    with torch.inference_mode():
        encoded = heads.encode(reader.backbone, **inputs)
        return {
            "tags": heads.tags(encoded)[encoded.mask],
            "kinds": heads.kinds_and_traits(encoded),
            "topics": heads.topics(encoded),
            "sentence sites": heads.sentence_sites(encoded),
            **asdict(heads.describe(encoded, NAMES)),
        }


def test_packed_heads_give_what_the_trained_heads_do(reader):
    assert isinstance(reader.scoring_heads, PackedHeads)
    packed, padded = outputs(reader.scoring_heads, reader), outputs(reader.heads, reader)
    torch.testing.assert_close(packed, padded, atol=2e-5, rtol=1e-5)


def test_heads_without_sites_or_spelling_are_packed_too(reader):
    torch.manual_seed(0)
    heads = ReaderHeads(reader.heads.topic.in_features, reader.schema, buckets=0).eval()
    heads.where = None
    packed, padded = outputs(PackedHeads(heads), reader), outputs(heads, reader)
    torch.testing.assert_close(packed, padded, atol=2e-5, rtol=1e-5)


def test_packing_under_mixed_precision_loses_no_digit(reader):
    with torch.autocast("cpu", torch.bfloat16):
        heads = PackedHeads(reader.heads)
    torch.testing.assert_close(outputs(heads, reader), outputs(reader.scoring_heads, reader))
