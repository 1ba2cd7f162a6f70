import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from refine_metric.analysis.column import Column, Field
from refine_metric.analysis.comparison import Comparison
from refine_metric.analysis.comparison_tables import comparison_tables
from refine_metric.analysis.intervals import Resampling
from refine_metric.analysis.ranking import Sample, rank
from refine_metric.analysis.tally import Tally

ROWS = np.ones(20, dtype=bool)
NOISE = np.tile([0.5, -0.5], 10)


def ranking(title, systems, baselines=(), lower_is_better=False):
    tallies = Field(systems, dict(baselines)).map(lambda own: Tally.of_scores(own * np.ones(20)))
    column = replace(Column.of_tallies(title, title, tallies), lower_is_better=lower_is_better)
    return rank(column, Sample(ROWS, ROWS, None, Resampling(400)))


@pytest.fixture(scope="module")
def document():
    main = ranking("Main", {"low": -1, "a_1": 2, "near": 1.99 + NOISE}, {"floor": 0, "oracle": 3})
    also = {
        ("tie", ""): ranking("[Tie] 100%", {"low": 1, "a_1": 1, "near": 0}),
        ("cost", ""): ranking("Cost", {"low": 1, "a_1": 5, "near": 5}, lower_is_better=True),
        ("same", ""): main,
        ("Main", ""): replace(main, signature="another"),
    }
    whole = Comparison(**vars(main), also=also)
    return comparison_tables(replace(whole, group_by="site", groups={"R&D": whole}))


def test_the_best_is_bold_and_only_the_significantly_worse_are_marked(document):
    table = document.tables[0]
    assert table.header == [
        "System",
        "Main",
        "[Tie] 100%",
        "Cost (lower is better)",
        "Main (given)",
    ]
    marks = {
        name: ["best" * one.best + one.mark for one in scores[:3]]
        for name, *scores in (*table.rows, *table.apart)
    }
    assert marks == {
        "a_1": ["best", "best", "†"],
        "near": ["", "†", "†"],
        "low": ["†", "best", "best"],
        "(oracle)": ["", "", ""],
        "(floor)": ["†", "", ""],
    }


def test_every_format_holds_the_same_table(document):
    assert "| low | -1.000† [-1.000, -1.000] | **1.000** [1.000, 1.000] |" in document.markdown()
    latex = document.latex()
    assert r"low & $-$1.000\rlap{$^\dagger$} & \textbf{1.000} &" in latex
    assert r"\label{tab:results}" in latex
    assert r"\caption{Results on 20 reports, where site is R\&D. In each column" in latex
    assert [(row["group"], row["system"]) for row in document.records][2::5] == [
        (None, "low"),
        ("R&D", "low"),
    ]
    low = document.records[2]
    assert (low["Main"], low["Main low"], low["Main p_holm"]) == (-1, -1, pytest.approx(3 / 401))


def test_a_group_has_every_table_that_the_whole_has(document):
    titles = [table.title for table in document.tables]
    split = titles.index("Main by site, with the number of reports")
    assert titles[split + 1 :] == [f"{title}, where site is R&D" for title in titles[:split]]
    assert "Main: paired permutation tests between systems" in titles[:split]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
@pytest.mark.parametrize("packages", ["booktabs", "booktabs,graphicx"])
def test_the_latex_compiles(document, tmp_path, packages):
    document = replace(document, tables=document.tables * 12)  # more than LaTeX can hold back
    start = rf"\documentclass{{article}}\usepackage{{{packages}}}\begin{{document}}"
    (tmp_path / "paper.tex").write_text(f"{start}\n{document.latex()}\\end{{document}}")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "Overfull" not in done.stdout
    assert "multiply" not in done.stdout
