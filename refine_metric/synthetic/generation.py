"""The paper's pairs: an LLM writes a candidate a tier for each reference, then scores each."""

import math
import random
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from refine_metric.llm import Client, EndpointError, Journal, RejectedError, Reply, request_key
from refine_metric.llm.journal import RecordFile
from refine_metric.rubrics import Rubric, Tier
from refine_metric.synthetic.pair_dataset import Pair, reference_key
from refine_metric.synthetic.pairing import Scored, pair_up
from refine_metric.synthetic.prompting import Prompter

CANDIDATES, JOURNAL = "candidates.jsonl", "journal.jsonl"
_MOST_UNANSWERED = 8  # calls in a row, each after its retries
_MOST_FRUITLESS = 60  # calls, while no candidate has been scored


class CandidateFile(RecordFile):
    """The reports that the LLM wrote. They are output, so they are kept apart from the journal."""

    kind = "candidates"


@dataclass(frozen=True)
class Sampling:
    seed: int = 0
    temperature: float = 0.8  # of writing; scoring is at 0
    max_tokens: int = 2048
    attempts: int = 2


@dataclass
class Tally:
    """How each call ended, by step (``write``, ``score``). Resumed calls count too."""

    calls: Counter[tuple[str, str]] = field(default_factory=Counter)
    sent: int = 0  # by this run

    def total(self, outcome: str) -> int:
        return sum(count for (_, ending), count in self.calls.items() if ending == outcome)

    def __str__(self) -> str:
        return (
            f"{self.total('usable')} usable replies, {self.total('invalid')} invalid, "
            f"{self.total('cut_off')} cut off, {self.total('unanswered')} calls unanswered"
        )


