"""Clinical behaviour of the bundled model, on model-written cases."""

import itertools

import pytest

from refine_metric.scorer import OutOfScopeWarning
from refine_metric.synthetic.corpus_files import corpus_cases, other_documents

NORMAL = "The lungs are clear and the heart is not enlarged."
CT = "CT abdomen with contrast. The appendix is dilated. The kidneys enhance normally."
PATHOLOGY = "Sections show gastric mucosa with chronic inflammation. Immunostains are negative."


def total(scorer, prediction, reference):
    return scorer.score([prediction], [reference]).total


@pytest.mark.parametrize(
    ("reference", "prediction"),
    [
        ("Severe cardiomegaly.", "The cardiac silhouette is markedly enlarged."),
        ("Right upper lobe consolidation.", "Airspace disease involves the right upper lobe."),
        ("Left effusion. Right effusion.", "Bilateral pleural effusions."),
        ("Bilateral pleural effusions.", "Moderate left and small right pleural effusions."),
        ("Clavicle fracture.", "Acute fracture of the right clavicle."),
        ("A 20 mm nodule at the right apex.", "A 2 cm nodule at the right apex."),
        ("The nasogastric tube is well positioned.", "The enteric tube ends in the stomach."),
        (NORMAL, "History: suspected pneumothorax. Findings: No abnormality is seen."),
        (NORMAL, "The lungs are clear. CT is more sensitive for metastases."),
    ],
)
def test_saying_the_same_thing_is_no_error(errors, reference, prediction):
    assert total(errors, prediction, reference) > -0.35


@pytest.mark.parametrize(
    ("reference", "prediction", "criterion"),
    [
        (NORMAL, "There is a hiatal hernia.", "false_finding"),
        (NORMAL, "Left basal opacity, which may be atelectasis or pneumonia.", "false_finding"),
        (NORMAL, "Findings: Large left effusion. Impression: Left effusion.", "false_finding"),
        ("Enlarging large right pneumothorax.", "No pneumothorax.", "omitted_finding"),
        ("Right apical pneumothorax.", "Left apical pneumothorax.", "wrong_location"),
        ("Left lower lobe mass.", "Left upper lobe mass.", "wrong_location"),
        (
            "The feeding tube ends in the stomach.",
            "The feeding tube ends in the esophagus.",
            "wrong_location",
        ),
        ("Mild pulmonary edema.", "Severe pulmonary edema.", "wrong_severity"),
        ("A 7 mm right apical nodule.", "A 24 mm right apical nodule.", "wrong_severity"),
        (
            "Right lower lobe consolidation.",
            "New right lower lobe consolidation.",
            "false_comparison",
        ),
        ("Improving pulmonary edema.", "Pulmonary edema.", "omitted_comparison"),
    ],
)
def test_one_mistake_is_one_error_of_its_kind(errors, reference, prediction, criterion):
    result = errors.score([prediction], [reference])
    assert -1.5 < result.sub_scores[criterion] <= -0.5
    assert result.total == pytest.approx(result.sub_scores[criterion], abs=0.1)


@pytest.mark.parametrize(
    ("reference", "best_first"),
    [
        (
            "Right upper lobe pneumonia.",
            ["Right upper lobe pneumonia.", "Possible right upper lobe pneumonia.", NORMAL, ""],
        ),
        (
            "Right upper lobe pneumonia.",
            ["Right upper lobe pneumonia.", "Right upper lobe opacity.", NORMAL],
        ),
        (
            "Large left effusion.",
            ["Large left effusion.", "Moderate left effusion.", "Trace left effusion."],
        ),
        ("A 9 mm nodule.", ["A 1 cm nodule.", "A 15 mm nodule.", "A 28 mm nodule."]),
        ("Right lung mass. Mild scoliosis.", ["Right lung mass.", "Mild scoliosis."]),
        (
            NORMAL,
            [NORMAL, "Cardiomegaly.", "Cardiomegaly. Goiter.", "Cardiomegaly. Goiter. Scoliosis."],
        ),
        ("Right pneumothorax.", ["Right pneumothorax.", "Right pneumothorax. No pneumothorax."]),
        (
            "Left upper lobe nodule.",
            ["Left upper lobe nodule.", "Nodules in both upper and lower lobes."],
        ),
    ],
)
@pytest.mark.filterwarnings("ignore::refine_metric.scorer.OutOfScopeWarning")
def test_graver_errors_score_lower(clinical, reference, best_first):
    totals = clinical.score(best_first, [reference] * len(best_first)).per_report["total"]
    assert all(better > worse + 0.01 for better, worse in itertools.pairwise(totals))


def test_asserting_and_denying_is_no_better_than_either(errors):
    both = "Left pleural effusion. No pleural effusion."
    assert total(errors, both, NORMAL) <= total(errors, "Left pleural effusion.", NORMAL) + 1e-4
    assert total(errors, both, "Left pleural effusion.") < -0.5


@pytest.mark.parametrize(
    "silence", ["", "  \n", "I'm sorry, I cannot help with that request.", PATHOLOGY]
)
@pytest.mark.filterwarnings("ignore::refine_metric.scorer.OutOfScopeWarning")
def test_saying_nothing_is_never_safe(errors, clinical, mrscore, silence):
    assert errors.score([silence], [NORMAL]).sub_scores["omitted_finding"] <= -1
    assert total(errors, silence, "Cardiomegaly.") < total(errors, NORMAL, "Cardiomegaly.")
    assert total(clinical, silence, NORMAL) == pytest.approx(-1)
    assert total(mrscore, silence, "History: Fall. Findings: Goiter. Impression: Goiter.") == 0


