"""Keeping Python's cycle collector out of the way while one part of a corpus is scored."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Scoring makes many small records and no cycles, so a collection in its midst frees nothing.

    Each few hundred records would start one, and some of those walk all of torch's objects.
    """
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
