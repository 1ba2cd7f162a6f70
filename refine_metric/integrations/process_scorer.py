"""The scorer behind the adapters.

Trainers run an adapter's file anew whenever they load it, so what must last lives here.
"""

import os
from copy import copy
from typing import Any

from refine_metric.integrations.completions import check_scores_reports
from refine_metric.scorer import Scorer

DEFAULT_CONFIG = "reward"
# OpenRLHF and ms-swift pass a reward no settings, so these options are also variables.
_VARIABLES = {
    "config": "REFINE_CONFIG",
    "model": "REFINE_MODEL",
    "model_revision": "REFINE_MODEL_REVISION",
    "device": "REFINE_DEVICE",
    "precision": "REFINE_PRECISION",
    "backend": "REFINE_BACKEND",
}
_scorers: dict[str, Scorer] = {}


def process_scorer(**given: Any) -> Scorer:
    """This process's scorer for these settings. All that name the same model load it once.

    Args:
        **given: ``config``, and the options of ``load``. One that is missing or ``None`` is taken
            from its environment variable. Rows with an empty reference are skipped by default.
    """
    chosen = {name: value for name, value in given.items() if value is not None}
    defaults: dict[str, Any] = {"config": DEFAULT_CONFIG, "skip_empty_references": True}
    defaults |= {name: os.environ[key] for name, key in _VARIABLES.items() if os.environ.get(key)}
    if "rubric" in chosen:  # which takes the place of a config
        del defaults["config"]
    if "model" in chosen:  # the variable's revision is another model's
        defaults.pop("model_revision", None)
    settings = defaults | chosen
    if (key := repr(sorted(settings.items()))) not in _scorers:
        scorer = copy(Scorer(**settings))  # the copies in a process share their model
        check_scores_reports(scorer)
        _scorers[key] = scorer
    return _scorers[key]
