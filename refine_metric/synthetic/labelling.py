"""The marking guide's error counts, worked out from the marks of two sentences."""

from collections import defaultdict

from refine_metric.models.finding.read.numbers import as_places
from refine_metric.models.finding.schema import Kinship, Nearness
from refine_metric.synthetic.corpus_files import corpus_schema
from refine_metric.synthetic.marks import Mark, MarkedSentence
from refine_metric.text.measurements import find_measurements
from refine_metric.text.places import find_places
from refine_metric.text.quantities import count_of, find_grades
from refine_metric.text.words import sentence_words, words_of

Errors = defaultdict[str, float]

_CLEARLY_OTHER_SIZE, _LEAST_MM = 1.3, 2.0


def errors_of(**counts: float) -> Errors:
    """A criterion that is not given counts 0."""
    return defaultdict(float, {name: count for name, count in counts.items() if count})


def weight_of(sentence: MarkedSentence) -> float:
    """The errors in adding, or leaving out, a sentence about one finding."""
    if not sentence.positives:
        return 0.5  # it only says that something has gone
    return 0.75 if all("maybe" in mark.attributes for mark in sentence.positives) else 1.0


def count_errors(candidate: MarkedSentence, reference: MarkedSentence) -> Errors:
    """Both sentences are about one finding, perhaps with its differential."""
    relation = corpus_schema().concepts.relation
    (kinship, nearness), said, given = max(
        (
            (relation(a.concept, b.concept), a, b)
            for a in candidate.positives
            for b in reference.positives
        ),
        key=lambda option: option[0],
    )
    place = max(_place(said, given), _site(said, given, nearness), _numbered(candidate, reference))
    if not kinship or (place == 1 and kinship < Kinship.VAGUER):
        return errors_of(false_finding=weight_of(candidate), omitted_finding=weight_of(reference))

    hedges = ("maybe" in said.attributes, "maybe" in given.attributes)
    errors = errors_of()
    if kinship in (Kinship.VAGUER, Kinship.SIGN, Kinship.NEAR) or hedges == (True, False):
        errors["omitted_finding"] = 0.5
    elif hedges == (False, True):
        errors["false_finding"] = 0.5
    elif kinship == Kinship.DIAGNOSIS:
        errors["false_finding"] = 0.25
    elif kinship == Kinship.ALIKE or (
        len(candidate.positives) == 1
        and (_choice(said, "certainty"), _choice(given, "certainty")) == ("likely", "present")
    ):
        errors["omitted_finding"] = 0.1

    lengths = _length(candidate), _length(reference)
    short, long = sorted(lengths)
    resized = float(short > 0 and long > max(short * _CLEARLY_OTHER_SIZE, short + _LEAST_MM))
    if given.concept.device:
        place, severity = max(place, resized), 0.0
    else:
        numbers = zip(_numbers(candidate, said), _numbers(reference, given), strict=True)
        recounted = any(a and b and a != b for a, b in numbers)
        severity = max(_severity(said, given, *lengths), resized, recounted)
    errors.update(wrong_location=place, wrong_severity=severity)

    change, expected = _choice(said, "change"), _choice(given, "change")
    if change and change != expected:
        errors.update(false_comparison=0.25 if (change, expected) == ("same", "") else 1)
    elif not change and expected not in ("", "same"):
        errors.update(omitted_comparison=1)
    return errors_of(**errors)


def _choice(mark: Mark, attribute: str) -> str:
    return mark.choice(corpus_schema().attributes.choices[attribute])


def _length(sentence: MarkedSentence) -> float:
    sized = any("sized" in mark.attributes for mark in sentence.positives)
    lengths = find_measurements(sentence_words(sentence.text)) if sized else []
    return lengths[0].millimetres if lengths else 0.0


def _numbers(sentence: MarkedSentence, mark: Mark) -> tuple[int, list[float]]:
    """The mark's count, and the sentence's grades."""
    words = sentence_words(sentence.text)
    name = (len(words_of(sentence.text[:edge])) for edge in (mark.start, mark.end))
    return count_of(words, *name), [grade.value for grade in find_grades(words)]


def _numbered(candidate: MarkedSentence, reference: MarkedSentence) -> float:
    said, given = (as_places(find_places(sentence_words(s.text))) for s in (candidate, reference))
    if said == given or not given:
        return 0.0
    return 0.25 if not said else 0.5 if said < given or given < said else 1.0


def _site(said: Mark, given: Mark, nearness: Nearness) -> float:
    if nearness != Nearness.WITHIN:
        return 0.5 if nearness == Nearness.NEIGHBOUR else 1.0
    holds = corpus_schema().sites.holds
    as_close = any(holds(outer, site) for outer in given.sites for site in said.sites)
    return 0.25 * (
        said.concept.observation == given.concept.observation and bool(given.sites) and not as_close
    )


def _place(said: Mark, given: Mark) -> float:
    attributes, count = corpus_schema().attributes, 0.0
    for values in (("left", "right", "both"), attributes.zones, attributes.tips, ("ok", "bad")):
        a, b = said.attributes.intersection(values), given.attributes.intersection(values)
        if a and b and a != b:
            count = max(count, 0.5 if a & b or a | b == {"@svc", "@cavoatrial"} else 1.0)
        elif b and not a and b not in ({"both"}, {"ok"}):
            count = max(count, 1.0 if b == {"bad"} else 0.25)
    for axis in attributes.axes:
        a, b = said.attributes.intersection(axis), given.attributes.intersection(axis)
        count = max(count, float(bool(a and b and a.isdisjoint(b))))
    return count


def _severity(said: Mark, given: Mark, said_length: float, given_length: float) -> float:
    attributes = corpus_schema().attributes
    both = [
        (_choice(said, n), _choice(given, n)) for n in ("severity", "age", *attributes.descriptors)
    ]
    wrong = [0.5 if attributes.are_near(a, b) else 1.0 for a, b in both if a and b and a != b]
    dropped = (both[0][1] or given_length) and not (both[0][0] or said_length)
    return max(wrong, default=0.25 if dropped else 0.0)
