import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from refine_metric import Scorer
from refine_metric.cli.main import app
from refine_metric.files import open_pairs, read_table, write_rows
from refine_metric.models.finding.read.report import Report
from refine_metric.parallel import streaming
from refine_metric.scorer import OutOfScopeWarning
from refine_metric.scoring.model_source import ModelSource
from tests.support.chromium import chromium, find_chromium
from tests.support.sample_rows import LEFT, NORMAL, PNEUMOTHORAX, PREDICTIONS, REFERENCES

ROOT = Path(__file__).parents[3]
EXAMPLES = [ROOT / "examples" / f"{name}.jsonl" for name in ("predictions", "references")]
ONE_THREAD = {**os.environ, "OMP_NUM_THREADS": "1"}


@pytest.fixture(autouse=True)
def _one_model_and_small_parts(monkeypatch, errors):
    """Each command would load the same model again; parts of three cross their own borders."""
    load = ModelSource.model.func
    bundled = errors.model
    shared = property(lambda self: load(self) if self._options.model else bundled)
    monkeypatch.setattr(ModelSource, "model", shared)
    monkeypatch.setattr(streaming, "ROWS_AT_ONCE", 3)


@pytest.fixture
def pairs(tmp_path):
    def save(predictions=PREDICTIONS, references=REFERENCES):
        rows = enumerate(zip(predictions, references, strict=True))
        path = tmp_path / "pairs.jsonl"
        write_rows(path, [{"id": f"s{n}", "prediction": p, "reference": r} for n, (p, r) in rows])
        return path

    return save


def score(*arguments, **settings):
    typed = ["score", *map(str, arguments)]
    result = CliRunner().invoke(app, typed, catch_exceptions=False, **settings)
    assert result.exit_code == 0, result.output
    return result.stdout


def printed(table, name):
    return float(re.search(rf"^\s*{name}\s+(\S+)", table, re.MULTILINE)[1])


def test_the_examples_give_a_table_and_reasons():
    table = score(*EXAMPLES, "--explain")
    assert printed(table, "total") < printed(table, "wrong_location") < 0
    assert "6 reports" in table
    assert re.search(r"missed-pneumothorax.*\n.*omitted_finding: .*pneumothorax", table)


@pytest.mark.parametrize("config", ["errors", "clinical", "mrscore", "ran"])
def test_table_and_json_agree_with_the_scorer(pairs, config):
    expected = Scorer(config).score(PREDICTIONS, REFERENCES)
    result = json.loads(score(pairs(), "--config", config, "--json"))
    assert result.keys() == expected.to_dict().keys()
    assert result["sub_scores"] == pytest.approx(expected.sub_scores, abs=1e-4)
    assert (result["flags"], result["signature"]) == (expected.flags, expected.signature)
    table = score(pairs(), "--config", config)
    assert expected.signature in table
    assert f"{expected.total:.3f}" in table


@pytest.mark.parametrize("extension", ["csv", "tsv", "jsonl", "json", "parquet", "xlsx"])
def test_output_has_a_row_a_report(pairs, errors, tmp_path, extension):
    references = [LEFT, LEFT, LEFT, [NORMAL, PNEUMOTHORAX], LEFT]
    predictions = [LEFT, LEFT, LEFT, NORMAL, ""]
    score(pairs(predictions, references), "--explain", "-o", path := tmp_path / f"o.{extension}")
    table, expected = read_table(path), errors.score(predictions, references)
    assert table.values("id") == ["s0", "s1", "s2", "s3", "s4"]
    assert table.values("prediction") == predictions
    for name, values in expected.per_report.items():
        assert table.numbers(name) == pytest.approx(values, abs=1e-4)
    assert "empty_prediction" in table.values("flags")[-1]
    assert "omitted_finding" in str(table.values("explanations")[-1])


def test_standard_input_and_rows_without_text(pairs, tmp_path):
    score("-", "--no-text", "-o", tmp_path / "o.csv", input=pairs().read_text())
    assert "effusion" not in (tmp_path / "o.csv").read_text()
    assert len(list(read_table(tmp_path / "o.csv"))) == len(PREDICTIONS)


def test_ran_prices_its_mistakes_on_the_whole_corpus(pairs, tmp_path):
    expected = Scorer("ran").score(PREDICTIONS, REFERENCES, explain=True).explanations
    outputs = ("-o", tmp_path / "o.jsonl", "--html", tmp_path / "o.html", "--html-rows", 1)
    score(pairs(), "--config", "ran", "--explain", *outputs)
    assert read_table(tmp_path / "o.jsonl").values("explanations") == expected
    page = (tmp_path / "o.html").read_text()
    worst = max(expected, key=len)
    assert re.findall(r'"number">-(.*?)<', page) == [f"{one['penalty']:.3f}" for one in worst]


def test_empty_references_are_refused_or_left_out_of_the_mean(pairs, errors):
    path = pairs([NORMAL, LEFT, LEFT, LEFT], [PNEUMOTHORAX, "", " ", ""])
    with pytest.raises(ValueError, match=r"rows 2, 3, 4.*--skip-empty-references"):
        score(path)
    table = score(path, "--skip-empty-references")
    alone = errors.score([NORMAL], [PNEUMOTHORAX]).total
    assert printed(table, "total") == pytest.approx(alone, abs=1e-3)
    assert "3 empty_reference" in table
    assert "n/a" in score(pairs([LEFT], [""]), "--skip-empty-references")


