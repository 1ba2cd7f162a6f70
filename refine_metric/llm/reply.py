"""What an LLM answered, apart from its reasoning."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

_OPENS = re.compile(r"<think(?:ing)?>", re.IGNORECASE)
_CLOSES = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
# Servers keep inventing reasons to give up, such as "repetition", so only these count as an end.
_FINISHED = ("stop", "eos", "eos_token", "stop_sequence", "end_turn")


@dataclass(frozen=True)
class Reply:
    """``cut_off`` says that the model did not finish, so ``text`` must not become a label."""

    text: str = field(repr=False)
    cut_off: bool = False

    @classmethod
    def parse(cls, content: str, finish_reason: str | None = None) -> "Reply":
        # Some chat templates put the opening tag in the prompt, so only the closing one is sure.
        answer, *unfinished = _OPENS.split(_CLOSES.split(content)[-1])
        finished = str(finish_reason or "stop").lower() in _FINISHED  # some servers give none
        return cls(answer.strip(), not finished or bool(unfinished))

    def json_object(self) -> dict[str, Any] | None:
        """The one JSON object in the text, fenced or amid prose. None for none, or several."""
        decoder, found, end = json.JSONDecoder(strict=False), [], 0
        while (start := self.text.find("{", end)) >= 0:
            try:
                value, end = decoder.raw_decode(self.text, start)
            except (ValueError, RecursionError):
                return None
            found.append(value)
        return found[0] if found and all(value == found[0] for value in found) else None
