import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from refine_metric.cli.main import app

EXAMPLES = Path(__file__).parents[2] / "examples" / "compare"
PAIR_MODEL = Path(__file__).parents[1] / "fixtures" / "pair_v1"


@pytest.fixture(autouse=True)
def in_examples(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def compare(arguments):
    command = f"compare --references references.csv --resamples 200 {arguments}"
    return CliRunner().invoke(app, command, catch_exceptions=False).stdout


def test_one_run_writes_every_format_and_joins_by_id():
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
    assert found["clusters"] == 16
    best = found["systems"][0]
    assert best["interval"][0] < best["total"] < best["interval"][1]
    assert sum(best["sub_scores"].values()) == pytest.approx(best["total"])
    written = [Path(f"out.{kind}").read_text() for kind in ("md", "tex", "svg")]
    for text in (shown, *written):
        assert "ReFINE (errors)" in text
        assert "(constant normal)" in text
        assert "pneumothorax" not in text


def test_ran_gives_corpus_f1_with_intervals():
    Path("copy.csv").write_text(Path("references.csv").read_text().replace("reference", "report"))
    best, worse = json.loads(compare("terse.csv copy.csv --config ran --json"))["systems"]
    assert (best["name"], best["total"], best["interval"]) == ("copy", 1, [1, 1])
    assert worse["micro_f1_interval"][0] < worse["micro_f1"] < 1


@pytest.mark.filterwarnings("ignore:The intervals rest on only")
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


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--json --latex", "one of --json"),
        ("-o table.xlsx", r"\.md, \.tex or \.json"),
        ("--plot ranking.gif", r"\.png"),
        ("--cluster-column ward", "no column 'ward'"),
        ("--confidence 95", "between 0 and 1"),
        ("system.json -o system.json", "overwrite"),
    ],
)
def test_a_mistake_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        compare(f"careful.csv {arguments}")
