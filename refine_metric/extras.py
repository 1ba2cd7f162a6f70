"""Importing a library that only one of the package's extras installs."""

from importlib import import_module
from types import ModuleType


class MissingExtraError(OSError):
    """An optional library is not installed."""


def import_extra(module: str, extra: str) -> ModuleType:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name != module.partition(".")[0]:
            raise
        raise MissingExtraError(
            f"This needs {error.name}. In a clone of refine-metric, run: pip install '.[{extra}]'"
        ) from None
