"""From the site heads' logits to the sites of findings and sentences."""

from collections.abc import Iterator, Mapping

from torch import Tensor

from refine_metric.models.finding.read.network import NO_SITE, Described
from refine_metric.models.finding.schema import Schema

SiteSet = frozenset[str]
Organs = tuple[list[SiteSet], float]  # a finding's sites in each organ, and the confidence in them

_MOST_SITES = 8  # more than a sentence lists for one finding, and than most call normal
_UNSITED: Organs = ([frozenset()], 1.0)


def sentence_sites(logits: Tensor, schema: Schema) -> list[SiteSet]:
    """For each row of ``[sentences, 1 + sites]``, the sites that it calls normal or heads."""
    return [_likely(chances, schema) for chances in _chances(logits, schema)]


def finding_sites(described: Described, schema: Schema) -> list[Organs]:
    """For each name in a batch, where it is."""
    if described.sites is None or described.several is None:
        return [_UNSITED] * len(described.observations)
    several = (described.several.sigmoid() > schema.constants.several_organs).tolist()
    rows = zip(_chances(described.sites, schema), several, strict=True)
    return [choose_organs(*row, schema) for row in rows]


def choose_organs(chances: Mapping[str, float], several: bool, schema: Schema) -> Organs:
    """Where one finding is.

    Args:
        chances: Those of the likeliest sites, from the highest. "" stands for no site.
        several: Whether it is in several organs. If not, a second one is only the reader's doubt.
        schema: The reader's schema.
    """
    sites, likely = schema.sites, _likely(chances, schema)

    def chance(own: SiteSet) -> float:
        return sum(p for site, p in chances.items() if site and sites.nearness(own, (site,)))

    organs = sites.by_organ(likely)
    if not several:
        organs = sorted(organs, key=chance)[-1:]
    confidence = chance(frozenset().union(*organs))
    if not organs or confidence < schema.constants.sure_organ:
        return _UNSITED
    return organs, confidence


def _chances(logits: Tensor, schema: Schema) -> Iterator[dict[str, float]]:
    names = (NO_SITE, *schema.sites.names)
    chances, numbers = logits.softmax(-1).topk(min(_MOST_SITES, len(names)))
    for own, row in zip(numbers.tolist(), chances.tolist(), strict=True):
        yield {names[number]: chance for number, chance in zip(own, row, strict=True)}


def _likely(chances: Mapping[str, float], schema: Schema) -> SiteSet:
    """The sites near the likeliest in chance. Of two that hold one another, the likelier."""
    (first, highest), holds = next(iter(chances.items())), schema.sites.holds
    kept: list[str] = []
    for site, chance in chances.items() if first != NO_SITE else ():
        nested = site and any(holds(site, other) or holds(other, site) for other in kept)
        if site and not nested and chance >= schema.constants.site_share * highest:
            kept.append(site)
    return frozenset(kept)
