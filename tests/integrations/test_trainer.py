import math
import pickle
import random
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from transformers import (
    DataCollatorForSeq2Seq,
    EvalPrediction,
    Seq2SeqTrainer,
    Seq2SeqTrainingArguments,
    T5Config,
    T5ForConditionalGeneration,
    set_seed,
)

from refine_metric import make_compute_metrics
from refine_metric.models import loading
from refine_metric.models.finding.read import report_reader
from tests.support.sample_rows import LEFT, PNEUMOTHORAX, PREDICTIONS, REFERENCES

pytestmark = pytest.mark.filterwarnings("ignore::refine_metric.scorer.OutOfScopeWarning")
PROMPT = f"Prior study: {PNEUMOTHORAX} Report:"  # costs points wherever it is not removed


@pytest.fixture(scope="module")
def compute_metrics(t5_tokenizer):
    return make_compute_metrics(t5_tokenizer)


@pytest.fixture(scope="module")
def chat_metrics(chat_tokenizer):
    return make_compute_metrics(chat_tokenizer)


def flat(result):
    named = {f"refine_{name}": value for name, value in result.sub_scores.items()}
    return pytest.approx({"refine": result.total, **named}, abs=1e-4)


def padded(rows, width=32):
    return np.array([row + [-100] * (width - len(row)) for row in rows])


def encoded(tokenizer, texts):
    return padded(tokenizer(texts)["input_ids"])


def logits_of(ids, filler=0):
    ids = torch.tensor(np.where(ids < 0, filler, ids))
    return torch.nn.functional.one_hot(ids).float().numpy()


def arguments(folder, **more):
    quiet = {"report_to": "none", "disable_tqdm": True, "use_cpu": True}
    return Seq2SeqTrainingArguments(str(folder), per_device_eval_batch_size=2, **quiet, **more)


def seq2seq_trainer(tokenizer, compute_metrics, args, references=REFERENCES):
    set_seed(0)
    sizes = {"d_model": 16, "d_ff": 16, "d_kv": 8, "num_layers": 1, "num_heads": 2}
    model = T5ForConditionalGeneration(T5Config(decoder_start_token_id=0, **sizes))
    rows = [tokenizer("Write the report.", text_target=text) for text in references]
    return Seq2SeqTrainer(
        model,
        args,
        data_collator=DataCollatorForSeq2Seq(tokenizer),
        train_dataset=rows,
        eval_dataset=rows,
        compute_metrics=compute_metrics,
    )


def test_generated_ids_give_flat_floats(compute_metrics, t5_tokenizer, errors):
    ids, labels = encoded(t5_tokenizer, PREDICTIONS), encoded(t5_tokenizer, REFERENCES)
    expected = flat(errors.score(PREDICTIONS, REFERENCES))
    images = np.zeros((4, 3, 2, 2))
    for evaluation in (
        EvalPrediction(ids, labels),
        EvalPrediction(ids, labels, inputs=images),
        EvalPrediction(ids, labels, inputs=encoded(t5_tokenizer, [PROMPT] * 4)),
        EvalPrediction([ids[:1, :20], ids[1:]], [labels[:1], labels[1:]]),
        (ids, labels),
    ):
        metrics = compute_metrics(evaluation)
        assert metrics == expected
        assert {type(value) for value in metrics.values()} == {float}


def test_batches_are_scored_together_and_then_forgotten(compute_metrics, t5_tokenizer, errors):
    ids, labels = (torch.tensor(encoded(t5_tokenizer, t)) for t in (PREDICTIONS, REFERENCES))
    for _ in range(2):
        assert compute_metrics(EvalPrediction(ids[:3], labels[:3]), compute_result=False) == {}
        metrics = compute_metrics(EvalPrediction(ids[3:], labels[3:]), compute_result=True)
        assert metrics == flat(errors.score(PREDICTIONS, REFERENCES))


def test_logits_count_only_where_there_is_a_label(compute_metrics, t5_tokenizer):
    labels = encoded(t5_tokenizer, [LEFT])
    beyond = padded([t5_tokenizer(LEFT)["input_ids"] + t5_tokenizer(PNEUMOTHORAX)["input_ids"]])
    outputs = (logits_of(beyond), np.zeros((1, 5, 16)))
    started = np.insert(beyond, 0, t5_tokenizer.eos_token_id, axis=1)
    for evaluation in (
        (outputs, labels),
        ([outputs], [labels]),
        (beyond, labels),
        (started, labels),
    ):
        assert compute_metrics(evaluation)["refine"] == pytest.approx(0, abs=1e-4)


