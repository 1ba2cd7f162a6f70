"""The page's HTML. Templates escape everything, so names and reports stay text."""

import base64
import logging
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from refine_metric.files.highlighting import colour, highlight
from refine_metric.files.review_page import figure
from refine_metric.labels.label_set import LABEL_SETS, load_label_set
from refine_metric.leaderboard.board import RESAMPLING, Board, Ranking, Standings
from refine_metric.leaderboard.plot import Axis
from refine_metric.leaderboard.refusal import RefusalError

_LEADING = 20  # entries in the plot and the open table, so that the baselines and form stay near
_TRY_LATER = "The server could not finish this. Try again later, or tell its owner."

_TEMPLATES = Environment(
    loader=PackageLoader("refine_metric.leaderboard"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["figure"] = figure
_TEMPLATES.globals.update(
    colour=colour,
    highlight=highlight,
    label_sets={one.title: one for one in map(load_label_set, LABEL_SETS)},
)


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(**values)


def data_url(content: bytes, kind: str) -> str:
    """The server serves no files, so a download is part of the page."""
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def failure_html(error: Exception, otherwise: str = _TRY_LATER) -> str:
    """A refusal's own words, or ``otherwise``, since a library's message could quote a report."""
    if isinstance(error, RefusalError):
        return render("message", text=str(error))
    cause = str(error) if isinstance(error, OSError) else type(error).__name__
    logging.getLogger(__name__).error("A request failed: %s", cause)
    return render("message", text=otherwise)


def standings_html(board: Board, own: str | None = None) -> tuple[str, str]:
    """The table and the plot. ``own`` is the key of an entry to point out."""
    standings = board.standings()
    return ranking_html(board, standings, own), plot_html(board, standings, own)


def ranking_html(board: Board, standings: Standings, own: str | None = None) -> str:
    leading, rest = _split(standings.ranking, own)
    return render(
        "ranking",
        board=board,
        standings=standings,
        leading=leading,
        rest=rest,
        own=own,
        metric=board.scorer.scoring.title,
        intervals=RESAMPLING.describe("reports"),
    )


def plot_html(board: Board, standings: Standings, own: str | None = None) -> str:
    leading, rest = _split(standings.ranking, own)
    entries = [*(entry for _, entry in leading), *board.baselines]
    return render(
        "plot",
        leading=leading,
        rest=rest,
        baselines=board.baselines,
        own=own,
        axis=Axis.around(entry.total for entry in entries),
        metric=board.scorer.scoring.title,
        level=f"{100 * RESAMPLING.confidence:g}%",
    )


def _split(ranking: Ranking, own: str | None) -> tuple[Ranking, Ranking]:
    """The best entries with the visitor's own, and the rest."""
    later = ranking[_LEADING:]
    mine = [row for row in later if row[1].key == own]
    return ranking[:_LEADING] + mine, [row for row in later if row not in mine]
