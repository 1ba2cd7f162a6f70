"""The marking guide's error counts, worked out from the marks of two sentences."""

from collections import defaultdict

from refine_metric.models.finding.attributes import TIPS, ZONES
from refine_metric.models.finding.concepts import Kinship
from refine_metric.synthetic.corpus_files import hierarchy
from refine_metric.synthetic.marks import Mark, MarkedSentence
from refine_metric.text.measurements import find_measurements
from refine_metric.text.words import sentence_words

Errors = defaultdict[str, float]

_CLEARLY_OTHER_SIZE = 1.3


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
    concepts = hierarchy()
    kinship, ours, theirs = max(
        (
            (Kinship(concepts.kinship[concepts.index[a.concept], concepts.index[b.concept]]), a, b)
            for a in candidate.positives
            for b in reference.positives
        ),
        key=lambda option: option[0],
    )
    place = _place(ours, theirs)
    if place == 1 and kinship < Kinship.VAGUER:
        return errors_of(false_finding=weight_of(candidate), omitted_finding=weight_of(reference))

    hedges = ("maybe" in ours.attributes, "maybe" in theirs.attributes)
    errors = errors_of()
    if kinship in (Kinship.VAGUER, Kinship.SIGN, Kinship.NEAR) or hedges == (True, False):
        errors["omitted_finding"] = 0.5
    elif kinship == Kinship.DIAGNOSIS or hedges == (False, True):
        errors["false_finding"] = 0.5
    elif len(candidate.positives) == 1 and (
        ours.choice("certainty"),
        theirs.choice("certainty"),
    ) == ("likely", "present"):
        errors["omitted_finding"] = 0.1

    lengths = _length(candidate), _length(reference)
    resized = float(all(lengths) and max(lengths) / min(lengths) > _CLEARLY_OTHER_SIZE)
    if concepts[theirs.concept].organ == "devices":
        place, severity = max(place, resized), 0.0
    else:
        severity = max(_severity(ours, theirs, *lengths), resized)
    errors.update(wrong_location=place, wrong_severity=severity)

    change, given = ours.choice("change"), theirs.choice("change")
    if change and change != given:
        errors.update(false_comparison=1)
    elif not change and given not in ("", "same"):
        errors.update(omitted_comparison=1)
    return errors_of(**errors)


def _length(sentence: MarkedSentence) -> float:
    sized = any("sized" in mark.attributes for mark in sentence.positives)
    lengths = find_measurements(sentence_words(sentence.text)) if sized else []
    return lengths[0].millimetres if lengths else 0.0


def _place(ours: Mark, theirs: Mark) -> float:
    count = 0.0
    for values in (("left", "right", "both"), ZONES, TIPS, ("ok", "bad")):
        a, b = ours.attributes.intersection(values), theirs.attributes.intersection(values)
        if a and b and a != b:
            count = max(count, 0.5 if a & b or a | b == {"@svc", "@cavoatrial"} else 1.0)
        elif b and not a and b not in ({"both"}, {"ok"}):
            count = max(count, 1.0 if b == {"bad"} else 0.25)
    return count


def _severity(ours: Mark, theirs: Mark, our_length: float, their_length: float) -> float:
    if {ours.choice("age"), theirs.choice("age")} == {"acute", "old"}:
        return 1.0
    a, b = ours.choice("severity"), theirs.choice("severity")
    if a and b:
        return 0.0 if a == b else 0.5 if {a, b} == {"trace", "mild"} else 1.0
    return 0.25 if (b or their_length) and not (a or our_length) else 0.0
