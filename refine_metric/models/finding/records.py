"""Quick stand-ins for ``dataclasses.replace`` and ``cached_property``, for the rules' records.

Scoring makes hundreds of records a pair, and a frozen dataclass takes five times as long to make.
So the commonest are not declared frozen. They are shared between reports all the same: never
assign to a field, but take a ``changed`` copy.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cache, cached_property
from operator import attrgetter
from typing import Any, TypeVar

Record = TypeVar("Record")
Value = TypeVar("Value")


def changed(record: Record, **values: Any) -> Record:
    """A copy of a dataclass that is not frozen and derives no field, with these values."""
    kind: type = type(record)
    copy = kind(*_fields_of(kind)(record))
    for name, value in values.items():
        setattr(copy, name, value)
    return copy


@cache
def _fields_of(kind: type) -> Callable[[Any], tuple]:
    return attrgetter(*(field.name for field in fields(kind)))


class lazy(cached_property[Value]):
    """Takes no lock, as in Python 3.12. Threads that race only work out the same value twice."""

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        value = instance.__dict__[self.attrname] = self.func(instance)
        return value
