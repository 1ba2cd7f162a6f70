"""The manual's Python examples run, and its links lead somewhere."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import evaluate
import pytest
from typer.testing import CliRunner

from refine_metric.cli.main import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("hub_card/*.md"))]
BLOCK = re.compile(r"(<!-- not run:[^\n]*-->\n+)?```python\n(.*?)```", re.DOTALL)


def examples(page):
    return [
        code for skipped, code in BLOCK.findall(page.read_text(encoding="utf-8")) if not skipped
    ]


def named(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=named)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate.config, "HF_MODULES_CACHE", tmp_path / "modules")
    monkeypatch.setattr(sys, "path", list(sys.path))  # evaluate appends its cache
    CliRunner().invoke(app, ["register"], catch_exceptions=False)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    # A real module, as a user's script is, so that worker processes can find its functions.
    monkeypatch.setitem(sys.modules, "manual", module := ModuleType("manual"))
    for code in examples(page):
        exec(compile(code, named(page), "exec"), vars(module))


@pytest.mark.parametrize("page", PAGES, ids=named)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_import_and_help_load_no_heavy_library():
    program = (
        "import sys; from refine_metric.cli.main import app;"
        "app(['--help'], standalone_mode=False);"
        "print('loaded:', *{'torch', 'evaluate', 'transformers', 'scipy'} & sys.modules.keys())"
    )
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert run.stdout.splitlines()[-1] == "loaded:"
