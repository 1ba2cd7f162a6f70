"""``refine-metric leaderboard``: serve the Space."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from refine_metric.cli.file_options import with_file_options
from refine_metric.cli.shared_options import IdColumn, ReferenceColumn, with_scorer
from refine_metric.cli.signals import Terminated
from refine_metric.extras import import_extra
from refine_metric.files import FileOptions
from refine_metric.scorer import Scorer
from refine_metric.scoring.options import LLM_ONLY


# No endpoint: visitors' reports would go to it, at the owner's cost.
@with_scorer("clinical", without=("endpoint", "progress", "workers", *LLM_ONLY))
@with_file_options
def leaderboard(
    scorer: Scorer,
    file_options: FileOptions,
    references: Annotated[
        str | None,
        typer.Option(
            "--references",
            "-r",
            metavar="FILE",
            help="Your reference reports: a file, or hf://datasets/ORG/NAME/FILE.",
            show_default="a model-written demo set",
        ),
    ] = None,
    store: Annotated[
        str | None,
        typer.Option(
            metavar="FOLDER",
            help="Where entries are kept: a folder, or hf://datasets/ORG/NAME.",
            show_default="in your user folder",
        ),
    ] = None,
    title: Annotated[str, typer.Option(metavar="TEXT", help="The page's heading.")] = "ReFINE",
    max_upload_mb: Annotated[
        float, typer.Option(metavar="MB", min=0.001, help="The largest upload.")
    ] = 10,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines in, with no login.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=65535, show_default="the first free one from 7860"),
    ] = None,
    reference_column: ReferenceColumn = None,
    id_column: IdColumn = None,
) -> None:
    """Serve a leaderboard (of the config clinical, by default) and a page that scores one pair."""
    from refine_metric.leaderboard.board import Board
    from refine_metric.leaderboard.demo import Demo
    from refine_metric.leaderboard.references import read_references
    from refine_metric.leaderboard.store import open_store
    from refine_metric.leaderboard.submission import MEGABYTE

    if references is None and (reference_column or id_column):
        raise ValueError("--reference-column and --id-column describe --references. Pass that too.")
    if references is None and any(value is not None for value in file_options.values()):
        raise ValueError("--encoding, --split and --quotes describe --references. Pass that too.")
    demo = Demo.load() if references is None else None
    reference_set = (
        demo.references
        if demo
        else read_references(str(references), reference_column, id_column, **file_options)
    )
    import_extra("gradio", "leaderboard")
    from refine_metric.leaderboard.page import Site
    from refine_metric.leaderboard.server import serving

    location = store or str(Path(typer.get_app_dir("refine-metric")) / "leaderboard")
    kept = open_store(location)
    typer.echo(f"Entries are kept in {location}. Scoring the baselines...", err=True)
    systems = demo.systems if demo else None
    board = Board(scorer, reference_set, kept, systems, int(max_upload_mb * MEGABYTE))
    site = Site(board, title, demo, temporary=store is None and "SPACE_ID" in os.environ)
    secret = [Path(location) / "entries", *([Path(references)] if references else [])]
    with serving(site, host, port, secret) as address:
        _wait_until_stopped(f"Serving on {address} (Ctrl-C stops it)")


def _wait_until_stopped(greeting: str) -> None:
    """A Space's restart or a closed terminal ends it as Ctrl-C does, so uploads are deleted."""
    with suppress(KeyboardInterrupt, Terminated):
        typer.echo(greeting)
        while True:
            time.sleep(60)
