"""Gathering several processes' results through a shared folder. No file holds a report.

Rank 0 posts a call with a fresh token. Each other rank answers under that token, and is done when
rank 0 takes its answer away. So nothing left by an earlier round or a killed run is ever read.
"""

import json
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from refine_metric.files import write_text
from refine_metric.scoring.result import Result

_FORMAT_VERSION = 1
_POLL_SECONDS = 0.05
_CLAIM_SECONDS = 2  # another rank may hold a lock for an instant, to see whether it is free


@dataclass(frozen=True)
class Rank:
    stem: Path  # how the names of this experiment's files begin
    number: int
    count: int
    timeout: float  # for a rank that is absent; one that is still scoring is waited for

    def gather(self, score: Callable[[], Result | None]) -> list[Result]:
        """Run ``score`` on each rank. Rank 0 gets the results in rank order, the others nothing."""
        with self._present():
            own = score()
            if self.number:
                self._answer(own)
                return []
            return self._collect(own)

    def _path(self, suffix: str) -> Path:
        return self.stem.with_name(f"{self.stem.name}-{suffix}")

    def _lock(self, number: int, timeout: float) -> FileLock:
        return FileLock(self._path(f"{number}.lock"), timeout=timeout)

    @contextmanager
    def _present(self) -> Iterator[None]:
        lock = self._lock(self.number, _CLAIM_SECONDS)
        try:
            self.stem.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            raise ValueError(
                f"Another run is already process {self.number} in {self.stem.parent}. Give each "
                "run its own experiment_id."
            ) from None
        except OSError as error:
            raise OSError(
                f"Cannot write in {self.stem.parent}. With num_process, pass a cache_dir that "
                "every process can write."
            ) from error
        try:
            yield
        finally:
            lock.release()

    def _is_present(self, number: int) -> bool:
        try:
            with self._lock(number, 0):
                return False
        except Timeout:
            return True

    def _wait(self, awaited: Callable[[], Sequence[int]]) -> None:
        """Poll until no rank is awaited."""
        seen = time.monotonic()
        while numbers := awaited():
            if not (absent := [number for number in numbers if not self._is_present(number)]):
                seen = time.monotonic()
            elif time.monotonic() - seen > self.timeout:
                raise TimeoutError(
                    f"Process {absent[0]} failed, or did not call compute within {self.timeout} "
                    "seconds. Every process needs the same config, cache_dir, experiment_id and "
                    "num_process; a longer timeout= waits longer."
                )
            time.sleep(_POLL_SECONDS)

    def _collect(self, own: Result | None) -> list[Result]:
        token, call = uuid.uuid4().hex, self._path("call")
        answers = {number: self._path(f"{number}-{token}.json") for number in range(1, self.count)}
        write_text(call, token)
        try:
            self._wait(lambda: [number for number, path in answers.items() if not path.exists()])
            parts = [part for part in (own, *map(_read, answers.values())) if part is not None]
        finally:
            call.unlink(missing_ok=True)
        if len({(part.signature, part.explanations is None) for part in parts}) > 1:
            raise ValueError(
                "The processes scored differently. Give each the same model, options and explain."
            )
        for path in answers.values():
            path.unlink(missing_ok=True)
        return parts

    def _answer(self, own: Result | None) -> None:
        content = json.dumps({"format_version": _FORMAT_VERSION, "result": own and own.to_dict()})
        answers: list[Path] = []

        def awaited() -> list[int]:
            # The call is read first: rank 0 posts its next one only after taking these answers.
            try:
                token = self._path("call").read_text(encoding="utf-8")
            except FileNotFoundError:
                token = None
            if not all(path.exists() for path in answers):
                return []
            if token and (path := self._path(f"{self.number}-{token}.json")) not in answers:
                write_text(path, content)
                answers.append(path)
            return [0]

        try:
            self._wait(awaited)
        finally:
            for path in answers:
                path.unlink(missing_ok=True)


def _read(path: Path) -> Result | None:
    content = json.loads(path.read_bytes())
    if content["format_version"] != _FORMAT_VERSION:
        raise ValueError("The processes run different releases of refine-metric. Install the same.")
    return content["result"] and Result.from_dict(content["result"])
