"""The Gradio page: its two tabs, and what their buttons do."""

from dataclasses import dataclass
from functools import partial

import gradio as gr

from refine_metric.leaderboard.board import Board
from refine_metric.leaderboard.demo import EXAMPLE_PAIRS, Demo
from refine_metric.leaderboard.form import SubmissionForm
from refine_metric.leaderboard.pasted import PairScorers
from refine_metric.leaderboard.submission import MEGABYTE, expected_layout
from refine_metric.leaderboard.uploads import Uploads
from refine_metric.leaderboard.views import data_url, failure_html, render, standings_html

_WAITING = 32  # requests in the queue, beyond which visitors are told to come back
_html = partial(gr.HTML, apply_default_css=False, js_on_load=None)


@dataclass(frozen=True)
class Site:
    """What the page shows.

    Args:
        board: the leaderboard.
        title: the page's heading.
        demo: the demo set, if the board uses it.
        temporary: the store will not outlive a restart.
    """

    board: Board
    title: str = "ReFINE"
    demo: Demo | None = None
    temporary: bool = False


def build_page(site: Site, uploads: Uploads) -> gr.Blocks:
    with gr.Blocks(title=site.title, analytics_enabled=False, fill_width=True) as page:
        _html(render("header", title=site.title))
        with gr.Tab("Leaderboard"):
            _leaderboard_tab(page, site, uploads)
        with gr.Tab("Score a pair"):
            _pair_tab(PairScorers(site.board.scorer))
    return page.queue(max_size=_WAITING, api_open=False)


def _leaderboard_tab(page: gr.Blocks, site: Site, uploads: Uploads) -> None:
    board = site.board
    if site.demo or site.temporary:
        _html(render("about", demo=site.demo, temporary=site.temporary, count=board.scored))
    table, picture = standings_html(board)
    ranking = _html(table, elem_id="ranking")
    with gr.Row():
        with gr.Column(scale=3, min_width=280):
            plot = _html(picture, elem_id="plot")
        with gr.Column(scale=2, min_width=280):
            _html(_instructions(site))
            SubmissionForm(board, uploads, ranking, plot)
    page.load(
        lambda: standings_html(board),
        outputs=[ranking, plot],
        show_progress="hidden",
        api_name="standings",
        api_visibility="undocumented",
    )


def _instructions(site: Site) -> str:
    return render(
        "instructions",
        megabytes=site.board.upload_limit / MEGABYTE,
        layout=expected_layout(site.board.references),
        sample=site.demo and data_url(site.demo.sample_csv().encode(), "text/csv"),
    )


def _pair_tab(scorers: PairScorers) -> None:
    def score(prediction: str | None, reference: str | None, metric: str) -> str:
        reports = {"prediction": prediction or "", "reference": reference or ""}
        try:
            result = scorers.score(reports["prediction"], reports["reference"], metric)
        except Exception as error:
            return failure_html(error)
        return render("pair", result=result, reports=reports, metric=metric)

    box = partial(gr.Textbox, lines=5, max_lines=14)
    with gr.Row():
        prediction = box(label="Prediction", placeholder="The generated report")
        reference = box(label="Reference", placeholder="The radiologist's report")
    names = list(scorers.scorers)
    with gr.Row(equal_height=True):
        metric = gr.Radio(names, value=names[0], label="Score", show_label=False, scale=4)
        button = gr.Button("Score", variant="primary", scale=1)
    examples = gr.Dataset(
        components=[prediction, reference],
        samples=[[pair["prediction"], pair["reference"]] for pair in EXAMPLE_PAIRS.values()],
        sample_labels=list(EXAMPLE_PAIRS),
        label="Model-written examples",
    )
    outcome = _html(elem_id="pair", min_height=80)
    note = "Pasted text goes to this server, which does not save it. Paste no patient identifiers."
    _html(f'<div class="refine"><p class="quiet">{note}</p></div>')
    scoring = {"fn": score, "inputs": [prediction, reference, metric], "outputs": outcome}
    gr.on([button.click, metric.input], **scoring, api_visibility="undocumented")
    filled = examples.click(tuple, examples, [prediction, reference], api_visibility="private")
    filled.then(**scoring, api_visibility="private")
