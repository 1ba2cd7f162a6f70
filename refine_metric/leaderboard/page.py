"""The Gradio page: its two tabs, and what their buttons do."""

import logging
from dataclasses import dataclass
from functools import partial
from typing import Any

import gradio as gr

from refine_metric.leaderboard.board import Board
from refine_metric.leaderboard.demo import EXAMPLE_PAIRS, Demo
from refine_metric.leaderboard.entry import LONGEST_NAME
from refine_metric.leaderboard.pasted import PairScorers
from refine_metric.leaderboard.refusal import RefusalError
from refine_metric.leaderboard.submission import MEGABYTE, expected_layout
from refine_metric.leaderboard.uploads import Uploads
from refine_metric.leaderboard.views import data_url, plot_html, ranking_html, render

_WAITING = 32  # requests in the queue, beyond which visitors are told to come back
_WHEN_BOTH_GIVEN = "(name, file) => ({__type__: 'update', interactive: !!(name?.trim() && file)})"
_html = partial(gr.HTML, apply_default_css=False, js_on_load=None)


@dataclass(frozen=True)
class Site:
    board: Board
    title: str = "ReFINE"
    demo: Demo | None = None
    temporary: bool = False  # the store will not outlive a restart


def build_page(site: Site, uploads: Uploads) -> gr.Blocks:
    with gr.Blocks(title=site.title, analytics_enabled=False, fill_width=True) as page:
        _html(render("header", title=site.title))
        with gr.Tab("Leaderboard"):
            _leaderboard_tab(page, site, uploads)
        with gr.Tab("Score a pair"):
            _pair_tab(PairScorers(site.board.scorer))
    return page.queue(max_size=_WAITING, api_open=False)


def _failure(error: Exception) -> str:
    """A library's message could quote a report, so neither the page nor the log gets one."""
    if isinstance(error, RefusalError):
        return render("message", kind="refused", text=str(error))
    cause = str(error) if isinstance(error, OSError) else type(error).__name__
    logging.getLogger(__name__).error("A request failed: %s", cause)
    text = "The server could not finish this. Try again later, or tell its owner."
    return render("message", kind="refused", text=text)


def _leaderboard_tab(page: gr.Blocks, site: Site, uploads: Uploads) -> None:
    board = site.board

    def show(own: str | None = None) -> tuple[str, str]:
        standings = board.standings()
        return ranking_html(board, standings, own), plot_html(board, standings)

    def submit(name: str | None, file: dict[str, Any] | None) -> tuple[str, str, str, None]:
        try:
            with uploads.claimed(file["path"] if file else None) as path:
                entry, by_id = board.submit(name or "", path)
        except Exception as error:
            return _failure(error), *show(), None
        text = (
            f"Added \u201c{entry.name}\u201d: {entry.total.text()}. Its rows were matched by "
            f"{'id' if by_id else 'position'}, and the file has been deleted."
        )
        return render("message", kind="added", text=text), *show(entry.key), None

    if site.demo or site.temporary:
        _html(render("about", demo=site.demo, temporary=site.temporary, count=board.scored))
    table, picture = show()
    ranking = _html(table, elem_id="ranking")
    with gr.Row():
        with gr.Column(scale=3):
            plot = _html(picture, elem_id="plot")
        with gr.Column(scale=2):
            name, file, button = _form(site)
            outcome = _html(elem_id="outcome")
    button.click(
        submit,
        [name, file],
        [outcome, ranking, plot, file],
        preprocess=False,
        show_progress_on=file,
        api_visibility="undocumented",
    )
    page.load(
        lambda: show(),
        outputs=[ranking, plot],
        show_progress="hidden",
        api_name="standings",
        api_visibility="undocumented",
    )


def _form(site: Site) -> tuple[gr.Textbox, gr.File, gr.Button]:
    _html(
        render(
            "instructions",
            megabytes=site.board.upload_limit / MEGABYTE,
            layout=expected_layout(site.board.references),
            sample=site.demo and data_url(site.demo.sample_csv().encode(), "text/csv"),
        )
    )
    name = gr.Textbox(label="System name", max_length=LONGEST_NAME, max_lines=1)
    file = gr.File(label="Predictions", height=110, elem_id="upload")
    # Given a URL in place of an upload, Gradio would download it, whatever its size.
    file.async_move_resource_to_block_cache = _left_in_place
    button = gr.Button("Score and add", variant="primary", interactive=False)
    gr.on([name.change, file.change], None, [name, file], button, js=_WHEN_BOTH_GIVEN)
    return name, file, button


async def _left_in_place(path: str) -> str:
    return path


def _pair_tab(scorers: PairScorers) -> None:
    def score(prediction: str | None, reference: str | None, metric: str) -> str:
        reports = {"prediction": prediction or "", "reference": reference or ""}
        try:
            result = scorers.score(reports["prediction"], reports["reference"], metric)
        except Exception as error:
            return _failure(error)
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
