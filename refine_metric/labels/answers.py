"""Getting a number out of an LLM. An answer that cannot be read is None, never 0."""

import re
from collections.abc import Sequence

from refine_metric.labels.prompts import PromptSet
from refine_metric.llm import Client, EndpointError, Journal, RejectedError, Reply, request_key

_ALONE = re.compile(
    r"(?:(?:the )?(?:final )?(?:answer|label|output|result|sentence)(?: is)? ?[:=]? ?)?"
    r"(?:\\boxed)?([0-9]{1,6}|yes|no)\.?"
)
_DECORATION = re.compile(r"""</?answer>|[*`"'$#{}\[\]()]""")
_WORDS = {"no": 0, "yes": 1}
_HOPELESS = 100  # questions without one readable answer among them

YES_OR_NO = range(2)


def read_number(reply: Reply, valid: range) -> int | None:
    """The number that stands alone on a line. One amid prose may mean anything."""
    lines = _DECORATION.sub("", reply.text.casefold()).splitlines()
    said = {match[1] for line in lines if (match := _ALONE.fullmatch(" ".join(line.split())))}
    words = _WORDS if valid == YES_OR_NO else {}
    numbers = {int(word) if word.isdigit() else words.get(word) for word in said}
    if reply.cut_off or len(numbers) != 1:
        return None
    return number if (number := numbers.pop()) in valid else None


class Questioner:
    """Asks each prompt once, at temperature 0. The journal keeps hashes and numbers."""

    def __init__(self, client: Client, journal: Journal, prompts: PromptSet) -> None:
        self.client, self._journal = client, journal
        self._reminders, self._max_tokens = prompts.reminders, prompts.max_tokens
        self._ever_answered = False
        self._unreadable: set[str] = set()
        self._rejection: RejectedError | None = None

    def ask_all(
        self, questions: Sequence[tuple[str, range]], progress: str | None = None
    ) -> list[int | None]:
        """For each prompt and its valid answers, the answer. An LLM that gives none is an error."""
        distinct = list(dict.fromkeys(questions))
        try:
            found = self.client.map(lambda item: self._ask(*item), distinct, progress=progress)
            if distinct:
                self._give_up_unless_answered()
        except EndpointError:
            self._unreadable.clear()  # the next call may meet a mended server
            raise
        answers = dict(zip(distinct, found, strict=True))
        return [answers[question] for question in questions]

    def _ask(self, prompt: str, valid: range) -> int | None:
        # "ran" under every label set: users' resume files hold keys that were made with it.
        key = request_key("ran", self.client.llm, prompt, self._reminders, self._max_tokens)
        if key not in self._journal and key not in self._unreadable:
            if (number := self._attempts(prompt, valid)) is None:
                self._unreadable.add(key)  # not journalled, so that a new run asks again
            else:
                self._journal.record(key, number)
        if key in self._journal:
            self._ever_answered = True
        elif len(self._unreadable) >= _HOPELESS:
            self._give_up_unless_answered()
        return self._journal.get(key)

    def _attempts(self, prompt: str, valid: range) -> int | None:
        for count in range(len(self._reminders) + 1):
            reminded = "\n".join([prompt, *self._reminders[:count]])
            try:
                reply = self.client.ask(reminded, max_tokens=self._max_tokens)
            except RejectedError as error:
                self._rejection = error
                return None
            if (number := read_number(reply, valid)) is not None:
                return number
        return None

    def _give_up_unless_answered(self) -> None:
        if not self._ever_answered:
            raise self._rejection or EndpointError(
                f"Every answer of {self.client.llm!r} was unreadable or cut off, even after "
                "retries. Use an LLM that can answer 0 or 1, or raise max_tokens in a prompt file."
            )
