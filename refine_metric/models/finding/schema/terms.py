"""The kinds of difference, and the terms that the reward head puts a price on."""

from collections.abc import Mapping

from refine_metric.rubrics import ERROR_CRITERIA, MRSCORE_POINTS


class Terms:
    """Built from each criterion's kinds of difference, with the reason that explains each."""

    def __init__(self, content: Mapping[str, Mapping[str, str]]) -> None:
        if unknown := content.keys() - {*ERROR_CRITERIA, *MRSCORE_POINTS}:
            raise ValueError(f"The terms name the unknown criterion {min(unknown)!r}.")
        self.criterion_of = {kind: name for name, kinds in content.items() for kind in kinds}
        self.reason_of = {kind: text for kinds in content.values() for kind, text in kinds.items()}
        for kind, reason in self.reason_of.items():
            try:
                reason.format(finding="", predicted="", expected="")
            except (IndexError, KeyError) as error:
                raise ValueError(f"The reason for {kind!r} has an unknown field.") from error
        # Three MRScore criteria are made of the same differences as the counts, at other prices.
        errors = [kind for kind, name in self.criterion_of.items() if name in ERROR_CRITERIA]
        omissions = content["omitted_finding"]
        self.priced = (
            *(f"{name}/{kind}" for kind, name in self.criterion_of.items()),
            *(f"impression_consistency/{kind}" for kind in errors),
            *(f"completeness/{kind}" for kind in omissions),
            *(f"lesion_description/{kind}" for kind in errors if kind not in omissions),
        )

    def __contains__(self, kind: object) -> bool:
        return kind in self.criterion_of
