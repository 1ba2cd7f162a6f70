import pickle
from importlib.resources import files

import pytest
from datasets import Dataset

from refine_metric import RefineReward
from tests.support.sample_rows import LEFT, PNEUMOTHORAX, PREDICTIONS, REFERENCES, RIGHT


@pytest.fixture(scope="module")
def reward():
    return pickle.loads(pickle.dumps(RefineReward()))


def test_rewards_are_clinical_totals_and_sub_scores_are_logged(reward, clinical):
    logged = {}
    rewards = reward(
        prompts=["Write."] * 4,
        completions=PREDICTIONS,
        reference=REFERENCES,
        log_metric=logged.__setitem__,
        trainer_state=None,
    )
    expected = clinical.score(PREDICTIONS, REFERENCES)
    assert reward.__name__ == "refine_clinical"
    assert rewards == pytest.approx(expected.per_report["total"], abs=1e-4)
    for name, mean in expected.sub_scores.items():
        assert logged[f"refine_clinical/{name}"] == pytest.approx(mean, abs=1e-4)


@pytest.mark.parametrize(
    ("completion", "expected"),
    [
        ([{"role": "assistant", "content": LEFT}], 1),
        ([{"role": "assistant", "content": [{"type": "text", "text": LEFT}]}], 1),
        (
            [
                {"role": "assistant", "content": PNEUMOTHORAX},
                {"role": "assistant", "content": LEFT},
                {"role": "tool", "content": PNEUMOTHORAX},
            ],
            1,
        ),
        (f"<think>{PNEUMOTHORAX}</think>{LEFT}", 1),
        (f"{PNEUMOTHORAX}</think>{LEFT}", 1),
        (f"<think>{LEFT}", -1),
        ([{"role": "assistant", "content": None, "tool_calls": []}], -1),
        ([], -1),
        ("", -1),
    ],
)
def test_only_the_final_answer_is_the_report(reward, completion, expected):
    rewards = reward(completions=[completion], reference=[[RIGHT, LEFT]])
    assert rewards == pytest.approx([expected], abs=1e-4)


def test_an_empty_reference_earns_neither_none_nor_a_perfect_score():
    logged = {}
    reward = RefineReward("errors", reference_column="report")
    with pytest.warns(UserWarning, match="references are empty"):
        rewards = reward(completions=[LEFT, ""], report=["", ""], log_metric=logged.__setitem__)
    assert rewards == [-1.0, -1.0]
    assert logged["refine_errors/empty_reference"] == 1
    with pytest.raises(ValueError, match="empty in row 0"):
        RefineReward(skip_empty_references=False)(completions=[LEFT], reference=[""])


def test_a_rubric_file_takes_the_place_of_the_config():
    rubric = str(files("refine_metric.rubrics") / "errors.yaml")
    reward = pickle.loads(pickle.dumps(RefineReward(rubric=rubric)))
    assert reward(completions=[LEFT], reference=[LEFT]) == pytest.approx([0], abs=1e-4)


def test_mistakes_are_named(reward):
    with pytest.raises(ValueError, match=r"reference_column.*Received: report"):
        reward(completions=[LEFT], report=[LEFT])
    with pytest.raises(TypeError, match="row 1 is None"):
        reward(completions=[LEFT, None], reference=[LEFT, LEFT])
    with pytest.raises(ValueError, match="corpus"):
        RefineReward("ran")


@pytest.mark.parametrize("prompt", ["Report:", [{"role": "user", "content": "Report."}]])
def test_a_grpo_step_logs_the_reward_and_its_parts(
    reward, decoder, chat_tokenizer, tmp_path, prompt
):
    from trl import GRPOConfig, GRPOTrainer

    args = GRPOConfig(
        str(tmp_path),
        max_steps=1,
        per_device_train_batch_size=4,
        num_generations=2,
        max_completion_length=6,
        logging_steps=1,
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
        use_cpu=True,
    )
    rows = Dataset.from_dict({"prompt": [prompt] * 2, "reference": [LEFT, PNEUMOTHORAX]})
    trainer = GRPOTrainer(
        decoder, reward_funcs=reward, args=args, train_dataset=rows, processing_class=chat_tokenizer
    )
    trainer.train()
    step = trainer.state.log_history[0]
    parts = [step[f"refine_clinical/{name}"] for name in reward._scorer.sub_score_names]
    assert step["rewards/refine_clinical/mean"] == pytest.approx(sum(parts), abs=1e-4)
    assert -1 <= sum(parts) + 1e-4 < 1


def test_a_rank_that_scores_no_row_logs_the_same_keys(reward):
    busy, idle = {}, {}
    reward(completions=[LEFT], reference=[RIGHT], log_metric=busy.__setitem__)
    with pytest.warns(UserWarning, match="references are empty"):
        reward(completions=[LEFT], reference=[""], log_metric=idle.__setitem__)
    assert list(idle) == list(busy)
    assert {key: value for key, value in idle.items() if value != 0} == {
        "refine_clinical/empty_reference": 1
    }


def test_reasoning_that_the_prompt_opened_counts_only_once_it_is_closed(reward):
    rows = {"completions": [LEFT, f"{RIGHT}</think>{LEFT}"], "reference": [LEFT] * 2}
    chat = [[{"role": "user", "content": "Report."}]] * 2
    told = pickle.loads(pickle.dumps(RefineReward(starts_in_reasoning=True)))
    assert reward(prompts=["Report.\n<think>\n"] * 2, **rows) == pytest.approx([-1, 1], abs=1e-4)
    assert told(prompts=chat, **rows) == pytest.approx([-1, 1], abs=1e-4)
    assert reward(prompts=chat, **rows) == pytest.approx([1, 1], abs=1e-4)
