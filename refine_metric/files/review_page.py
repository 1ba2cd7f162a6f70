"""One self-contained page of scored reports, side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from refine_metric.files.highlighting import colour, highlight
from refine_metric.files.pairs import Pair
from refine_metric.scoring.result import Explanation, Result


@dataclass(frozen=True)
class Review:
    pair: Pair
    scores: Mapping[str, Any]  # its row of ``Result.per_report``
    flags: Sequence[str]
    explanations: Sequence[Explanation]

    @property
    def references(self) -> list[tuple[str, Sequence[Explanation]]]:
        """Each reference, with the explanations if it is the one that counted."""
        counted = self.explanations[0].get("reference_index", 0) if self.explanations else 0
        return [
            (text, self.explanations if index == counted else ())
            for index, text in enumerate(self.pair.references)
        ]


def review_page(title: str, result: Result, count: int, reviews: Sequence[Review]) -> str:
    """``result`` gives the figures of all ``count`` reports; ``reviews`` are shown in order."""
    environment = Environment(
        loader=PackageLoader("refine_metric.files", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["figure"] = figure
    return environment.get_template("review_page.html").render(
        title=title, result=result, count=count, reviews=reviews, highlight=highlight, colour=colour
    )


def figure(value: float | None, places: int = 3) -> str:
    """A score for people to read: rounded, and never minus zero."""
    return "n/a" if value is None else f"{value:z.{places}f}"
