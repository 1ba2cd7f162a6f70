from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.labels.prompts import load_prompts
from tests.support.ran_commands import RAN

VERSION_1 = Path(__file__).parents[1] / "fixtures/ran_prompts_v1/prompts.yaml"
BUILT_IN = load_prompts(RAN)


def test_a_version_1_file_still_asks_the_same_questions():
    prompts = load_prompts(RAN, VERSION_1)
    assert prompts.names == (*RAN.names, "Hiatal Hernia")
    assert prompts.questions["Hiatal Hernia"].counts == "possible"
    assert prompts.fingerprint == "69d4de1f"


def test_a_short_file_is_laid_over_the_built_in_prompts(tmp_path):
    (path := tmp_path / "p.yaml").write_text("labels: {edema: 'Wet lungs?'}")
    assert load_prompts(RAN, path) == BUILT_IN.with_question("Edema", "Wet lungs?")
    assert load_prompts(RAN, path).fingerprint != BUILT_IN.fingerprint


def test_a_frozen_set_reads_back_the_same(tmp_path):
    prompts = BUILT_IN.with_label("Goître").with_question("Edema", "a: #b\n 'c' $5")
    prompts = prompts.with_policy("negative")
    (path := tmp_path / "p.yaml").write_text(prompts.to_yaml(), encoding="utf-8")
    assert load_prompts(RAN, path) == prompts


def test_a_policy_that_the_template_would_ignore_is_refused(tmp_path):
    (path := tmp_path / "p.yaml").write_text("template: $report $question")
    with pytest.raises(ValueError, match="no effect"):
        load_prompts(RAN, path).with_policy("negative")


@given(st.text(alphabet="${}\\questionrp "))
def test_a_report_is_never_read_as_a_template(text):
    report = f"$question{text}"
    assert f"<report>\n{report}\n</report>" in BUILT_IN.fill("template", "Edema", report=report)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("format_version: 2\nnew: 1", "Upgrade"),
        ("labels: [", "not UTF-8 YAML at line 1"),
        ("", "keys are among"),
        ("Secret findings: none", "keys are among"),
        ("template: $question only", r"must hold \$question, \$report"),
        ("labels: {No Finding: Normal}", "takes no question"),
        ("labels: {Hernia: {counts: possible}}", "needs a question"),
        ("labels: {Edema: {counts: maybe}}", "possible, probable, definite"),
        ("max_tokens: many", "whole number"),
        ("hedges: {possible: Yes.}", "a sentence for each"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, content, message):
    (path := tmp_path / "p.yaml").write_text(content)
    with pytest.raises(ValueError, match=message) as error:
        load_prompts(RAN, path)
    assert "Secret" not in str(error.value)
