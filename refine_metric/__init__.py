"""ReFINE and Ran Score: explainable metrics for generated radiology reports."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from refine_metric.integrations.trainer import make_compute_metrics
    from refine_metric.integrations.trl import RefineReward
    from refine_metric.metric import Refine, load
    from refine_metric.models.reported_finding import ReportedFinding
    from refine_metric.scorer import Scorer
    from refine_metric.scoring.result import Result

__version__ = "0.1.0"
__all__ = [
    "Refine",
    "RefineReward",
    "ReportedFinding",
    "Result",
    "Scorer",
    "load",
    "make_compute_metrics",
]

# Imported on first use, because torch and evaluate take seconds.
_HOMES = {
    "Refine": "metric",
    "RefineReward": "integrations.trl",
    "ReportedFinding": "models.reported_finding",
    "Result": "scoring.result",
    "Scorer": "scorer",
    "load": "metric",
    "make_compute_metrics": "integrations.trainer",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
