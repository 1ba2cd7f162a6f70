import re
from pathlib import Path

import pytest

from refine_metric import Scorer
from refine_metric.labels.label_set import CERTAINTIES, LABEL_SETS, load_label_set, spelled
from refine_metric.labels.prompts import load_prompts

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", LABEL_SETS)
def test_a_label_set_is_whole(name):
    label_set = load_label_set(name)
    names = label_set.names
    assert [spelled(label, names) for label in names] == list(names)  # no two are spelled alike
    assert label_set.no_finding in (None, *names)
    assert set(label_set.counts.values()) <= set(CERTAINTIES)
    assert all(set(subset.labels) <= set(names) for subset in label_set.subsets.values())
    prompts = load_prompts(label_set)
    for label, entry in label_set.labels.items():
        asked = prompts.fill("template", label, report="Text.")
        assert entry.question in asked and label_set.examination in asked and "$" not in asked


def test_the_manuals_label_set_works_with_no_code_of_its_own(tmp_path, monkeypatch, errors):
    manual = (ROOT / "docs/ran-score.md").read_text(encoding="utf-8")
    (tmp_path / "pleura.yaml").write_text(re.search(r"```yaml\n(title:.*?)```", manual, re.S)[1])
    monkeypatch.setattr("refine_metric.labels.label_set._FOLDER", tmp_path)
    monkeypatch.setattr("refine_metric.scorer.LABEL_SETS", ("pleura",))
    scorer = Scorer("pleura")
    scorer.model = errors.model
    result = scorer.score(
        ["Large left pneumothorax.", "The heart is enlarged."], ["Large left pneumothorax."] * 2
    )
    assert result.per_report["prediction_labels"] == [["Air"], ["Clear pleura"]]
    assert result.sub_scores == pytest.approx({"Clear pleura": 0, "Air": 2 / 3, "Fluid": None})
