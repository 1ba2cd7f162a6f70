"""Loading a whole model inside a training job that shards its own."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from transformers.integrations import deepspeed

# With this set, transformers 4.56 to 5.8 loads no weights on any rank but the first.
_FIRST_RANK_ONLY = "FSDP_CPU_RAM_EFFICIENT_LOADING"


class _Process:  # a class, for the reason that workers.py gives
    lock = threading.RLock()


@contextmanager
def unsharded() -> Iterator[None]:
    """Hide the job's FSDP and DeepSpeed settings from ``transformers``, then put them back.

    They belong to the whole process, so threads take turns.
    """
    with _Process.lock:
        first_rank_only = os.environ.pop(_FIRST_RANK_ONLY, None)
        # Under ZeRO-3 it builds every model partitioned. The setting has no public getter.
        zero = deepspeed._hf_deepspeed_config_weak_ref
        deepspeed.unset_hf_deepspeed_config()
        try:
            yield
        finally:
            deepspeed._hf_deepspeed_config_weak_ref = zero
            if first_rank_only is not None:
                os.environ[_FIRST_RANK_ONLY] = first_rank_only
