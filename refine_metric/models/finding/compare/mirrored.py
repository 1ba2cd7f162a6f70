"""A wrong side that the reader tied to no finding, as in "larger on the left".

It shows where two reports have the same sentence but for its sides.
"""

from collections.abc import Iterator, Sequence

from refine_metric.models.finding.compare.difference import Difference
from refine_metric.models.finding.read.context import Read
from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.read.report import Report
from refine_metric.text.sentences import Sentence, Words

_SIDES = frozenset(("left", "right"))
_CHARGED = ("side", "sides", "added", "omitted")  # how a wrong side shows when it was read


def mirrored_differences(
    prediction: Report, reference: Report, known: Sequence[Difference]
) -> Iterator[Difference]:
    """A wrong side for each such sentence, unless one of the ``known`` differences covers it."""
    amount = reference.schema.constants.mirrored_side
    expected = reference.once(_sided, None) if amount else {}
    predicted = prediction.once(_sided, None) if expected else {}
    for key, items in predicted.items():
        if key not in expected or _lefts(items) == _lefts(expected[key]):
            continue  # "left and right" is "right and left"
        (said, reading), (given, _) = items[0], expected[key][0]
        flips = [n for n, word in enumerate(said.words) if word != given.words[n]]
        denied = [m.clause for m in reading.mentions if not m.asserted]
        flips = [n for n in flips if not any(start <= n < end for start, end in denied)]
        if not flips or len(items) > 1 or len(expected[key]) > 1:
            continue
        if not any(
            one.kind in _CHARGED and (_is_in(one.predicted, said) or _is_in(one.reference, given))
            for one in known
        ):
            a, b = _nearest(prediction, said, flips[0]), _nearest(reference, given, flips[0])
            if a and b:
                yield Difference("side", amount, a, b, said.words[flips[0]], given.words[flips[0]])


def _sided(report: Report, _: None) -> dict[Words, list[Read]]:
    """The distinct sentences that name a side and call nothing normal, by their other words."""
    found: dict[Words, dict[Words, Read]] = {}
    for sentence, reading in report.body:
        if reading.mentions and not reading.sites and not _SIDES.isdisjoint(sentence.words):
            key = tuple(["" if word in _SIDES else word for word in sentence.words])
            found.setdefault(key, {})[sentence.words] = sentence, reading
    return {key: list(items.values()) for key, items in found.items()}


def _lefts(items: Sequence[Read]) -> int:
    return sum(sentence.words.count("left") for sentence, _ in items)


def _is_in(finding: Finding | Sentence | None, sentence: Sentence) -> bool:
    return isinstance(finding, Finding) and any(
        own.words == sentence.words for own, _ in finding.repeats
    )


def _nearest(report: Report, sentence: Sentence, word: int) -> Finding | None:
    """The finding that is named closest to that word of the sentence."""
    named = [
        (abs(mention.name[0] - word), number)
        for number, finding in enumerate(report.findings)
        for own, mention in finding.repeats
        if own.words == sentence.words and not finding.gone
    ]
    return report.findings[min(named)[1]] if named else None
