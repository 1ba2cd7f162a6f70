"""One message for whatever a library raises on a damaged file."""

from collections.abc import Iterator
from contextlib import contextmanager

from refine_metric.files.limits import LimitError


@contextmanager
def refusing_damage(file: str, kind: str) -> Iterator[None]:
    try:
        yield
    except LimitError:
        raise
    except Exception:  # these libraries raise a dozen types, and their messages can quote cells
        raise ValueError(f"{file} is damaged, or is not {kind}. Save it again.") from None
