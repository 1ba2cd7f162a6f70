"""From the likeliest sites' chances to the sites of findings and sentences."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

import numpy as np

from refine_metric.models.finding.read.network import NO_SITE
from refine_metric.models.finding.schema import Schema
from refine_metric.models.finding.schema.sites import Sites

Arrays = Mapping[str, np.ndarray]  # what one of the reader's passes gave
SiteSet = frozenset[str]
Organs = tuple[list[SiteSet], float]  # a finding's sites in each organ, and the confidence in them

_NOWHERE: SiteSet = frozenset()
_UNSITED: Organs = ([_NOWHERE], 1.0)


def sentence_sites(read: Arrays, schema: Schema) -> list[SiteSet]:
    """For each sentence in a batch, the sites that it calls normal or heads."""
    chosen = [_NOWHERE] * len(read["kind"])
    for row, chances in _sited(read, schema):
        chosen[row] = _likely(chances, schema)
    return chosen


def finding_sites(read: Arrays, schema: Schema) -> list[Organs]:
    """For each name in a batch, where it is."""
    chosen = [_UNSITED] * len(read["observation"])
    for row, chances in _sited(read, schema):
        chosen[row] = choose_organs(chances, read["several"][row], schema)
    return chosen


def choose_organs(chances: Mapping[str, float], several: bool, schema: Schema) -> Organs:
    """Where one finding is.

    Args:
        chances: Those of the likeliest sites, from the highest. "" stands for no site.
        several: Whether it is in several organs. If not, a second one is only the reader's doubt.
        schema: The reader's schema.
    """
    sites, likely = schema.sites, _likely(chances, schema)

    def chance(own: SiteSet) -> float:
        return sum([p for site, p in chances.items() if site and _is_near(sites, own, site)])

    organs = sites.by_organ(likely) if len(likely) != 1 else [likely]
    if len(organs) > 1 and not several:
        organs = sorted(organs, key=chance)[-1:]
    confidence = chance(_NOWHERE.union(*organs))
    if not organs or confidence < schema.constants.sure_organ:
        return _UNSITED
    return organs, confidence


@lru_cache(maxsize=16_384)
def _is_near(sites: Sites, own: SiteSet, site: str) -> bool:
    return bool(sites.nearness(own, (site,)))


def _sited(read: Arrays, schema: Schema) -> Iterator[tuple[int, dict[str, float]]]:
    """The rows whose likeliest class is a site, with their chances. Format 1 reads no sites."""
    if "sites" not in read:
        return
    name = (NO_SITE, *schema.sites.names).__getitem__
    rows = np.flatnonzero(read["sites"][:, 0])
    columns = rows.tolist(), read["sites"][rows].tolist(), read["site_chances"][rows].tolist()
    for row, numbers, chances in zip(*columns, strict=True):
        yield row, dict(zip(map(name, numbers), chances, strict=True))


def _likely(chances: Mapping[str, float], schema: Schema) -> SiteSet:
    """The sites near the likeliest in chance. Of two that hold one another, the likelier."""
    ranked, holds = iter(chances.items()), schema.sites.holds
    first, highest = next(ranked)
    if first == NO_SITE:
        return _NOWHERE
    kept = [first]
    for site, chance in ranked:
        if chance < schema.constants.site_share * highest:
            break
        if site and not any(holds(site, other) or holds(other, site) for other in kept):
            kept.append(site)
    return frozenset(kept)
