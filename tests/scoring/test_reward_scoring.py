import json
import shutil
from pathlib import Path

import pytest

from refine_metric import Scorer

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize(("kind", "instead"), [("finding_v1", "clinical"), ("pair_v1", "errors")])
def test_a_model_that_cannot_read_what_it_needs_is_refused_in_one_line(kind, instead):
    scorer = Scorer("reward", model=FIXTURES / kind / "model")
    with pytest.raises(ValueError, match=rf"\AThe config 'reward' needs .*'{instead}'\.\Z"):
        scorer.score(["No effusion."], ["No effusion."])


def test_a_models_own_rubric_of_that_name_still_comes_first(tmp_path):
    shutil.copytree(FIXTURES / "pair_v1" / "model", tmp_path / "model")
    path = tmp_path / "model" / "refine_config.json"
    config = json.loads(path.read_bytes())
    config["rubrics"][0]["name"] = "reward"
    path.write_text(json.dumps(config))
    named, default = (Scorer(name, model=tmp_path / "model") for name in ("reward", None))
    assert (named.sub_score_names, named.signature) == (default.sub_score_names, default.signature)


def test_an_unknown_weight_lists_the_rewards_criteria():
    with pytest.raises(ValueError, match=r"Valid criteria: false_finding, .*padding"):
        Scorer("reward", weights={"filler": 0})
