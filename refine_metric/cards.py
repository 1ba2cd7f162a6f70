"""Rendering the Markdown cards in ``card_templates``."""

import re
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from refine_metric import __version__


def render_card(name: str, **values: Any) -> str:
    environment = Environment(
        loader=PackageLoader("refine_metric", "card_templates"),
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    environment.filters.update(text=_text, percent="{:.1%}".format, count="{:,}".format)
    return environment.get_template(f"{name}.md.jinja").render(version=__version__, **values)


def _text(value: Any) -> str:
    """A user's words stay words, also in a table's cell."""
    return re.sub(r"[\\`*|<>\[\]]", r"\\\g<0>", " ".join(str(value).split()))