def test_a_decoders_prompt_is_not_scored(chat_metrics, chat_tokenizer, errors):
    prompts = chat_tokenizer([PROMPT, PNEUMOTHORAX] * 2, padding=True)["input_ids"]
    replies = chat_tokenizer(PREDICTIONS)["input_ids"]
    ids = padded([prompt + reply for prompt, reply in zip(prompts, replies, strict=True)], 48)
    labels = encoded(chat_tokenizer, REFERENCES)
    for inputs in (padded(prompts), {"input_ids": torch.tensor(prompts)}):
        metrics = chat_metrics(EvalPrediction(ids, labels, inputs=inputs))
        assert metrics == flat(errors.score(PREDICTIONS, REFERENCES))
    with pytest.warns(UserWarning, match="include_for_metrics"):
        chat_metrics(EvalPrediction(ids, labels))


@pytest.mark.filterwarnings("ignore:This looks like a decoder-only")
def test_a_decoders_masked_prompt_is_not_scored(chat_metrics, chat_tokenizer):
    prompt, reply = chat_tokenizer([PROMPT, "No pneumothorax."])["input_ids"]
    inputs, labels = padded([prompt + reply]), padded([[-100] * len(prompt) + reply])
    following = padded([prompt[1:] + reply])
    for evaluation in (
        EvalPrediction(logits_of(following), labels),
        EvalPrediction(following, labels, inputs=inputs),
        EvalPrediction(following, labels),
        EvalPrediction(np.array([prompt + reply]), labels),
    ):
        assert chat_metrics(evaluation)["refine"] == pytest.approx(0, abs=1e-4)


def test_empty_references_are_left_out(compute_metrics, t5_tokenizer):
    ids, labels = encoded(t5_tokenizer, [LEFT, LEFT]), encoded(t5_tokenizer, [LEFT, ""])
    with pytest.warns(UserWarning, match="references are empty"):
        assert compute_metrics((ids, labels))["refine"] == pytest.approx(0, abs=1e-4)
        assert math.isnan(compute_metrics((ids[1:], labels[1:]))["refine"])


def test_generation_cut_at_the_default_length_is_warned_of(compute_metrics, t5_tokenizer):
    labels = np.array([t5_tokenizer(" ".join(REFERENCES))["input_ids"]])
    with pytest.warns(UserWarning, match="generation_max_length"):
        compute_metrics((labels[:, :21], labels))


def test_ran_has_plain_keys_and_micro_f1(t5_tokenizer):
    labels = encoded(t5_tokenizer, [LEFT])
    processor = SimpleNamespace(tokenizer=t5_tokenizer)
    metrics = pickle.loads(pickle.dumps(make_compute_metrics(processor, "ran")))((labels, labels))
    assert metrics["refine"] == metrics["refine_micro_f1"] == 1
    assert math.isnan(metrics["refine_calcification_lung_and_mediastinal"])
    assert all(key.isidentifier() and type(value) is float for key, value in metrics.items())


def test_ctrate_logs_crg(t5_tokenizer):
    labels = encoded(t5_tokenizer, [LEFT])
    metrics = make_compute_metrics(t5_tokenizer, "ctrate")((labels, labels))
    assert metrics["refine"] == metrics["refine_Pleural_effusion"] == metrics["refine_crg"] == 1


def test_mistakes_are_named(compute_metrics):
    ids = np.ones((2, 3), dtype=int)
    with pytest.raises(TypeError, match="tokenizer"):
        make_compute_metrics("clinical")
    with pytest.raises(ValueError, match="no labels"):
        compute_metrics(EvalPrediction(ids, None))
    with pytest.raises(ValueError, match="Unequal lengths"):
        compute_metrics(EvalPrediction(ids, ids[:1]))
    with pytest.raises(TypeError, match="token ids"):
        compute_metrics(([LEFT], [LEFT]))


def test_loading_and_scoring_leave_the_runs_state_alone(t5_tokenizer):
    def state():
        generators = random.getstate(), np.random.get_state()[1].tolist(), np.random.get_state()[2]
        modes = torch.is_grad_enabled(), torch.get_default_dtype(), torch.get_default_device()
        return generators, modes, torch.get_rng_state().tolist(), torch.get_num_threads()

    before = state()
    make_compute_metrics(t5_tokenizer)(
        [encoded(t5_tokenizer, t) for t in (PREDICTIONS, REFERENCES)]
    )
    assert state() == before


@pytest.mark.filterwarnings("ignore:1 of 5 references")
def test_a_training_run_keeps_its_best_checkpoint(compute_metrics, t5_tokenizer, tmp_path):
    args = arguments(
        tmp_path,
        max_steps=2,
        eval_strategy="steps",
        eval_steps=1,
        save_steps=1,
        predict_with_generate=True,
        generation_max_length=8,
        metric_for_best_model="refine",
        load_best_model_at_end=True,
    )
    trainer = seq2seq_trainer(t5_tokenizer, compute_metrics, args, [*REFERENCES, ""])
    trainer.train()
    logged = [entry for entry in trainer.state.log_history if "eval_refine" in entry]
    assert len(logged) == 2
    assert trainer.state.best_metric == max(entry["eval_refine"] for entry in logged)
    assert logged[0]["eval_refine_omitted_finding"] < -0.5
    assert trainer.state.best_model_checkpoint


