import pytest

from refine_metric.text.sentences import split_sentences

HEADINGS = {
    "LIVER:\nNormal size.\n\nA cyst.\nSPLEEN:\nNormal.": ["liver", "liver", "spleen"],
    "Liver: Normal size. A cyst.\n\nNo ascites.": ["liver", "liver", ""],
    "**Right kidney**\nA cyst. A stone.\nIMPRESSION: A stone.": ["right kidney"] * 2 + [""],
    "L4-L5: A bulge. No stenosis. L5-S1: Normal.": ["l 4 - l 5"] * 2 + ["l 5 - s 1"],
    "LEFT KIDNEY\nA cyst.": ["left kidney"],
    "Left leg:\n- Artery: A plaque.\n- A clot.\nAorta: Normal.": [
        "left artery",
        "left leg",
        "aorta",
    ],
    "Right side:\nArtery: A plaque.\n\nAorta: Normal.": ["right artery", "aorta"],
    "Right kidney:\nA cyst.\nBladder: A stone.": ["right kidney", "bladder"],
    "- Liver: A cyst.\n- No ascites.": ["liver", ""],
    '{"left_kidney": ["A cyst.", "A stone."]}': ["left kidney"] * 2,
    "As far as can be seen: no cyst. A stone.": ["", ""],
    "**Large pneumothorax**\nNo effusion.": ["", ""],
    "A cyst at 10:00 in the breast.": [""],
}
LISTS = {
    "Liver: Normal size. A cyst.": ["liver : normal size", "a cyst"],
    "## Effusion\nNone.": ["effusion : none"],
    "Large effusion:\nIMPRESSION: Edema.": ["large effusion :", "edema"],
    "No sign of:\n- edema,\n- goiter\nA mass.": ["no sign of edema", "no sign of goiter", "a mass"],
    "No sign of:\nedema\ngoiter\n\nA mass.": ["no sign of edema", "no sign of goiter", "a mass"],
    "No sign of:\n\n1. Edema.\n\n2. Goiter.": ["no sign of edema", "no sign of goiter"],
    "No sign of the following:\n* edema\n* goiter": ["no sign of edema", "no sign of goiter"],
    "<p>No sign of:</p><ul><li>edema</li><li>goiter</li></ul><p>A mass.</p>": [
        "no sign of edema",
        "no sign of goiter",
        "a mass",
    ],
    "- No sign of:\n  - edema\n- A mass": ["no sign of edema", "a mass"],
    "<ul><li>No:<ul><li>edema</li></ul></li><li>A mass</li></ul>": ["no edema", "a mass"],
    "Edema - No\nMass - Yes": ["edema - no", "mass - yes"],
    "Edema? No\nMass? Yes": ["edema ? no", "mass ? yes"],
    "Edema\nNo\nMass\nYes": ["edema no", "mass yes"],
    "Negative findings:\n- edema\n- No goiter": ["negative findings : edema", "no goiter"],
    '{"absent": ["edema", "goiter"], "present": ["mass"]}': [
        "absent : edema",
        "absent : goiter",
        "present : mass",
    ],
}


@pytest.mark.parametrize("text", HEADINGS)
def test_a_sentence_knows_its_sub_heading(text):
    assert [" ".join(sentence.heading) for sentence in split_sentences(text)] == HEADINGS[text]


@pytest.mark.parametrize("text", LISTS)
def test_a_label_is_read_with_what_it_introduces(text):
    assert [" ".join(sentence.words) for sentence in split_sentences(text)] == LISTS[text]


def test_a_span_in_a_list_leaves_out_the_other_items():
    text = "Fractures of:\n- the sternum\n- the left clavicle"
    last = split_sentences(text)[-1]
    assert text[slice(*last.span_of(text, 0, len(last.words)))] == "the left clavicle"
    assert text[slice(*last.span_of(text, 0, 1))] == "Fractures"
