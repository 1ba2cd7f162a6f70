"""From a pair's ``clinical`` judgement to its reward.

The total is still ``(M - E) / (M + E)``. M no longer holds a credit for being a report at all,
which must be earned. E gains denials, normal claims left uncovered, and surcharges. A surcharge is
a share of ``M + E``, so that junk costs as much beside many findings as beside none.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from refine_metric.models.finding.compare.analysis import Analysis
from refine_metric.models.finding.price.significance import significance
from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.reward.denials import denial_penalties
from refine_metric.models.finding.reward.normals import Claim, Coverage, claims_of, coverage
from refine_metric.models.finding.reward.repetition import repeats, text_surcharges
from refine_metric.models.finding.reward.rules import Rules
from refine_metric.models.finding.reward.unsupported import sentence_surcharges
from refine_metric.models.finding.schema import Schema
from refine_metric.models.judgement import Judgement, Penalty
from refine_metric.text.function_words import JOINERS


def can_reward(schema: Schema) -> bool:
    """Whether a model of this schema reads normal statements and the kinds of sentence."""
    traits = {"advice", "communication", "prior"}
    return schema.concepts.reads_sites and traits.issubset(schema.attributes.traits)


def reward_of(analysis: Analysis, clinical: Judgement, rules: Rules) -> Judgement:
    """The judgement with the reward's own criteria added. A criterion that is absent costs 0.

    Args:
        analysis: The compared pair.
        clinical: Its judgement on the six error criteria, on the clinical scale.
        rules: The reward's numbers.
    """
    if analysis.silent:
        return clinical
    prediction, reference = analysis.prediction, analysis.reference
    predicted, expected = claims_of(prediction, rules), reference.once(claims_of, rules)
    if reason := _why_no_report(analysis, predicted, expected, rules):
        whole = (0, len(reference.text))
        return _with(clinical, 0.0, [Penalty("omitted_finding", 1.0, reason, None, whole)])

    covered = coverage(predicted, expected, reference.schema, rules)
    matched = _credit(analysis, clinical, covered, bool(expected), rules)
    errors = [
        *denial_penalties(analysis, predicted, expected, rules),
        *_uncovered(covered, reference, rules),
    ]
    claiming = {claim.sentence for claim in (*predicted, *expected)}
    surcharges = [
        *_padding(covered, rules),
        *sentence_surcharges(prediction, reference, claiming, rules),
        *repeats(prediction, reference, predicted, expected, rules),
        *text_surcharges(prediction, reference, rules),
    ]
    stake = matched - sum(clinical.rewards.values()) + sum(error.penalty for error in errors)
    priced = [replace(surcharge, penalty=surcharge.penalty * stake) for surcharge in surcharges]
    return _with(clinical, matched, [*errors, *priced])


def _with(clinical: Judgement, matched: float, penalties: Sequence[Penalty]) -> Judgement:
    rewards = defaultdict(float, clinical.rewards)
    for penalty in penalties:
        rewards[penalty.criterion] -= penalty.penalty
    every = (*clinical.penalties, *penalties)
    return replace(clinical, rewards=dict(rewards), matched=matched, penalties=every)


def _why_no_report(
    analysis: Analysis, predicted: Sequence[Claim], expected: Sequence[Claim], rules: Rules
) -> str | None:
    prediction, reference = analysis.prediction, analysis.reference
    held = {sentence.words for sentence, _ in reference.sentences}
    if _ends_in_reasoning(prediction, rules) and prediction.sentences[-1][0].words not in held:
        return "The prediction ends while it is still reasoning."
    if _states(prediction, predicted):
        return None
    # "No change." may be all that the reference says.
    echoes = any(sentence.words in held for sentence, _ in prediction.body)
    if echoes and not _states(reference, expected):
        return None
    return "The prediction states no finding, and calls nothing normal."


def _states(report: Report, claims: Sequence[Claim]) -> bool:
    return bool(claims or report.findings or any(reading.grades for _, reading in report.body))


def _ends_in_reasoning(report: Report, rules: Rules) -> bool:
    """It stops on a thought or in mid-sentence, and began with a thought or has many."""
    sizes = [len(s.words) * (reading.role == "reasoning") for s, reading in report.sentences]
    words = sum(len(sentence.words) for sentence, _ in report.sentences)
    stops = sizes[-1] or report.sentences[-1][0].words[-1] in JOINERS
    return bool(stops and (sizes[0] or sum(sizes) >= rules.reasoning_share * words))


def _at_stake(reference: Report) -> float:
    """The credit for reporting all of the reference's findings."""
    findings = (finding for finding in reference.findings if not finding.gone)
    return sum(significance(f, reference.schema) * f.presence * f.share for f in findings)


def _credit(
    analysis: Analysis, clinical: Judgement, covered: Coverage, has_normals: bool, rules: Rules
) -> float:
    """M. Findings earn the report's credit, and normal claims earn some of what they leave.

    The graver the findings, the less that is, so that "normal" is no safe answer.
    """
    whole, at_stake = (
        analysis.reference.schema.constants.report_credit,
        _at_stake(analysis.reference),
    )
    findings = clinical.matched - whole
    found = min(findings / at_stake, 1.0) if at_stake else float(not has_normals)
    earned = found + (1 - found) * covered.share / (1 + at_stake / rules.halving_findings)
    return findings + whole * (rules.least_credit + (1 - rules.least_credit) * earned)


def _uncovered(covered: Coverage, reference: Report, rules: Rules) -> Iterator[Penalty]:
    schema = reference.schema
    weight = rules.uncovered_abnormal if _at_stake(reference) else rules.uncovered_normal
    for claim, share in covered.missed:
        yield Penalty(
            "omitted_normal",
            weight * schema.constants.report_credit * share,
            f"Does not fully say that {_in_words(claim, schema)}.",
            None,
            (claim.sentence.start, claim.sentence.end),
        )


def _padding(covered: Coverage, rules: Rules) -> Iterator[Penalty]:
    for claim in covered.surplus:
        span = claim.sentence.start, claim.sentence.end
        yield Penalty("padding", rules.padding, "This goes beyond the reference's normals.", span)


def _in_words(claim: Claim, schema: Schema) -> str:
    if claim.denial:
        return f"there is no {claim.denial.concept.label}"
    return f"the {schema.sites.label(claim.site) if claim.site else 'study'} is normal"
