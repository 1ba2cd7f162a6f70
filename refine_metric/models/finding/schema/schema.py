"""One validated schema, from the plain data that a checkpoint stores."""

from collections.abc import Mapping
from typing import Any

from refine_metric.models.finding.schema.attributes import Attributes
from refine_metric.models.finding.schema.concepts import Concepts
from refine_metric.models.finding.schema.constants import Constants
from refine_metric.models.finding.schema.sites import Sites
from refine_metric.models.finding.schema.subsites import Subsites
from refine_metric.models.finding.schema.terms import Terms

PARTS = (
    "name",
    "subject",
    "scope",
    "sites",
    "subsites",
    "observations",
    "named",
    "attributes",
    "terms",
    "constants",
)


class Schema:
    """What a finding model can read, and how its rules compare and price it.

    Args:
        content: One entry for each of ``PARTS``, as the files in the corpus's ``schema`` folder
            hold them. An entry that is missing or names something unknown is a ``ValueError``.
    """

    def __init__(self, content: Mapping[str, Any]) -> None:
        if content.keys() != set(PARTS):
            raise ValueError(f"A schema has exactly these parts: {', '.join(PARTS)}.")
        self.content = content
        self.name: str = content["name"]
        self.subject: str = content["subject"]
        self.scope = frozenset(content["scope"])
        self.sites = Sites(content["sites"])
        self.subsites = Subsites(content["subsites"], self.sites)
        self.concepts = Concepts(content["observations"], content["named"], self.sites)
        self.terms = Terms(content["terms"])
        try:
            self.attributes = Attributes.from_dict(content["attributes"])
            self.constants = Constants.from_dict(content["constants"])
        except (KeyError, TypeError) as error:
            raise ValueError(f"The schema's attributes or constants are wrong: {error}") from error
        for site in (*self.scope, *self.attributes.scales.values()):
            if site not in self.sites:
                raise ValueError(f"The schema names the unknown site {site!r}.")
        for name, descriptor in self.attributes.descriptors.items():
            if descriptor.term not in self.terms:
                raise ValueError(
                    f"The attribute {name!r} names the unknown term {descriptor.term!r}."
                )

    def with_constants(self, **values: Any) -> "Schema":
        """A copy in which these constants have other values."""
        constants = dict(self.content["constants"])
        for name, value in values.items():
            constants[name] = {**constants[name], "value": value}
        return Schema({**self.content, "constants": constants})
