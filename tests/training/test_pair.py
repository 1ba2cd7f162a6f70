import json
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file

from refine_metric import Scorer
from refine_metric.models.checkpoint import ADAPTER, FILES, Checkpoint
from refine_metric.rubrics import Criterion, Rubric
from refine_metric.synthetic.pair_dataset import PairDataset
from refine_metric.training.validation import length_baseline
from tests.support.full_disk import room_for
from tests.support.pair_training import CRITERIA, example_pairs, save_backbone, train_tiny

LEARNING = {"max_steps": 150, "learning_rate": 0.003, "pooling": "mean"}


@pytest.fixture(scope="module")
def backbone(tmp_path_factory):
    return save_backbone(tmp_path_factory.mktemp("backbone"))


def score_pairs(model, pairs):
    scorer, references = Scorer(model=model), [pair.reference for pair in pairs]
    return [
        torch.tensor(
            scorer.score([getattr(p, side) for p in pairs], references).per_report["total"]
        )
        for side in ("accepted", "rejected")
    ]


def test_it_learns_and_the_saved_model_gives_the_reported_figures(backbone, tmp_path):
    dataset = example_pairs(240, 40)
    report = train_tiny(tmp_path, backbone, dataset, **LEARNING)
    figures = report["held_out"]["validation"]["after"]
    assert list(figures) == ["total", *CRITERIA]
    assert figures["total"]["accuracy"] >= 0.85
    assert json.loads((tmp_path / "training.json").read_text()) == report
    assert {path.name for path in tmp_path.iterdir()} == {*FILES, "training.json"}

    pairs = dataset.splits["validation"]
    labels = [[sum(p.accepted_scores.values()), sum(p.rejected_scores.values())] for p in pairs]
    error = (torch.stack(score_pairs(tmp_path, pairs), 1) - torch.tensor(labels)).abs().mean()
    assert error.item() == pytest.approx(figures["total"]["mean_error"], abs=1e-4)


def test_a_points_rubric_is_learned_in_its_own_units(backbone, tmp_path):
    def in_points(pair):
        sides = ("accepted_scores", "rejected_scores")
        return replace(
            pair, **{s: {n: 30 + 30 * v for n, v in getattr(pair, s).items()} for s in sides}
        )

    rubric = Rubric("style", tuple(Criterion(name, points=30) for name in CRITERIA), "points")
    splits = {name: [*map(in_points, ps)] for name, ps in example_pairs(240, 40).splits.items()}
    train_tiny(tmp_path, backbone, PairDataset(rubric, splits), **LEARNING)
    accepted, rejected = score_pairs(tmp_path, splits["validation"])
    assert 0 <= rejected.min() < accepted.max() <= 90
    assert (accepted - rejected).mean() > 25


def test_the_examples_lengths_give_nothing_away():
    assert length_baseline(*example_pairs(320, 200).splits.values()) == 0.5


def test_checkpointing_changes_nothing_and_the_other_options_do(backbone, tmp_path, monkeypatch):
    monkeypatch.setenv("ACCELERATE_MIXED_PRECISION", "no")  # transformers 4 would leave bf16 here

    def adapter(name, **settings):
        train_tiny(tmp_path / name, backbone, **settings)
        return torch.cat([v.flatten() for v in load_file(tmp_path / name / ADAPTER).values()])

    plain = adapter("plain")
    assert adapter("checkpointed", gradient_checkpointing=True).allclose(plain, atol=1e-6)
    for name, value in {"c": 1, "total_weight": 0, "regression_weight": 0, "bf16": True}.items():
        assert not adapter(name, **{name: value}).allclose(plain, atol=1e-4), name


def test_a_hub_backbone_is_pinned_to_its_commit(tmp_path):
    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    train_tiny(tmp_path, name, example_pairs(2, 1), max_steps=1, lora_modules=["q_proj"])
    config = Checkpoint.open(tmp_path).config
    assert (config.backbone, len(config.backbone_revision)) == (name, 40)
    scorer = Scorer(model=tmp_path)
    predictions = ["Mass.<|im_end|>", "There may be a mass. Recommend CT."]
    together = scorer.score(predictions, ["Mass."] * 2).per_report["total"]
    assert scorer.score(predictions[:1], ["Mass."]).total == pytest.approx(together[0], abs=1e-4)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"max_length": 20}, "train split.*exceed 20 tokens.*--truncate"),
        ({"max_length": 4}, "no room"),
        ({"max_length": 5000}, "max_length exceeds"),
        ({"lora_modules": ["query"]}, "Valid: .*q_proj"),
        ({"prompt": "{reference}"}, "once each"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_written(backbone, tmp_path, settings, message):
    with pytest.raises(ValueError, match=message):
        train_tiny(tmp_path, backbone, **settings)
    assert not any(tmp_path.iterdir())


def test_truncation_is_recorded_for_scoring(backbone, tmp_path):
    train_tiny(tmp_path, backbone, max_length=20, truncate=True)
    result = Scorer(model=tmp_path, truncate=True).score(["Possible mass. " * 6], ["Mass."])
    assert result.flags == [["truncated"]]


@pytest.mark.parametrize("unwritten", ["trained.safetensors", "optimizer.pt"])
def test_a_full_disk_gets_one_line_and_the_same_command_goes_on(tmp_path, backbone, unwritten):
    settings = {"dataset": example_pairs(8, 2), "max_steps": 2, "save_steps": 1}
    train_tiny(tmp_path / "whole", backbone, **settings)
    # The weights come first, and the optimiser's state is over twice their size.
    size = (tmp_path / "whole" / ADAPTER).stat().st_size
    room = size // 2 if unwritten == "trained.safetensors" else size * 3 // 2
    with pytest.raises(OSError, match="If the disk is full"), room_for(room):
        train_tiny(tmp_path / "model", backbone, **settings)
    train_tiny(tmp_path / "model", backbone, **settings)
    assert len({(tmp_path / run / ADAPTER).read_bytes() for run in ("whole", "model")}) == 1