@pytest.mark.parametrize("generate", [True, False])
def test_every_way_of_batching_gives_one_result(compute_metrics, t5_tokenizer, tmp_path, generate):
    def evaluated(**more):
        args = arguments(tmp_path, predict_with_generate=generate, generation_max_length=8, **more)
        metrics = seq2seq_trainer(t5_tokenizer, compute_metrics, args).evaluate()
        return {key: value for key, value in metrics.items() if "refine" in key}

    plain = evaluated()
    assert len(plain) == 7
    for more in ({"eval_do_concat_batches": False}, {"batch_eval_metrics": True}):
        assert evaluated(include_for_metrics=["inputs"], **more) == pytest.approx(plain, abs=1e-4)


def test_a_real_decoder_is_scored_on_what_it_generated(
    chat_metrics, chat_tokenizer, decoder, tmp_path, monkeypatch
):
    seen, score = [], chat_metrics._scorer.score
    monkeypatch.setattr(chat_metrics._scorer, "score", lambda *t: seen.append(t) or score(*t))
    # Trainer computes the loss on these, so the labels are as long as the prompt.
    prompt = chat_tokenizer(LEFT)
    rows = [{**prompt, "labels": prompt["input_ids"]}] * 2
    args = arguments(
        tmp_path,
        predict_with_generate=True,
        generation_max_length=12,
        include_for_metrics=["inputs"],
    )
    collator = DataCollatorForSeq2Seq(chat_tokenizer)
    Seq2SeqTrainer(decoder, args, collator, compute_metrics=chat_metrics).evaluate(rows)
    [(predictions, references)] = seen
    assert references == [LEFT, LEFT]
    assert all(text and LEFT not in text for text in predictions)


def test_several_configs_give_what_each_gives_alone_from_one_reading(
    t5_tokenizer, errors, monkeypatch
):
    loads, split, model = [], [], errors.model
    split_sentences = report_reader.split_sentences
    monkeypatch.setattr(loading, "load_model", lambda *_: loads.append(1) or model)
    monkeypatch.setattr(
        report_reader,
        "split_sentences",
        lambda t, known: split.append(t) or split_sentences(t, known),
    )
    model.forget()
    ids = EvalPrediction(encoded(t5_tokenizer, PREDICTIONS), encoded(t5_tokenizer, REFERENCES))
    own = {
        "clinical": {"weights": {"false_finding": 3}},
        "ran": {"zero_division": 1},
        "errors": {"weights": {"false_finding": 3}},
    }
    options = {"device": "cpu", **own["clinical"], **own["ran"]}
    together = make_compute_metrics(t5_tokenizer, list(own), **options)(ids)
    assert len(loads) == 1
    assert sorted(split) == sorted({*PREDICTIONS, *REFERENCES})

    expected = {
        key.replace("refine", f"refine_{config}", 1): value
        for config in own
        for key, value in make_compute_metrics(t5_tokenizer, config, **own[config])(ids).items()
    }
    assert together == pytest.approx({"refine": expected["refine_clinical"], **expected})
    assert {type(value) for value in together.values()} == {float}


def test_a_real_trainer_logs_several_configs_batch_by_batch(t5_tokenizer, tmp_path):
    several = pickle.loads(pickle.dumps(make_compute_metrics(t5_tokenizer, ("clinical", "ran"))))
    args = arguments(tmp_path, batch_eval_metrics=True)
    logged = seq2seq_trainer(t5_tokenizer, several, args).evaluate()
    assert logged["eval_refine"] == logged["eval_refine_clinical"] < 1
    assert logged["eval_refine_ran_micro_f1"] == 0  # an untrained model names no finding
    assert len({id(scorer.model) for scorer in several._scorers}) == 1


@pytest.mark.parametrize(
    ("configs", "options", "message"),
    [
        ([], {}, "list of configs is empty"),
        ({"clinical", "ran"}, {}, "list of names"),
        (["clinical", None], {}, "list of names"),
        (["clinical", "rann"], {}, "Unknown config 'rann'"),
        (["clinical", "errors"], {"uncertain": "positive"}, "uncertain applies only"),
        (["ran", "ctrate"], {"weights": {"false_finding": 2}}, "weights does not apply"),
    ],
)
def test_mistakes_in_a_list_of_configs_are_named(t5_tokenizer, configs, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        make_compute_metrics(t5_tokenizer, configs, **options)
