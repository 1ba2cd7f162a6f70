"""Addresses of dataset repositories on the Hub, and what goes wrong with them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

_ADDRESS = re.compile(r"hf://datasets/(\w[\w.-]*/\w[\w.-]*)(?:/(.*))?")


def parse_address(location: str) -> tuple[str, str] | None:
    """The repository and the path in it, or ``None`` for a location on this machine."""
    if not location.startswith("hf:"):
        return None
    if not (match := _ADDRESS.fullmatch(location)):
        raise ValueError(f"Write {location} as hf://datasets/ORG/NAME: a dataset repository.")
    return match[1], match[2] or ""


def status_of(error: Exception) -> int | None:
    return getattr(getattr(error, "response", None), "status_code", None)


@contextmanager
def hub_errors(action: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the Hub client's errors share no base class
        cause = f"HTTP {status}" if (status := status_of(error)) else type(error).__name__
        raise OSError(
            f"Cannot {action} ({cause}). Check the name, the network, and that the token "
            "(`hf auth login`, or the secret HF_TOKEN on a Space) has access."
        ) from None
