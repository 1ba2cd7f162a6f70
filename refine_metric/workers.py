"""Scoring in worker processes, such as those of ``datasets.Dataset.map``."""

import os
import sys
import threading
from collections.abc import Callable, Hashable

from cachetools import LRUCache

from refine_metric.models.judgement import RewardModel

# A pool may unpickle a scorer for every task. The copies share their models, and so one lock.
COPIES_LOCK = threading.RLock()
_models: LRUCache[Hashable, RewardModel] = LRUCache(2)
_forked_with_torch = False


def shared_model(key: Hashable, load: Callable[[], RewardModel]) -> RewardModel:
    with COPIES_LOCK:
        if key not in _models:
            _models[key] = load()
        return _models[key]


def limit_threads_after_fork() -> None:
    """OpenMP's threads do not survive a fork, and a child that calls on them hangs."""
    if _forked_with_torch:
        sys.modules["torch"].set_num_threads(1)


def _note_fork() -> None:
    global _forked_with_torch
    _forked_with_torch = "torch" in sys.modules


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_note_fork)