def test_one_warning_counts_what_is_out_of_scope(pairs, monkeypatch):
    # Which text is out of scope is tested with the model.
    monkeypatch.setattr(Report, "out_of_scope", property(lambda report: "cake" in report.text))
    prose = "Whisk the eggs with sugar. Bake the cake for forty minutes. Serve it with cream."
    with pytest.warns(OutOfScopeWarning, match="4 of 4") as caught:
        score(pairs([prose] * 4, [prose] * 4))
    assert sum(one.category is OutOfScopeWarning for one in caught) == 1


def test_mistakes_are_found_before_any_scoring(pairs, tmp_path, monkeypatch):
    monkeypatch.setattr(Scorer, "score_rows", lambda *_: pytest.fail("It began to score."))
    for last, arguments, message in [
        (None, [], "row 9 is None"),
        (LEFT, ["-o", tmp_path / "o.doc"], "format"),
        (LEFT, ["--html", tmp_path / "pairs.jsonl"], "overwrite"),
        (LEFT * 2000, ["-o", tmp_path / "o.xlsx"], "does not fit"),
        ([LEFT, NORMAL], ["--config", "ran"], "several in row 9"),
    ]:
        with pytest.raises((ValueError, TypeError), match=message):
            score(pairs([LEFT] * 9, [*[LEFT] * 8, last]), *arguments)


def test_a_pair_model_gets_a_page_without_reasons(pairs, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT / "tests" / "fixtures" / "pair_v1")
    path = pairs(["Possible mass."], ["Mass."])
    score(path, "--model", "model", "--html", tmp_path / "o.html")
    assert "Possible mass." in (tmp_path / "o.html").read_text()
    with pytest.raises(ValueError, match="gives no reasons"):
        score(path, "--model", "model", "--explain")


@pytest.mark.skipif(not find_chromium(), reason="needs Chromium")
def test_the_page_in_a_browser(pairs, tmp_path):
    markup = f"{LEFT} <b>Bold</b> & <img src=a.png>"
    path = pairs([markup, NORMAL, LEFT], [markup, f"{PNEUMOTHORAX} {LEFT}", LEFT])
    score(path, "--html", tmp_path / "o.html", "--html-rows", 2)
    requests = []
    with chromium() as browser:
        page = browser.new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "o.html").as_uri())
        assert page.locator("h2").all_inner_texts() == ["s1", "s0"]
        assert "pneumothorax" in page.locator("mark").first.inner_text()
        left, right = (one.bounding_box() for one in page.locator("section").all()[:2])
        assert left["y"] == right["y"]
        assert left["x"] + left["width"] <= right["x"]
        assert page.locator(".report").last.inner_text() == markup
    assert len(requests) == 1


def test_help_and_a_mistake_load_nothing_slow_and_print_one_line(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "refine_metric", "score"]
    for argument, status in (("--help", 0), (str(tmp_path / "absent.csv"), 1)):
        done = subprocess.run([*command, argument], capture_output=True, text=True)
        assert done.returncode == status
        assert not re.search(r"\| +(torch|evaluate|pandas|scipy|pyarrow)$", done.stderr, re.M)
    said = [line for line in done.stderr.splitlines() if not line.startswith("import time")]
    assert said == [f"error: There is no file {argument}."]


def test_ctrl_c_leaves_the_old_result(pairs, tmp_path):
    count = 20_000
    path = pairs([f"A {n} mm nodule." for n in range(count)], [LEFT] * count)
    (output := tmp_path / "o.csv").write_text("old")
    process = subprocess.Popen(
        [sys.executable, "-m", "refine_metric", "score", path, "-o", output],
        env=ONE_THREAD,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # CI may ignore it
    )
    while process.poll() is None and not any(p.stat().st_size for p in tmp_path.glob(".partial*")):
        time.sleep(0.02)
    process.send_signal(signal.SIGINT)
    assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert (sorted(tmp_path.iterdir()), output.read_text()) == ([output, path], "old")


def test_two_processes_give_the_same_rows_in_the_same_order(pairs, tmp_path, monkeypatch):
    monkeypatch.setattr(streaming, "ROWS_AT_ONCE", 512)
    path = pairs((PREDICTIONS * 300)[:1101], (REFERENCES[:3] * 400)[:1101])  # one round and a bit
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launch = [sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu"]
    launch += ["--num_processes=2", "--main_process_ip=127.0.0.1", f"--main_process_port={port}"]
    launch += ["-m", "refine_metric", "score", path, "--json", "--html", tmp_path / "two.html"]
    two = subprocess.check_output(
        [*launch, "-o", tmp_path / "two.csv"], env=ONE_THREAD, timeout=300
    )
    one = score(path, "--json", "-o", tmp_path / "one.csv")
    assert json.loads(two)["total"] == pytest.approx(json.loads(one)["total"], abs=1e-4)
    ours, theirs = read_table(tmp_path / "one.csv"), read_table(tmp_path / "two.csv")
    assert theirs.values("id") == ours.values("id")
    assert theirs.numbers("total") == pytest.approx(ours.numbers("total"), abs=1e-4)
    assert "<mark" in (tmp_path / "two.html").read_text()


def test_each_process_scores_its_own_share_and_sends_no_text(pairs, errors):
    sent = []

    class Second(streaming.Processes):
        def gather(self, own):
            sent.append(own)
            return [None, own]

    stream = open_pairs(pairs())
    [(part, _)] = streaming.score_parts(errors, stream, 4, Second(1, 2))
    assert [pair.id for pair in part] == ["s2", "s3"]
    assert not re.search("lungs|cardiomegaly|pneumothorax", repr(sent), re.IGNORECASE)
