"""Retake the pictures of the leaderboard, with the bundled model and the demo set.

From the repository's root, with Chromium on PATH: python -m docs.images.take_leaderboard
"""

import tempfile
from pathlib import Path

from refine_metric import Scorer
from refine_metric.files import write_rows
from refine_metric.leaderboard.board import Board
from refine_metric.leaderboard.demo import Demo
from refine_metric.leaderboard.page import Site
from refine_metric.leaderboard.server import serving
from refine_metric.leaderboard.store import FolderStore
from tests.support.chromium import chromium

HERE = Path(__file__).parent


def _without_ids(demo: Demo, folder: str) -> Path:
    """A file that draws a warning."""
    path = Path(folder) / "outputs.csv"
    write_rows(path, [{"generated": text} for text in demo.systems["Impression only"]])
    return path


if __name__ == "__main__":
    demo = Demo.load()
    with tempfile.TemporaryDirectory() as empty:
        board = Board(Scorer("clinical"), demo.references, FolderStore(Path(empty)), demo.systems)
        with serving(Site(board, demo=demo)) as address, chromium() as browser:
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            page.set_default_timeout(120_000)
            page.goto(address)
            page.get_by_text("Click to Upload").wait_for()
            page.wait_for_timeout(1500)  # for the first refresh to fade in
            page.screenshot(path=HERE / "leaderboard.png", full_page=True)
            page.get_by_label("System name").fill("My system")
            page.locator("#upload input[type=file]").set_input_files(_without_ids(demo, empty))
            page.get_by_role("button", name="Score and check").click()
            page.get_by_role("button", name="Publish").wait_for()
            page.wait_for_timeout(1500)
            form = page.locator(".column", has=page.locator("#preview")).last
            form.screenshot(path=HERE / "leaderboard-check.png")
            page.get_by_role("tab", name="Score a pair").click()
            page.get_by_text("Several errors").click()
            page.locator("#pair mark").first.wait_for()
            page.wait_for_timeout(1500)
            page.screenshot(path=HERE / "leaderboard-pair.png", full_page=True)
