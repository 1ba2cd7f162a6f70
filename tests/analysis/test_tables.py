import html
import io
import re

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.console import Console

from refine_metric.analysis.cells import Score
from refine_metric.analysis.intervals import Estimate
from refine_metric.analysis.plot import plot_ranking, save_plot
from refine_metric.analysis.tables import Document, Table


def table_of(name):
    return Table("Title", ["System", "Score"], [[name, "-0.5 [-0.7, 0.1]"]], [["(floor)", "n/a"]])


@given(st.text("ab_*|`<>&[]()!\\$~#", min_size=1, max_size=12))
def test_a_name_stays_text_in_markdown(name):
    page = MarkdownIt().enable(["table", "strikethrough"]).render(table_of(name).markdown())
    assert f"<td>{html.escape(name)}</td>" in page


def test_a_name_stays_text_in_latex():
    lines = table_of(r"[a]_50% \b-1").latex().splitlines()
    assert r"{}[a]\_50\% \textbackslash{}b-1 & $-$0.5 [$-$0.7, 0.1] \\" in lines


def test_a_long_latex_table_is_split_and_loses_no_row():
    latex = Table("Tests", ["Name"], [["row"]] * 120, [["floor"]]).latex()
    assert [latex.count(text) for text in (r"\begin{table}", "row", "floor")] == [3, 120, 1]
    assert len(set(re.findall(r"\\label\{(.*)\}", latex))) == 3


def test_only_a_wide_latex_table_spans_both_columns_of_a_paper():
    narrow, wide = (Table("Title", ["Score"] * n, [["0.5"] * n]).latex() for n in (4, 10))
    assert (narrow.splitlines()[-1], wide.splitlines()[-1]) == (r"\end{table}", r"\end{table*}")


def test_every_table_has_a_label_of_its_own():
    titles = "Errors of 甲", "Errors of 乙", "errors of 2", "50%"
    latex = Document([Table(title, ["Name"], [["row"]]) for title in titles]).latex()
    labels = re.findall(r"\\label\{tab:([a-z0-9-]+)\}", latex)
    assert len(set(labels)) == 4


def test_a_name_stays_text_on_the_terminal(capsys):
    Document([table_of("[bold]a :smile:")], ["A note."]).show()
    assert "[bold]a :smile:   -0.5 [-0.7, 0.1]" in capsys.readouterr().out


def test_the_plot_draws_each_interval_in_order(tmp_path):
    systems = {r"$\nope$": Estimate(2.0, 1.0, 3.0), "unscored": Estimate(None)}
    figure = plot_ranking(systems, "Score", {"floor": Estimate(0.0)})
    [axes] = figure.axes
    assert [label.get_text() for label in axes.get_yticklabels()] == [*systems, "floor"]
    assert axes.yaxis_inverted()
    assert axes.lines[0].get_xydata().tolist() == [[1, 0], [3, 0]]
    save_plot(figure, tmp_path / "ranking.png")
    assert (tmp_path / "ranking.png").read_bytes().startswith(b"\x89PNG")


def test_a_wide_table_is_shown_in_parts_and_no_figure_is_folded():
    scores = [Score(Estimate(number, -10.5, 10.5)) for number in range(9)]
    table = Table("Wide", ["System", *"abcdefghi"], [["a long system name", *scores]])
    console = Console(width=80, file=io.StringIO())
    parts = table.fitting(console)
    console.print(*(part.rich() for part in parts))
    assert [name for part in parts for name in part.header[1:]] == list("abcdefghi")
    assert console.file.getvalue().count("[-10.500, 10.500]") == 9
