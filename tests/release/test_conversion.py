"""A format-1 checkpoint, written again in the current format, is the same model."""

import json
import shutil
from dataclasses import replace

import pytest

from refine_metric import Scorer
from refine_metric.models.checkpoint import CONFIG, FORMAT_VERSION, Checkpoint
from refine_metric.models.finding.settings import FindingSettings
from tests.support.marked_reports import RELEASED


@pytest.mark.filterwarnings("ignore::refine_metric.scorer.OutOfScopeWarning")
def test_the_converted_checkpoint_gives_the_frozen_scores(tmp_path):
    folder = shutil.copytree(RELEASED, tmp_path / "model")
    old = Checkpoint.open(folder)
    settings = FindingSettings.of(old).to_dict()
    replace(old.config, settings=settings, format_version=FORMAT_VERSION).write(folder)
    assert json.loads((folder / CONFIG).read_bytes())["settings"]["schema"]["name"] == "chest-v1"

    pairs = [*map(json.loads, (RELEASED.parent / "pairs.jsonl").read_text().splitlines())]
    columns = [[pair[side] for pair in pairs] for side in ("prediction", "reference")]
    for config in ("clinical", "mrscore"):
        frozen = json.loads((RELEASED.parent / "scores" / f"{config}.json").read_bytes())
        totals = Scorer(config, model=folder).score(*columns).per_report["total"]
        assert totals == pytest.approx(frozen["per_report"]["total"], abs=1e-4)
