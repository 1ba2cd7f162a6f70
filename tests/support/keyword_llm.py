"""A script for ``scripted_llm`` that labels reports by keyword, as a literal-minded LLM would."""

import json
import re

KEYWORDS = {"Pleural Effusion": "effusion", "Pneumothorax": "pneumothorax", "Hernia": "hernia"}


def parts(prompt):
    """The label, question and report of a labelling prompt, or None for any other."""
    found = re.search(r"<report>\n(.*)\n</report>\n\nLabel: (.*?)\nQuestion: (.*?)\n", prompt, re.S)
    return found and (found[2], found[3], found[1])


class KeywordLLM:
    """A label is 1 if the report holds its keyword, or a word that its question has in quotes."""

    def __init__(self, *proposals):
        self.proposals = list(proposals)

    def __call__(self, prompt):
        if asked := parts(prompt):
            label, question, report = asked
            words = [KEYWORDS.get(label, "\0"), *re.findall(r"'(\w+)'", question)]
            return str(int(any(word in report.lower() for word in words)))
        if "Revise the question" in prompt:
            return json.dumps({"question": self.proposals.pop(0)}) if self.proposals else "Sorry."
        if "numbered sentences" in prompt:
            return next(iter(re.findall(r"^(\d+)\. .*effusion", prompt, re.M)), "1")
        return str(int("soup" in prompt))
