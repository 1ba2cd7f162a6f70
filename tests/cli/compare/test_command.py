import csv
import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from refine_metric.cli.main import app
from refine_metric.scoring.model_source import ModelSource

EXAMPLES = Path(__file__).parents[3] / "examples" / "compare"
PAIR_MODEL = Path(__file__).parents[2] / "fixtures" / "pair_v1"


@pytest.fixture(autouse=True)
def in_examples(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def loaded_model(errors, monkeypatch):
    """Spares each command its loading."""
    monkeypatch.setattr(ModelSource, "model", errors.model)


def compare(arguments):
    command = f"compare --references references.csv --resamples 200 {arguments}"
    return CliRunner().invoke(app, command, catch_exceptions=False).stdout


def test_one_run_writes_every_format_and_joins_by_id(loaded_model):
    header, *rows = Path("careful.csv").read_text().splitlines()
    Path("twin.csv").write_text("\n".join([header, *reversed(rows)]))
    shown = compare(
        "hasty.csv careful.csv twin.csv --cluster-column patient "
        "-o out.json -o out.md -o out.tex --plot out.svg"
    )
    found = json.loads(Path("out.json").read_text())
    assert [system["name"] for system in found["systems"]] == ["careful", "twin", "hasty"]
    assert {b["name"] for b in found["baselines"]} == {"constant_normal", "shuffled_references"}
    assert [test["p"] for test in found["tests"] if test["b"] == "twin"] == [1]
    assert found["clusters"] == 30
    best = found["systems"][0]
    assert best["interval"][0] < best["total"] < best["interval"][1]
    assert sum(best["sub_scores"].values()) == pytest.approx(best["total"])
    written = [Path(f"out.{kind}").read_text() for kind in ("md", "tex", "svg")]
    for text in (shown, *written):
        assert "ReFINE (errors)" in text
        assert "(constant normal)" in text
        assert "pneumothorax" not in text


def test_ran_gives_corpus_f1_with_intervals(loaded_model):
    Path("copy.csv").write_text(Path("references.csv").read_text().replace("reference", "report"))
    best, worse = json.loads(compare("terse.csv copy.csv --config ran --json"))["systems"]
    assert (best["name"], best["total"], best["interval"]) == ("copy", 1, [1, 1])
    assert worse["micro_f1_interval"][0] < worse["micro_f1"] < 1


def test_label_options_reach_a_label_set_in_also_and_weights_do_not(loaded_model):
    arguments = "--weight false_finding=2 --also ran_recall,errors --uncertain negative --json"
    found = json.loads(compare(f"terse.csv {arguments}"))
    assert "uncertain:negative" in found["also"]["ran_recall"]["signature"]
    assert "rubric:custom" in found["signature"]
    assert "rubric:errors" in found["also"]["errors"]["signature"]


def test_an_llm_can_label_for_also_beside_the_models_own_score(loaded_model, scripted_llm):
    scripted_llm.script = lambda prompt: "0"
    for name, column in (("references", "reference"), ("terse", "prediction")):
        Path(f"{name}.csv").write_text(f"id,{column}\n1,Clear lungs.\n2,Left {name} mass.")
    llm = f"--endpoint {scripted_llm.url} --llm {scripted_llm.llm}"
    with pytest.warns(UserWarning, match="only 2"):
        found = json.loads(compare(f"terse.csv --also ran_f1 {llm} --json"))
    assert "bundled" not in found["also"]["ran_f1"]["signature"]
    assert found["also"]["ran_f1"]["systems"][0]["total"] == 1  # it calls every report normal


def test_a_repeated_config_keeps_the_last_and_names_also(loaded_model):
    with pytest.warns(UserWarning, match="--config clinical --also ran"):
        first, *_ = csv.DictReader(
            compare("terse.csv --config ran --config clinical --csv").split("\n")
        )
    assert "ReFINE (clinical)" in first


@pytest.mark.filterwarnings("ignore:These groups")
def test_a_region_needs_no_column_but_one_of_that_name_wins(loaded_model):
    found = json.loads(compare("terse.csv --group-by region --json"))
    assert found["groups"]["chest"]["reports"]["scored"] > 25
    Path("references.csv").write_text(Path("references.csv").read_text().replace("site", "Region"))
    assert list(json.loads(compare("terse.csv --group-by region --json"))["groups"]) == [
        "north",
        "south",
    ]


@pytest.mark.filterwarnings("ignore:The intervals rest on only")
def test_a_folder_is_a_system_a_file_with_checkpoints_in_their_order(loaded_model):
    Path("terse.csv").rename("._step5.csv")
    Path("hasty.csv").rename("step500.csv")
    Path("careful.csv").rename("step1000.csv")
    found = json.loads(compare(". --json --html page.html"))
    assert {system["name"] for system in found["systems"]} == {"step500", "step1000"}
    assert "From step500 to step1000" in Path("page.html").read_text(encoding="utf-8")


def test_a_folder_with_no_predictions_is_refused():
    Path("outputs/run").mkdir(parents=True)
    with pytest.raises(ValueError, match="outputs holds no file of predictions"):
        compare("outputs")


def test_rows_that_a_given_column_lacks_are_never_left_out_silently(loaded_model):
    header, first, *rest = Path("careful.csv").read_text().splitlines()
    Path("gap.csv").write_text("\n".join([header, first.rpartition(",")[0] + ",", *rest]))
    with pytest.warns(UserWarning, match="chrF rests on 31 of the 32 reports"):
        latex = compare("gap.csv hasty.csv --also-column chrF --latex")
    assert "The column chrF rests on 31 reports." in latex.partition(r"\caption")[2]


def test_a_file_of_scores_alone_is_not_scored_as_reports():
    Path("scores.csv").write_text("id,GREEN\n" + "".join(f"s{n:02},0.5\n" for n in range(1, 33)))
    with pytest.raises(ValueError, match="GREEN cannot hold both the predictions and their scores"):
        compare("scores.csv --also-column GREEN")


def test_a_pair_model_still_gets_normal_references_apart():
    shutil.copytree(PAIR_MODEL, ".", dirs_exist_ok=True)
    Path("references.csv").write_text("id,report\n1,Clear lungs.\n2,Large left pneumothorax.\n3,")
    Path("only.csv").write_text("id,report\n1,Mass.\n2,Mass.\n3,Mass.")
    with pytest.raises(ValueError, match=r"empty for the ids 3\. Pass --skip-empty-references"):
        compare("only.csv")
    shown = compare(
        "only.csv --model model --skip-empty-references --normal-report Clear --markdown"
    )
    assert "| System | All (2) | Normal (1) | Abnormal (1) |" in shown
    assert "ReFINE (house_style)" in shown
    Path("later.csv").write_text("id,report\n1,Clear lungs.\n2,Mass.\n3,Clear.")
    compare("only.csv later.csv --model model --skip-empty-references --html page.html")
    assert "From only to later" in Path("page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--json --latex", "one of --json"),
        ("-o table.xlsx", r"\.md, \.tex, \.csv or \.json"),
        ("--plot ranking.gif", r"\.png"),
        ("--cluster-column ward", "no column 'ward'"),
        ("--also bleu4,meteor", "Unknown name 'meteor' in --also.*rouge_l"),
        ("--also bleu4 --tokenizer ptb", "Valid tokenizers: words"),
        ("--also-column GREEN", "careful.csv has no column 'GREEN'"),
        ("--also-column site", "careful.csv has no column 'site'"),
        ("--also-column id", "row 1 of the column id is not a number"),
        ("--also-column chrF --also-column-lower chrF", "Two columns"),
        ("--group-by ward", "no column 'ward'"),
        ("--group-by site --group-by patient", "one column, and got site, patient"),
        ("--group-by id", "too small for an interval"),
        ("--uncertain positive --also clinical", "applies only to the config"),
        ("--html page.html", "two systems"),
        ("hasty.csv --html page.html --between hasty slow", "no system 'slow'"),
        ("hasty.csv --between careful hasty", "Pass --html"),
        ("hasty.csv --html hasty.csv", "overwrite"),
        ("--confidence 95", "between 0 and 1"),
        (". -o hasty.csv", "overwrite"),
        ("system.json -o system.json", "overwrite"),
    ],
)
def test_a_mistake_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        compare(f"careful.csv {arguments}")
