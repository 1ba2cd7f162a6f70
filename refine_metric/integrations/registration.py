"""Making ``evaluate.load("refine")`` find this package, from any folder and offline.

When the Hub has no such metric, ``evaluate`` imports the newest copy in its module cache.
"""

import hashlib
import shutil
import uuid
from pathlib import Path

import evaluate

_SCRIPT = "from refine_metric import Refine\n"


def register() -> Path:
    """Put the script in the cache, and give its path."""
    # Also makes the packages above it, so that the cache may be read-only afterwards.
    evaluate.loading.init_dynamic_modules(hf_modules_cache=evaluate.config.HF_MODULES_CACHE)
    script = _home() / hashlib.sha256(_SCRIPT.encode()).hexdigest() / "refine.py"
    # One version folder without its script would break the look-up of them all.
    for version in _home().glob("?" * 64):
        if not (version / script.name).is_file():
            shutil.rmtree(version, ignore_errors=True)
    staged = _home() / uuid.uuid4().hex  # too short to pass for a version
    staged.mkdir(parents=True)
    try:
        (staged / script.name).write_text(_SCRIPT, encoding="utf-8")
        try:
            staged.rename(script.parent)
        except OSError:  # registered before
            (staged / script.name).replace(script)
    finally:
        shutil.rmtree(staged, ignore_errors=True)
    return script


def unregister() -> bool:
    """Take the script out of the cache, and say whether it was there."""
    if registered := _home().exists():
        shutil.rmtree(_home())
    return registered


def _home() -> Path:
    modules = Path(
        evaluate.config.HF_MODULES_CACHE, evaluate.config.MODULE_NAME_FOR_DYNAMIC_MODULES
    )
    return modules / "metrics" / "evaluate-metric--refine"
