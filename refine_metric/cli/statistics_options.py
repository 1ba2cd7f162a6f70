"""The options for a table of ratings, and for resampling."""

from typing import Annotated, Any

import typer


def _option(flag: str, metavar: str, text: str, panel: str = "Ratings") -> Any:
    return typer.Option(flag, metavar=metavar, help=text, rich_help_panel=panel)


RatingColumn = Annotated[
    list[str] | None,
    _option("--rating-column", "NAME", "Ratings; higher is better. Repeat it to average raters."),
]
ErrorsColumn = Annotated[
    list[str] | None,
    _option("--errors-column", "NAME", "Error counts. Repeat it to average raters."),
]
CriterionColumn = Annotated[
    list[str] | None,
    _option(
        "--criterion", "NAME=COLUMN", "A criterion's counts; A+B=COLUMN for a sum. Repeatable."
    ),
]
ClusterColumn = Annotated[
    str | None,
    _option("--cluster-column", "NAME", "Resample whole patients or cases.", "Statistics"),
]
Resamples = Annotated[int, _option("--resamples", "N", "How many times to resample.", "Statistics")]
Confidence = Annotated[
    float, _option("--confidence", "LEVEL", "The intervals' level.", "Statistics")
]
Seed = Annotated[int, _option("--seed", "N", "The same seed gives the same figures.", "Statistics")]
