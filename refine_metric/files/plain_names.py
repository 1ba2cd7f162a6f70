"""What pages and tables call a criterion, a figure or a flag."""

_NAMES = {
    "micro_f1": "Micro-F1",
    "crg": "CRG",
    "impression_organs": "Organs in the impression",
    "unreadable_answer": "No readable answer from the LLM",
}
_ENDINGS = {"_macro_f1": ", macro-F1", "_micro_f1": ", micro-F1"}


def plain_name(key: str) -> str:
    """``false_finding`` is "False finding". A user's own criterion is spelled out alike."""
    if key in _NAMES:
        return _NAMES[key]
    for ending, words in _ENDINGS.items():
        if key.endswith(ending):
            key = key.removesuffix(ending).replace("chexpert", "CheXpert ") + words
    text = " ".join(key.replace("_", " ").split())
    return text[:1].upper() + text[1:]