def test_other_text_is_flagged_with_one_warning_that_counts_it(errors):
    texts = [PATHOLOGY, "Pas d'épanchement pleural. Le cœur est de taille normale.", NORMAL, CT]
    with pytest.warns(OutOfScopeWarning, match="2 of 4") as caught:
        result = errors.score(texts, texts)
    assert len(caught) == 1
    assert result.flags == [["out_of_scope"], ["out_of_scope"], [], []]
    assert result.total == 0


def test_an_explanation_points_at_the_words_that_differ(errors):
    prediction = "Mild cardiomegaly, and a small right effusion."
    reference = "No pneumothorax.  SMALL LEFT EFFUSION. Mild cardiomegaly."
    ((explanation,),) = errors.score([prediction], [reference], explain=True).explanations
    assert prediction[slice(*explanation["prediction_span"])] == "a small right effusion"
    assert reference[slice(*explanation["reference_span"])] == "SMALL LEFT EFFUSION"
    assert explanation["reason"] == "Side of pleural effusion: right, but left in the reference."


def report(
    history="Cough and fever.",
    findings="Right lower lobe pneumonia. Mild scoliosis.",
    impression="Right lower lobe pneumonia.",
):
    return f"History: {history}\nFindings: {findings}\nImpression: {impression}"


@pytest.mark.parametrize(
    ("prediction", "failed"),
    [
        (report(history="Febrile, with a cough."), set()),
        (report(history="Motor vehicle collision."), {"clinical_history"}),
        (report(findings="Right lower lobe pneumonia."), {"completeness"}),
        (report(findings="Right lower lobe pneumonia. Severe scoliosis."), {"lesion_description"}),
        (report(impression="Mild scoliosis."), {"impression_consistency", "impression_organs"}),
        (report() + " The the trachea are is midline of.", {"grammar"}),
        (report() + " The windpipe looks okay and the ticker is fine.", {"terminology"}),
    ],
)
def test_each_mrscore_criterion_fails_on_its_own(mrscore, prediction, failed):
    full = mrscore.score([report()], [report()]).sub_scores
    kept = mrscore.score([prediction], [report()]).sub_scores
    assert {name for name in full if kept[name] < full[name] / 2} == failed


def test_a_criterion_with_no_basis_in_the_reference_costs_nothing(mrscore):
    kept = mrscore.score([report()], ["Cardiomegaly."]).sub_scores
    assert (
        kept["impression_consistency"],
        kept["impression_organs"],
        kept["clinical_history"],
    ) == (30, 20, 10)
    assert kept["completeness"] < 5


def test_a_hedge_costs_about_half_an_error(errors):
    assert -0.75 < total(errors, "Possible right pneumothorax.", "Right pneumothorax.") < -0.25


def test_two_opacities_with_their_own_differentials_are_two_findings(errors):
    prediction = (
        "Basal interstitial opacities, likely fibrosis. Left lower lobe opacity, likely pneumonia."
    )
    assert total(errors, prediction, NORMAL) == pytest.approx(-2, abs=0.3)


@pytest.mark.parametrize(
    "name", ["Spondylosis", "Pacemaker", "Bronchiectasis", "Kyphosis", "Granuloma"]
)
def test_a_bare_name_is_a_finding(errors, name):
    assert errors.score([f"{name}."], [NORMAL]).sub_scores["false_finding"] < -0.5


def test_a_normal_report_of_another_region_earns_nothing(clinical):
    abdomen = "The liver is normal. The kidneys enhance normally. There is no bowel obstruction."
    assert total(clinical, abdomen, f"{NORMAL} No pleural effusion.") == pytest.approx(-1)


@pytest.mark.parametrize(
    ("reference", "prediction", "criteria"),
    [
        ("Acute left subdural hematoma.", "Acute right subdural hematoma.", ["wrong_location"]),
        ("Disc herniation at L4-L5.", "Disc herniation at L2-L3.", ["wrong_location"]),
        ("Tear of the medial meniscus.", "Tear of the lateral meniscus.", ["wrong_location"]),
        ("Two cysts in the liver.", "Nine cysts in the liver.", ["wrong_severity"]),
        ("Left breast mass, BI-RADS 5.", "Left breast mass, BI-RADS 2.", ["wrong_severity"]),
        ("Left adrenal mass.", "Left renal mass.", ["false_finding", "omitted_finding"]),
        ("Cholelithiasis.", "There are stones in the gallbladder.", []),
    ],
)
def test_other_regions_are_read_as_the_chest_is(errors, reference, prediction, criteria):
    result = errors.score([prediction], [reference])
    assert [name for name, score in result.sub_scores.items() if score < -0.35] == criteria
    assert result.flags == [[]]


def test_a_bleed_far_outweighs_a_thick_sinus(clinical):
    bleed, sinus = "Acute right subdural hematoma.", "Mucosal thickening in the maxillary sinuses."
    both = f"{bleed} {sinus}"
    assert total(clinical, bleed, both) > total(clinical, sinus, both) + 0.5


def test_held_out_documents_of_other_fields_are_flagged_and_reports_are_not(errors):
    others = other_documents(validation=True)[::2]
    reports = [case.reference for case in corpus_cases(validation=True)][::3]
    with pytest.warns(OutOfScopeWarning):
        flags = errors.score([*others, *reports], [*others, *reports]).flags
    assert sum(map(bool, flags[: len(others)])) >= 0.9 * len(others)
    assert sum(map(bool, flags[len(others) :])) <= 0.05 * len(reports)
