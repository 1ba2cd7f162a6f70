"""The vocabulary that a finding model was trained on. A checkpoint stores it with its weights."""

from refine_metric.models.finding.schema.concepts import Concept, Kinship
from refine_metric.models.finding.schema.schema import Schema
from refine_metric.models.finding.schema.sites import Nearness

__all__ = ["Concept", "Kinship", "Nearness", "Schema"]
