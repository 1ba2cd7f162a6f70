"""The schema of a format-1 checkpoint, which stored only its concepts and two constants."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from refine_metric.models.finding.schema.concepts import DEVICES
from refine_metric.models.finding.schema.schema import Schema

FORMAT_1_SCHEMA = "chest-v1"

_UNLISTED = ("other", "other_device")


def chest_v1(settings: Mapping[str, Any]) -> Schema:
    """The frozen ``chest-v1`` schema, completed from a format-1 checkpoint's ``settings``."""
    frozen = yaml.safe_load(Path(__file__).with_name(f"{FORMAT_1_SCHEMA}.yaml").read_bytes())
    for name in ("same_meaning", "report_credit"):
        frozen["constants"][name] = {"value": settings[name]}
    organs = settings["concepts"]
    observations = {
        name: {**fields, "site": organ, "device": organ == DEVICES, "unlisted": name in _UNLISTED}
        for organ, members in organs.items()
        for name, fields in members.items()
    }
    sites = {"chest": {}, **{organ: {"in": "chest"} for organ in organs}}
    schema = Schema(
        {**frozen, "sites": sites, "subsites": {}, "observations": observations, "named": {}}
    )
    if list(schema.terms.priced) != settings["terms"]:
        raise ValueError("Its terms are not those of format 1.")
    return schema
