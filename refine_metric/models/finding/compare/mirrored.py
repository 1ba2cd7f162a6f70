"""A wrong side that a finding's own side does not show, as in "bilateral, larger on the left".

It shows where two reports say the same thing, one of the left and the other of the right.
"""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from refine_metric.models.finding.compare.difference import Difference
from refine_metric.models.finding.read.context import Read
from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.read.reading import Mention
from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.schema import Schema
from refine_metric.text.sentences import Sentence, Words

_SIDES = frozenset(("left", "right"))
_CHARGED = ("side", "sides", "added", "omitted")  # how a wrong side shows when it was read
_details = attrgetter("severity", "change", "zones")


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


def one_sided_differences(
    links: Sequence[tuple[Finding, Finding]], known: Sequence[Difference], schema: Schema
) -> Iterator[Difference]:
    """A wrong side for each finding that is on both, if the same is said of opposite sides."""
    amount = schema.constants.mirrored_side
    for a, b in links if amount else ():
        if not a.mention.side == b.mention.side == "both" or a.gone:
            continue
        said, given = _singled_out(a), _singled_out(b)
        if said and given and said.side != given.side and _details(said) == _details(given):
            placed = (schema.terms.criterion_of[one.kind] for one in known if one.predicted is a)
            if "wrong_location" not in placed:
                yield Difference("side", amount * b.share, a, b, said.side, given.side)


def _singled_out(finding: Finding) -> Mention | None:
    """What is said of one side, unless the other is spoken of too."""
    sided = [mention for _, mention in finding.repeats if mention.side in _SIDES]
    return sided[0] if len({mention.side for mention in sided}) == 1 else None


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
