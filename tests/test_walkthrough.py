"""The walkthrough's commands run as written, and give what it says."""

import csv
import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from refine_metric.scoring.model_source import ModelSource
from tests.support.ran_commands import run

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "walkthrough.md").read_text(encoding="utf-8")


def commands(text):
    lines = text.replace("\\\n", " ").splitlines()
    return [shlex.split(line)[1:] for line in lines if line.startswith("refine-metric ")]


def test_the_example_script_is_the_walkthrough():
    script = (ROOT / "examples" / "compare" / "paper.sh").read_text(encoding="utf-8")
    assert commands(script) == commands(PAGE) != []


def test_from_output_files_to_a_paper(errors, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ModelSource, "model", errors.model)  # to load it once
    for command in commands(PAGE):
        run(*command)

    found = json.loads(Path("results.json").read_bytes())
    assert list(found["also"]) == ["errors", "ran", "bleu4", "rouge_l", "cider", "chrF"]
    best, *_ = csv.DictReader(Path("results.csv").read_text().splitlines())
    assert best["system"] == found["systems"][0]["name"] == "careful"
    assert f"\\textbf{{{float(best['ReFINE (clinical)']):.3f}}}" in Path("results.tex").read_text()
    assert r"\label{tab:results}" in Path("results.tex").read_text()
    analysis = Path("errors.md").read_text(encoding="utf-8")
    assert "| System | north (16) | south (16) |" in analysis
    assert "| pleural effusion |" in analysis
    assert Path("findings.pdf").read_bytes().startswith(b"%PDF")
    assert "From hasty to careful" in Path("changes.html").read_text(encoding="utf-8")
    assert "s01,pneumothorax," in Path("findings.csv").read_text()

    [paragraph] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    exec(paragraph, {})
    printed = capsys.readouterr().out
    assert "32 reports of 30 patients" in printed
    assert found["signature"] in printed
    assert set(re.findall(r"\\cite\{(\w+)", printed)) == set(re.findall(r"@misc\{(\w+)", PAGE))

    if shutil.which("pdflatex"):
        start = r"\documentclass{article}\usepackage{booktabs,graphicx,url}\begin{document}"
        Path("paper.tex").write_text(rf"{start}{printed}\input{{results}}\end{{document}}")
        command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
        log = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        assert "Overfull" not in log  # a signature that runs off the page
