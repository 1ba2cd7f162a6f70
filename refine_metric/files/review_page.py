"""One self-contained page of scored reports, side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from refine_metric.files.highlighting import colour, highlight
from refine_metric.files.pairs import Pair
from refine_metric.files.plain_names import plain_name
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
    return render("review_page.html", title=title, result=result, count=count, reviews=reviews)


def render(template: str, **values: Any) -> str:
    """A page from a ``template`` in this folder. Every one of ``values`` is escaped."""
    environment = Environment(
        loader=PackageLoader("refine_metric.files", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(figure=figure, plain=plain_name)
    environment.globals.update(highlight=highlight, colour=colour)
    return environment.get_template(template).render(**values)


def figure(value: float | None, places: int = 3) -> str:
    """A score for people to read: rounded, and never minus zero."""
    return "n/a" if value is None else f"{value:z.{places}f}"
