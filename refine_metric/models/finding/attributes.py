"""What the reader can say about a finding and a sentence. The marking guide defines each value."""

# One value each; the first is what a mark means when it gives none.
CHOICES: dict[str, tuple[str, ...]] = {
    "certainty": ("present", "likely", "maybe", "no"),
    "side": ("", "left", "right", "both"),
    "severity": ("", "trace", "mild", "moderate", "severe"),
    "change": ("", "new", "worse", "better", "same", "gone"),
    "age": ("", "acute", "old"),
    "placement": ("", "ok", "bad"),
}

ZONES = ("upper", "mid", "lower", "hilar", "diffuse")
TIPS = (
    "@svc",
    "@cavoatrial",
    "@atrium",
    "@ventricle",
    "@vein",
    "@ivc",
    "@pulmonary",
    "@aorta",
    "@trachea",
    "@bronchus",
    "@esophagus",
    "@stomach",
    "@bowel",
)
# Any number of these.
FLAGS = (*ZONES, *TIPS, "sized", "dx")

SENTENCE_KINDS = ("chest", "aside", "history", "imaging", "prose")
SENTENCE_FAULTS = ("garbled", "lay")