class Generator:
    """Every finished call is saved in ``folder``, and is never made again."""

    def __init__(self, client: Client, rubric: Rubric, folder: Path, sampling: Sampling) -> None:
        self.tally = Tally()
        self.last_error: EndpointError | None = None
        self._client, self._sampling, self._prompter = client, sampling, Prompter(rubric)
        self._first_prompter = Prompter(rubric, name_forms=False)
        self._journal = Journal(folder / JOURNAL)
        self._candidates = CandidateFile(folder / CANDIDATES)
        self._unanswered = 0
        self._lock = threading.Lock()

    def pairs(self, references: Sequence[str], wanted: int | None = None) -> list[Pair]:
        """Up to ``wanted`` pairs, from no more references than that takes. Repeats count once."""
        numbered = reversed([*enumerate(references, 1)])  # so that a repeat keeps its first row
        rows = {reference_key(text): (row, text) for row, text in numbered}
        order = sorted(rows, key=lambda key: request_key(self._sampling.seed, key))
        waiting = [rows[key] for key in order if rows[key][1].strip()]
        most_each = math.comb(len(self._prompter.tiers), 2)
        pairs: list[Pair] = []
        while waiting and (wanted is None or len(pairs) < wanted):
            count = len(waiting) if wanted is None else math.ceil((wanted - len(pairs)) / most_each)
            pairs += self._pairs_of(waiting[:count])
            waiting = waiting[count:]
        if not pairs:
            raise self._no_pairs()
        return pairs[:wanted]

    def _pairs_of(self, references: Sequence[tuple[int, str]]) -> list[Pair]:
        tiers = self._prompter.tiers
        jobs = [(text, tier) for _, text in references for tier in tiers]
        made = iter(self._client.map(lambda job: self._make(*job), jobs, progress="Candidates"))
        pairs: list[Pair] = []
        for row, text in references:
            # Two tiers can yield one text, which must not be paired with itself.
            distinct = {scored[0]: scored for _ in tiers if (scored := next(made))}
            provenance = {"source": "llm", "llm": self._client.llm, "reference_row": row}
            pairs += pair_up(text, list(distinct.values()), provenance)
        return pairs

    def _make(self, reference: str, tier: Tier) -> Scored | None:
        prompter = self._first_prompter if self._began_in_0_1(reference) else self._prompter
        prompt, identity = self._writing_request(prompter, reference, tier)
        text = self._answer("write", prompt, identity, self._candidates, prompter.read_report)
        if text is None:
            return None
        prompt = prompter.scoring_prompt(reference, text)
        labels = self._answer("score", prompt, identity, self._journal, prompter.read_labels)
        if labels is None:
            return None
        return text, prompter.rewards(labels), {"asked_tier": tier.name}

    def _writing_request(self, prompter: Prompter, reference: str, tier: Tier) -> tuple[str, Any]:
        identity = [self._sampling.seed, reference_key(reference), tier.name]
        rng = random.Random(request_key(*identity))
        return prompter.writing_prompt(reference, tier, rng), identity

    def _began_in_0_1(self, reference: str) -> bool:
        """Whether release 0.1.0 asked about it. It then keeps that release's prompts throughout.

        Its saved calls are found again, and the candidates of a pair are scored by one prompt.
        """
        for tier in self._prompter.tiers:
            request = self._writing_request(self._first_prompter, reference, tier)
            # A prompt that both releases send, such as one for no fault, shows nothing by itself.
            is_shared = request == self._writing_request(self._prompter, reference, tier)
            keys = list(self._attempts("write", *request))
            if is_shared:
                texts = [self._candidates[key] for key in keys if key in self._candidates]
                prompts = [self._first_prompter.scoring_prompt(reference, text) for text in texts]
                keys = [key for p in prompts for key in self._attempts("score", p, request[1])]
            if any(map(self._was_asked, keys)):
                return True
        return False

    def _was_asked(self, key: str) -> bool:
        return key in self._candidates or key in self._journal or f"{key}:failed" in self._journal

    def _attempts(self, step: str, prompt: str, identity: Any) -> dict[str, float]:
        """Each attempt's key and temperature, in order."""
        sampling = self._sampling
        # A second try at temperature 0 would get the same reply.
        temperatures = [sampling.temperature] * sampling.attempts
        temperatures[0] = sampling.temperature if step == "write" else 0.0
        return {
            request_key(self._client.llm, prompt, identity, attempt, temperature): temperature
            for attempt, temperature in enumerate(temperatures)
        }

    def _answer(
        self, step: str, prompt: str, identity: Any, store: RecordFile, read: Callable[[Reply], Any]
    ) -> Any:
        """The first usable answer, from ``store`` or the LLM. None once the attempts are spent."""
        sampling, attempts = self._sampling, self._attempts(step, prompt, identity)
        answered = any(key in store for key in attempts)
        for key, temperature in attempts.items():
            if not answered and self._is_due(key):
                if (reply := self._ask(step, prompt, temperature, int(key[:7], 16))) is None:
                    return None
                if not reply.cut_off and (answer := read(reply)) is not None:
                    store.record(key, answer)
                else:
                    failure = {"cut_off": reply.cut_off, "max_tokens": sampling.max_tokens}
                    self._journal.record(f"{key}:failed", failure)
            if key in store:
                self._count(step, "usable")
                return store[key]
            if failed := self._journal.get(f"{key}:failed"):
                self._count(step, "cut_off" if failed["cut_off"] else "invalid")
        return None

    def _is_due(self, key: str) -> bool:
        """Never made, or cut off with less room than there is now."""
        failed = self._journal.get(f"{key}:failed")
        return not failed or (
            failed["cut_off"] and failed["max_tokens"] < self._sampling.max_tokens
        )

    def _ask(self, step: str, prompt: str, temperature: float, seed: int) -> Reply | None:
        """One bad request must not end a long run, and a dead or useless endpoint must."""
        with self._lock:
            failed = self.tally.calls.total() - self.tally.total("usable")
            if failed >= _MOST_FRUITLESS and not self.tally.calls["score", "usable"]:
                raise self._no_pairs()
            self.tally.sent += 1
        try:
            reply = self._client.ask(
                prompt, temperature=temperature, max_tokens=self._sampling.max_tokens, seed=seed
            )
        except EndpointError as error:
            self._count(step, "unanswered")
            self.last_error = error
            self._unanswered += not isinstance(error, RejectedError)
            if self._unanswered >= _MOST_UNANSWERED:
                raise EndpointError(f"{error} The same command then resumes the run.") from None
            return None
        self._unanswered = 0
        return reply

    def _count(self, step: str, outcome: str) -> None:
        with self._lock:
            self.tally.calls[step, outcome] += 1

    def _no_pairs(self) -> Exception:
        start = f"No pair could be made: {self.tally}."
        if self.last_error:
            return EndpointError(f"{start} {self.last_error}")
        if self.tally.total("cut_off") > self.tally.total("invalid"):
            return ValueError(f"{start} Raise --max-tokens.")
        return ValueError(
            f"{start} A pair takes two candidates with different totals. Try a stronger LLM."
        )
