"""A script for ``scripted_llm`` that writes and scores candidates as it is asked to."""

import json
import re


def is_scoring(prompt):
    return "<candidate>" in prompt


def obedient(prompt):
    """Its candidates name their faults, and its scores count those names."""
    if not is_scoring(prompt):
        reference = re.search(r"<reference>\n(.*)\n</reference>", prompt, re.DOTALL)[1]
        faults = []
        if asked := re.search(r"Make (\d+) errors? in all, of these kinds: (.*)\.", prompt):
            faults = (asked[2].split(", ") * int(asked[1]))[: int(asked[1])]
        if asked := re.search(r"pass all the others: (.*)\.", prompt):
            faults = asked[1].split(", ")
        return f"<think>Hm.</think>Here it is.\n<report>{reference} {' '.join(faults)}</report>"
    words = re.search(r"<candidate>\n(.*)\n</candidate>", prompt, re.DOTALL)[1].split()
    counts = {name: words.count(name) for name in re.findall(r"^- (\w+):", prompt, re.MULTILINE)}
    if '"pass" or "fail"' in prompt:
        return json.dumps({name: "fail" if count else "pass" for name, count in counts.items()})
    return f"```json\n{json.dumps(counts)}\n```"
