"""``refine-metric register``."""

from typing import Annotated

import typer


def register(
    remove: Annotated[bool, typer.Option("--remove", help="Undo the registration.")] = False,
) -> None:
    """Make evaluate.load("refine") work from any folder, offline too."""
    from refine_metric.integrations import registration

    try:
        if remove:
            message = "Removed." if registration.unregister() else "It was not registered."
        else:
            message = f'evaluate.load("refine") now works. Wrote {registration.register()}'
    except OSError as error:
        raise OSError(
            f"Cannot change evaluate's module cache ({error}). Set HF_MODULES_CACHE to a folder "
            "that you can write, or use refine_metric.load(), which needs no registering."
        ) from error
    typer.echo(message)
