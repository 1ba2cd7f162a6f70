import pytest

from refine_metric.text.sentences import split_sentences

# Each sentence's section, by its first letter; "v" is advice.
SECTIONS = {
    "History: Cough. Fever.\n**Findings:** Edema.\n## Impression\nGoiter.": "hhfi",
    "Indication: cough. Edema.": "hf",
    "Previous findings: Edema.\nFindings: Goiter.": "hf",
    "Abnormal exam: edema.": "f",
    "EXAM: Chest.\nEdema.\nRECOMMENDATION: Review. Call the ward.": "afvv",
    "TECHNIQUE: Supine. Edema. Goiter. RECOMMENDATION: Review.": "affv",
    "IMPRESSION: Goiter.\nPLAN: None.\nADDENDUM: Edema.": "ivf",
    "Past surgical history: Lobectomy. Bypass.\nEdema.\nCOMMUNICATION: Phoned.": "hhfv",
    "PMH: Asthma.\nDiabetes.\nTECHNIQUE: Supine.\nFINDINGS: Edema.": "hhaf",
    "Known conditions:\n- asthma\n- lymphoma\nEdema.": "hhf",
    "H/O: 70 y.o. with asthma. Edema.": "hf",
    "Prior history of:\n- asthma\n- lymphoma\n\nEdema.": "hhf",
    "HISTORY\nAsthma.\nLymphoma.\n\nEdema.": "hhf",
    "History: cough\nThe heart is large.": "hf",
    "History: Cough.\nLungs: Edema.\nFINDINGS: Goiter.": "hff",
    "History: Cough.\n\n**What I see**\n- Edema": "hf",
    "INDICATION\nFall.\n\nPROTOCOL\nHelical.\n\nRESULTS\nEdema.\n\nCONCLUSION\nEdema.": "hafi",
    "history: cough technique: supine findings: edema impression: edema": "hafi",
    "history cough findings mild edema impression no acute findings": "hfi",
    "**Findings** Edema.\nImpression - Goiter.": "fi",
    "findings : edema . impression . goiter .": "fi",
    "Findings are those of edema. Impression on the trachea by a goiter.": "ff",
    "<history>Asthma. Lymphoma.</history><findings>Edema.</findings>": "hhf",
    '{"findings": "Edema.", "clinical_history": "Asthma. Lymphoma.", "goiter": true}': "fhhf",
}


@pytest.mark.parametrize("text", SECTIONS)
def test_a_heading_owns_only_what_it_plausibly_owns(text):
    names = [sentence.section.replace("advice", "v") for sentence in split_sentences(text)]
    assert "".join(name[0] for name in names) == SECTIONS[text]


def test_a_finding_counts_under_any_heading_but_a_history(errors):
    finding, normal = "Large right pneumothorax.", "FINDINGS: The heart is normal."
    texts = [f"{heading}: {finding}\n{normal}" for heading in ("TECHNIQUE", "PLAN", "HISTORY")]
    scores = errors.score(texts, [normal] * 3).per_report["false_finding"]
    assert [score < -0.5 for score in scores] == [True, True, False]


def test_reasoning_that_was_cut_off_is_an_empty_prediction(errors):
    result = errors.score(["<think>The heart is normal."], ["The heart is normal."])
    assert list(result.flags[0]) == ["empty_prediction"]
