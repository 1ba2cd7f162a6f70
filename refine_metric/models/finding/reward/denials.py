"""Findings of the reference that a prediction does not only leave out, but denies."""

from collections.abc import Iterator, Sequence

from refine_metric.models.finding.compare.analysis import Analysis
from refine_metric.models.finding.price.describing import CERTAINTIES
from refine_metric.models.finding.price.significance import significance
from refine_metric.models.finding.read.findings import Finding, denies
from refine_metric.models.finding.read.reading import Mention
from refine_metric.models.finding.records import changed
from refine_metric.models.finding.reward.normals import Claim, is_blanket
from refine_metric.models.finding.reward.rules import Rules
from refine_metric.models.finding.schema import Kinship, Schema
from refine_metric.models.judgement import Penalty

_DENIED_BY = (Kinship.SAME, Kinship.ALIKE, Kinship.VAGUER)  # "no opacity" denies a consolidation


def denial_penalties(
    analysis: Analysis, predicted: Sequence[Claim], expected: Sequence[Claim], rules: Rules
) -> Iterator[Penalty]:
    """One for each denied finding. A claim that the reference makes as well is no denial.

    Args:
        analysis: The compared pair.
        predicted: The prediction's normal claims.
        expected: The reference's.
        rules: The reward's numbers.
    """
    schema = analysis.reference.schema
    reported = {id(finding) for _, finding in analysis.comparison.links}
    for finding in analysis.reference.findings:
        if finding.gone or finding.disputed:
            continue
        # "The lungs are otherwise clear" denies nothing that the prediction reports.
        claims = [claim for claim in predicted if claim.denial or id(finding) not in reported]
        forces = [_force(claim, finding, schema, rules) for claim in claims]
        if not (force := max(forces, default=0.0)):
            continue
        if any(_force(claim, finding, schema, rules) >= force for claim in expected):
            continue
        denial, (stated, _) = claims[forces.index(force)].sentence, finding.repeats[0]
        yield Penalty(
            "denied_finding",
            force * significance(finding, schema) * finding.presence * finding.share,
            f"Denies {finding.mention.concept.label}, which the reference reports.",
            (denial.start, denial.end),
            (stated.start, stated.end),
            finding=finding.mention.concept.label,
            predicted="absent",
            expected=CERTAINTIES[finding.mention.certainty],
        )


def _force(claim: Claim, finding: Finding, schema: Schema, rules: Rules) -> float:
    """The share of the finding's significance that this claim costs."""
    mention, concept = finding.mention, finding.mention.concept
    if claim.denial:
        return rules.denied if _rules_out(claim.denial, mention, schema) else 0.0
    if concept.device or mention.age == "old":
        return 0.0
    if is_blanket(claim, schema) and concept.significance < rules.blanket_significance:
        return 0.0
    there = not claim.site or any(schema.sites.holds(claim.site, site) for site in concept.sites)
    return rules.called_normal if there else 0.0


def _rules_out(denial: Mention, mention: Mention, schema: Schema) -> bool:
    if schema.concepts.kinship(denial.concept, mention.concept) not in _DENIED_BY:
        return False
    own, other = denial.concept.sites, mention.concept.sites
    if own and other and not any(schema.sites.holds(a, b) for a in own for b in other):
        return False
    # "No large effusion" is limited, but does deny a large one.
    widened = changed(
        denial,
        concept=mention.concept,
        side="" if mention.side == "both" else denial.side,
        severity="" if denial.severity == mention.severity else denial.severity,
        change="" if denial.change in (mention.change, "gone") else denial.change,
        age="" if denial.age == mention.age else denial.age,
    )
    return denies(widened, mention, schema)
