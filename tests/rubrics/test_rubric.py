from pathlib import Path

import pytest
import yaml

from refine_metric import Scorer
from refine_metric.rubrics import BUILT_IN, Rubric, load_rubric

GROUPED = Path(__file__).parent / "format-1" / "grouped.yaml"
PAIR = ["Large right pneumothorax. Goiter."], ["Large left pneumothorax. Cardiomegaly."]


def written(tmp_path, content):
    path = tmp_path / "rubric.yaml"
    path.write_text(content if isinstance(content, str) else yaml.safe_dump(content))
    return path


def test_a_format_1_rubric_groups_and_weighs_criteria(errors):
    plain = errors.score(*PAIR).sub_scores
    result = Scorer(rubric=GROUPED).score(*PAIR, explain=True)
    presence = 2 * (plain["false_finding"] + plain["omitted_finding"])
    assert result.sub_scores == pytest.approx(
        {"presence": presence, "wrong_location": plain["wrong_location"]}, abs=1e-4
    )
    assert sum(e["penalty"] for e in result.explanations[0]) == pytest.approx(-result.total)


def test_points_rescale_a_criterion(tmp_path):
    path = written(tmp_path, {"scale": "points", "criteria": {"grammar": {"points": 50}}})
    assert Scorer(rubric=path).score(PAIR[1], PAIR[1]).total == 50


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_copy_of_a_built_in_rubric_has_its_signature(tmp_path, name):
    rubric = load_rubric(name)
    assert Rubric.from_dict(rubric.to_dict()) == rubric
    path = written(tmp_path, {**rubric.to_dict(), "name": "mine"})
    assert Scorer(rubric=path).signature == Scorer(name).signature


def test_a_criterion_that_the_model_lacks_says_to_train(tmp_path):
    with pytest.raises(ValueError, match=r"cannot score 'tone'.*Train a model"):
        Scorer(rubric=written(tmp_path, {"criteria": {"tone": "Polite."}})).score(*PAIR)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("criteria: [a", "not valid"),
        ("", "must be a mapping"),
        ({"format_version": 2, "criteria": {"a": "x"}}, "Upgrade"),
        ({"criteria": {}}, "at least one"),
        ({"criteria": {"a": {"wieght": 2}}}, "Valid keys"),
        ({"criteria": {"a": {"weight": "two"}}}, "must be a number"),
        ({"criteria": {"a": {"sum_of": ["b"]}, "b": "x"}}, "repeats b"),
        ({"criteria": {"total": "x"}}, "cannot be named"),
        ({"criteria": {"a": "x"}, "scale": "stars"}, "Valid scales"),
    ],
)
def test_a_bad_rubric_says_what_is_wrong(tmp_path, content, message):
    with pytest.raises(ValueError, match=message):
        load_rubric(written(tmp_path, content))
