"""Scoring in worker processes, such as those of ``datasets.Dataset.map``."""

import os
import sys
import threading
from collections.abc import Callable, Hashable
from typing import ClassVar

from cachetools import LRUCache

from refine_metric.models.judgement import RewardModel


# Not module globals: dill, which datasets uses, copies those of an editable install into its
# workers, where a copied lock is held for ever. A class it only names.
class _Process:
    lock = threading.RLock()
    models: ClassVar[LRUCache[Hashable, RewardModel]] = LRUCache(2)
    forked_with_torch = False


def shared_lock() -> threading.RLock:
    """Held by whoever uses a shared model."""
    return _Process.lock


def shared_model(key: Hashable, load: Callable[[], RewardModel]) -> RewardModel:
    """A pool may unpickle a scorer for every task, so the copies load their model once."""
    with _Process.lock:
        if key not in _Process.models:
            _Process.models[key] = load()
        return _Process.models[key]


def limit_threads_after_fork() -> None:
    """OpenMP's threads do not survive a fork, and a child that calls on them hangs."""
    if _Process.forked_with_torch:
        sys.modules["torch"].set_num_threads(1)


def _note_fork() -> None:
    _Process.forked_with_torch = "torch" in sys.modules


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_note_fork)
