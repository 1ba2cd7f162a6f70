"""Spreading the parts of a large job over worker processes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from itertools import chain, islice
from typing import TypeVar

Part = TypeVar("Part")
Done = TypeVar("Done")

_IDLE_SECONDS = 300  # until a worker ends, and takes its model and its cache with it
_AHEAD = 2  # parts for each worker, so that none waits and a long file is never held whole


def spread(work: Callable[[Part], Done], parts: Iterable[Part], workers: int) -> Iterator[Done]:
    """``map``, in that many processes. A single part is not worth starting them for.

    The workers are new interpreters, so CUDA works in them. Parts reach them through pipes.
    """
    parts = iter(parts)
    first = list(islice(parts, 2)) if workers > 1 else []
    if len(first) < 2:
        yield from map(work, chain(first, parts))
        return
    import loky

    threads = str(max(loky.cpu_count() // workers, 1))
    limits = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), threads)
    pool = loky.get_reusable_executor(workers, timeout=_IDLE_SECONDS, env=limits)
    pending: deque[Future[Done]] = deque()
    try:
        for part in chain(first, parts):
            pending.append(pool.submit(work, part))
            if len(pending) > _AHEAD * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
