"""``refine-metric publish``."""

from pathlib import Path
from typing import Annotated

import typer


def publish(
    source: Annotated[
        str,
        typer.Argument(
            help="A checkpoint's folder, a dataset's folder, hub_card (the Space), or 'bundled'."
        ),
    ],
    repository: Annotated[str, typer.Argument(help="The Hub id, as org/name.")],
    public: Annotated[
        bool, typer.Option("--public", help="Let anyone see it, earlier commits included.")
    ] = False,
    wheel: Annotated[
        Path | None, typer.Option(help="The Space's wheel.", show_default="built from the clone")
    ] = None,
    card: Annotated[Path | None, typer.Option(help="A model card of your own.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List the files, and send nothing.")
    ] = False,
) -> None:
    """Upload a model, a dataset or the Space to the Hugging Face Hub, private by default."""
    from refine_metric.publishing.sources import prepare
    from refine_metric.publishing.upload import send

    upload = prepare(source, repository, wheel, card)
    for name in upload.files:
        typer.echo(f"{upload.size(name):>13,} bytes  {name}", err=not dry_run)
    what = f"the {'public' if public else 'private'} {upload.kind}"
    if dry_run:
        typer.echo(f"Would publish {what} {repository}.")
    else:
        typer.echo(f"Published {what} {send(upload, repository, public=public)}")
