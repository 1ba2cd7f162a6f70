"""The page's HTML. Templates escape everything, so names and reports stay text."""

import base64
import io
import threading
from functools import lru_cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from refine_metric.analysis.intervals import Estimate
from refine_metric.analysis.plot import plot_ranking
from refine_metric.files.highlighting import colour, highlight
from refine_metric.files.review_page import figure
from refine_metric.leaderboard.board import RESAMPLING, Board, Standings

_PLOTTED = 20
_PLOT_LOCK = threading.Lock()  # figures share matplotlib's fonts
_Points = tuple[tuple[str, Estimate], ...]

_TEMPLATES = Environment(
    loader=PackageLoader("refine_metric.leaderboard"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["figure"] = figure
_TEMPLATES.globals.update(colour=colour, highlight=highlight)


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(**values)


def data_url(content: bytes, kind: str) -> str:
    """The server serves no files, so a picture or a download is part of the page."""
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def ranking_html(board: Board, standings: Standings, own: str | None = None) -> str:
    """``own`` is the key of an entry to point out."""
    return render(
        "ranking",
        board=board,
        standings=standings,
        own=own,
        metric=board.scorer.scoring.title,
        intervals=RESAMPLING.describe("reports"),
    )


def plot_html(board: Board, standings: Standings) -> str:
    # The rank keeps a system's label apart from any other, however its name is shortened.
    systems = tuple((f"{rank}. {e.name}", e.total) for rank, e in standings.ranking[:_PLOTTED])
    baselines = tuple((f"({entry.name})", entry.total) for entry in board.baselines)
    level = f"{100 * RESAMPLING.confidence:g}%"
    label = f"{board.scorer.scoring.title}, with {level} intervals; higher is better"
    with _PLOT_LOCK:
        source = _plot(systems, baselines, label)
    cut = _PLOTTED if len(standings.ranking) > _PLOTTED else None
    return render("plot", source=source, label=label, cut=cut)


@lru_cache(4)
def _plot(systems: _Points, baselines: _Points, label: str) -> str:
    picture = io.BytesIO()
    plot_ranking(dict(systems), label, dict(baselines)).savefig(picture, format="png", dpi=200)
    return data_url(picture.getvalue(), "image/png")
