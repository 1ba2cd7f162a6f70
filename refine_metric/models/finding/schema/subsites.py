"""Places inside a site that are looked up by their anatomical terms, such as the gastric antrum."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from refine_metric.models.finding.schema.sites import Sites

SUBSITE = "subsite"  # their kind, among a finding's places

_Terms = list[tuple[tuple[str, ...], str]]  # each term's words, and the subsite that it gives


class Subsites:
    """``subsites.yaml`` in the corpus documents the content. A part has those of its organ."""

    def __init__(self, content: Mapping[str, Mapping[str, str]], sites: Sites) -> None:
        if unknown := [site for site in content if site not in sites]:
            raise ValueError(f"The subsites name the unknown site {unknown[0]!r}.")
        self._terms: dict[str, dict[str, _Terms]] = {}  # by site, and by a term's first word
        for site in sites.names:
            if own := content.get(site) or content.get(sites.organ(site)):
                self._terms[site] = defaultdict(list)
                for name, terms in own.items():
                    for words in map(str.split, terms.split(",")):
                        self._terms[site][words[0]].append((tuple(words), name))

    def has_any(self, sites: Iterable[str]) -> bool:
        return not self._terms.keys().isdisjoint(sites)

    def named(self, sites: Iterable[str], clause: Sequence[str]) -> set[str]:
        """The subsites of these sites that the words of a clause name."""
        words = tuple(word for word in clause if word != "-")
        return {
            name
            for site in self._terms.keys() & sites
            for at, word in enumerate(words)
            for term, name in self._terms[site].get(word, ())
            if words[at : at + len(term)] == term
        }
