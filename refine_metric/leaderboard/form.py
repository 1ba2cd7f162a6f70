"""The form that adds a system: choose a file, check its score, and then publish it."""

from typing import Any

import gradio as gr

from refine_metric.leaderboard.board import Board
from refine_metric.leaderboard.entry import LONGEST_NAME, Entry
from refine_metric.leaderboard.preview import Preview
from refine_metric.leaderboard.refusal import RefusalError
from refine_metric.leaderboard.uploads import Uploads
from refine_metric.leaderboard.views import failure_html, render, standings_html

_WHEN_BOTH_GIVEN = "(name, file) => ({__type__: 'update', interactive: !!(name?.trim() && file)})"
_NOT_SAVED = (
    "The server could not save the entry. Your score is still here: press Publish again later, "
    "or tell the server's owner that its store cannot be written."
)

Upload = dict[str, Any] | None
Changes = dict[Any, Any]  # for each component that changes, its new value


class SubmissionForm:
    """Adds its components to the page being built. Publishing redraws ``ranking`` and ``plot``."""

    def __init__(self, board: Board, uploads: Uploads, ranking: gr.HTML, plot: gr.HTML) -> None:
        self._board, self._uploads, self._standings = board, uploads, (ranking, plot)
        self._name = gr.Textbox(label="System name", max_length=LONGEST_NAME, max_lines=1)
        self._file = gr.File(label="Predictions", height=110, elem_id="upload")
        # Given a URL in place of an upload, Gradio would download it, whatever its size.
        self._file.async_move_resource_to_block_cache = _left_in_place
        self._score = gr.Button("Score and check", variant="primary", interactive=False)
        self._shown = gr.HTML(elem_id="preview", apply_default_css=False, js_on_load=None)
        self._outcome = gr.HTML(elem_id="outcome", apply_default_css=False, js_on_load=None)
        with gr.Row(visible=False) as self._question:
            self._publish = gr.Button("Publish", variant="primary", min_width=100)
            self._discard = gr.Button("Discard", min_width=100)
        # It stays on the server, so a visitor can publish only a score that the server worked out.
        self._preview = gr.State()
        self._connect()

    def _connect(self) -> None:
        given = [self._name, self._file]
        changing = [*given, self._score, self._shown, self._outcome, self._question, self._preview]
        gr.on([self._name.change, self._file.change], None, given, self._score, js=_WHEN_BOTH_GIVEN)
        # One file is scored at a time, whichever way it came.
        scoring = {"preprocess": False, "concurrency_id": "scoring", "show_progress_on": self._file}
        gr.Button(visible=False).click(
            self.submit,
            given,
            [self._outcome, *self._standings, self._file],
            api_visibility="undocumented",
            **scoring,
        )
        self._score.click(self.check, given, changing, api_visibility="private", **scoring)
        self._publish.click(
            self.publish,
            [self._name, self._preview],
            [*changing, *self._standings],
            show_progress_on=self._shown,
            api_visibility="private",
        )
        self._discard.click(
            self.discard, outputs=changing, show_progress="hidden", api_visibility="private"
        )

    def check(self, name: str | None, file: Upload) -> Changes:
        """Score the file and ask. The name comes first, so that refusing it costs no file."""
        try:
            self._board.free_name(name or "")
        except Exception as error:
            return {self._outcome: failure_html(error)}
        try:
            preview, file_name = self._scored(file)
        except Exception as error:
            return self._asking(None) | {self._outcome: failure_html(error)}
        shown = render(
            "preview",
            preview=preview,
            file_name=file_name,
            board=self._board,
            rank=self._board.rank_of(preview),
        )
        return self._asking(preview, shown)

    def publish(self, name: str | None, preview: Preview | None) -> Changes:
        """After a refusal the preview stays, so nothing has to be uploaded or scored again."""
        if preview is None:
            gone = RefusalError("That score is no longer here. Choose the file again.")
            return self._asking(None) | {self._outcome: failure_html(gone)}
        try:
            entry = self._board.publish(name or "", preview)
        except Exception as error:
            return {self._outcome: failure_html(error, _NOT_SAVED)}
        redrawn = dict(zip(self._standings, standings_html(self._board, entry.key), strict=True))
        added = {self._name: "", self._outcome: _added(entry, preview)}
        return self._asking(None) | redrawn | added

    def discard(self) -> Changes:
        return self._asking(None)

    def submit(self, name: str | None, file: Upload) -> tuple[str, str, str, None]:
        """The route for programs, which scores and publishes without asking."""
        try:
            with self._uploads.claimed(file["path"] if file else None) as path:
                self._board.free_name(name or "")
                preview = self._board.preview(path)
            entry = self._board.publish(name or "", preview)
        except Exception as error:
            return failure_html(error), *standings_html(self._board), None
        added = _added(entry, preview, with_warnings=True)
        return added, *standings_html(self._board, entry.key), None

    def _scored(self, file: Upload) -> tuple[Preview, str]:
        with self._uploads.claimed(file["path"] if file else None) as path:
            return self._board.preview(path), path.name

    def _asking(self, preview: Preview | None, shown: str = "") -> Changes:
        """A preview takes the upload's place, so Publish never stands beside another file."""
        return {
            self._preview: preview,
            self._file: gr.update(value=None, visible=preview is None),
            self._shown: shown,
            self._outcome: "",
            self._score: gr.update(visible=preview is None),
            self._question: gr.update(visible=preview is not None),
        }


def _added(entry: Entry, preview: Preview, with_warnings: bool = False) -> str:
    warnings = preview.warnings if with_warnings else ()
    return render("added", entry=entry, by_id=preview.reading.by_id, warnings=warnings)


async def _left_in_place(path: str) -> str:
    return path
