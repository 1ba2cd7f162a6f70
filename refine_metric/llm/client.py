"""The client. Reports go to the named endpoint only, and no error repeats what a server said."""

import json
import os
import threading
import warnings
from collections.abc import Callable, Iterable
from functools import cached_property
from multiprocessing.pool import ThreadPool
from typing import Any, TypeVar
from urllib.parse import SplitResult, urlsplit

from tqdm.auto import tqdm

from refine_metric.extras import import_extra
from refine_metric.llm.reply import Reply

KEY_VARIABLE = "REFINE_LLM_API_KEY"
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HEADERS = ("accept", "accept-encoding", "content-length", "content-type", "host", "user-agent")
_RAW_HEADER = "x-stainless-raw-response"  # `openai` reads it back from its own request
_ADVICE = {
    401: f"Put its key in the environment variable {KEY_VARIABLE}.",
    403: f"Put a key that may use this LLM in the environment variable {KEY_VARIABLE}.",
    404: "Check the LLM's name, and the endpoint's path, which usually ends in /v1.",
    429: "Lower the concurrency, or try again later.",
}

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class EndpointError(OSError):
    """The endpoint gave no reply, even after retries."""


class RejectedError(EndpointError):
    """The endpoint refused one request (one too long, say) and may still answer others."""


class Client:
    """Chat completions from ``llm`` at ``endpoint``, such as ``http://localhost:8000/v1``.

    The key is ``api_key`` or ``$REFINE_LLM_API_KEY``. ``$OPENAI_API_KEY`` goes to OpenAI's own
    host only. Time-outs, lost connections and HTTP 408, 409, 429 and 5xx are retried ``retries``
    times, after ``Retry-After`` or else an exponential back-off. A model that rejects
    ``temperature``, as OpenAI's reasoning models do, is asked without one, with a warning.
    """

    _takes_temperature = True

    def __init__(
        self,
        endpoint: str,
        llm: str,
        *,
        api_key: str | None = None,
        concurrency: int = 8,
        timeout: float = 120.0,
        retries: int = 4,
    ) -> None:
        self._url = _parse_endpoint(endpoint)
        if not isinstance(llm, str) or not llm.strip():
            raise ValueError("Name the LLM that the endpoint serves (--llm, or llm=).")
        if concurrency < 1 or retries < 0 or not timeout > 0:
            raise ValueError("concurrency must be at least 1, retries 0, and timeout above 0.")
        self.endpoint, self.llm = self._url.geturl(), llm
        self.concurrency, self.timeout, self.retries = concurrency, timeout, retries
        self._key = _choose_key(api_key, self._url)
        self._limit_name = "max_completion_tokens" if _is_openai(self._url) else "max_tokens"

    def __getstate__(self) -> dict[str, Any]:
        """A metric may be pickled, and connections cannot."""
        return {name: value for name, value in vars(self).items() if name != "_openai"}

    def ask(
        self,
        prompt: str,
        *,
        system: str | None = None,
        temperature: float = 0.0,
        max_tokens: int | None = None,
        seed: int | None = None,
    ) -> Reply:
        """One reply. Safe to call from several threads."""
        openai = import_extra("openai", "llm")
        turns = {"system": system, "user": prompt.encode(errors="replace").decode()}
        messages = [{"role": role, "content": c} for role, c in turns.items() if c is not None]
        optional = {self._limit_name: max_tokens, "seed": seed}
        settings = {name: value for name, value in optional.items() if value is not None}
        try:
            response = self._complete(temperature, model=self.llm, messages=messages, **settings)
        except openai.APIStatusError as error:
            failure = self._status_error(error.status_code)
        except openai.APITimeoutError:
            failure = EndpointError(
                f"{self.endpoint} gave no reply within {self.timeout:g} s. "
                "Raise the time-out, or lower the concurrency."
            )
        except openai.OpenAIError:
            failure = EndpointError(
                f"Cannot reach {self.endpoint}. Check the address, and that the server is running."
            )
        else:
            if (reply := _read_completion(response.content)) is not None:
                return reply
            failure = EndpointError(
                f"{self.endpoint} did not answer with a chat completion. "
                "Name an OpenAI-compatible endpoint; its path usually ends in /v1."
            )
        raise failure  # out here it has no __context__, which may hold the server's echo

    def map(
        self, work: Callable[[Item], Answer], items: Iterable[Item], *, progress: str | None = None
    ) -> list[Answer]:
        """Run ``work``, which calls ``ask``, on ``concurrency`` items at a time. Keeps the order.

        After an error no item starts, and it is raised once the running ones end, so ``work``
        should save its own result. ``progress`` labels a bar on stderr.
        """
        queue, failed = list(items), threading.Event()
        errors: list[BaseException] = []
        answers: dict[int, Answer] = {}

        def run(index: int) -> None:
            try:
                if not failed.is_set():
                    answers[index] = work(queue[index])
            except BaseException as error:
                errors.append(error)
                failed.set()

        if queue:
            _ = self._openai  # made once, before the threads race for it
        # These threads are daemons, unlike an executor's: Ctrl-C need not wait out a time-out.
        with (
            ThreadPool(min(self.concurrency, len(queue)) or 1) as pool,
            tqdm(total=len(queue), desc=progress, disable=not progress, delay=1) as bar,
        ):
            for _ in pool.imap_unordered(run, range(len(queue))):
                bar.update(len(answers) - bar.n)
        if errors:
            raise errors[0]
        return [answers[index] for index in range(len(queue))]

    def _complete(self, temperature: float, **request: Any) -> Any:
        """No list of such models would stay true, so the server's refusal tells."""
        create = self._openai.chat.completions.with_raw_response.create
        if self._takes_temperature:
            try:
                return create(temperature=temperature, **request)
            except import_extra("openai", "llm").APIStatusError as error:
                if (
                    error.status_code not in (400, 422)
                    or "temperature" not in error.message.lower()
                ):
                    raise
        response = create(**request)
        # Only now is it sure: an error may also echo a report that mentions a temperature.
        if self._takes_temperature:
            self._takes_temperature = False
            warnings.warn(
                f"{self.llm!r} rejects the setting temperature, so it is asked without one. "
                "Its answers may differ from run to run.",
                stacklevel=1,
            )
        return response

    @cached_property
    def _openai(self) -> Any:
        openai = import_extra("openai", "llm")
        return openai.OpenAI(
            base_url=self.endpoint,
            api_key="unused",  # or it would read OPENAI_API_KEY
            timeout=self.timeout,
            max_retries=self.retries,
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False,  # a redirect leads to an endpoint that nobody named
                trust_env=self._url.hostname not in _LOOPBACK,  # nor was the proxy named
                event_hooks={"request": [self._set_headers]},
            ),
        )

    def _set_headers(self, request: Any) -> None:
        """`openai` adds headers from OPENAI_* variables, which were set for another service."""
        for name in [
            name for name in request.headers if name.lower() not in (*_HEADERS, _RAW_HEADER)
        ]:
            del request.headers[name]
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"

    def _status_error(self, status: int) -> EndpointError:
        start = f"{self.endpoint} answered HTTP {status} for the LLM {self.llm!r}."
        if status in (400, 413, 422):
            return RejectedError(
                f"{start} Check the LLM's name, and that the prompt and reply fit its context."
            )
        if 300 <= status < 400:
            return EndpointError(f"{start} Redirects are not followed: name the final address.")
        return EndpointError(f"{start} {_ADVICE.get(status, 'See the log of the server.')}")


def _parse_endpoint(endpoint: str) -> SplitResult:
    try:
        url = urlsplit(endpoint.strip().rstrip("/").removesuffix("/chat/completions"))
        valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except (AttributeError, TypeError, ValueError):
        valid = False
    if not valid or not url.geturl().isprintable():
        raise ValueError(
            "Name the endpoint as a URL, such as http://localhost:8000/v1. There is no default."
        )
    if url.username is not None or url.query or url.fragment:
        raise ValueError(
            f"The endpoint's URL may hold no password or query. Put a key in {KEY_VARIABLE}."
        )
    return url


def _is_openai(url: SplitResult) -> bool:
    return (url.scheme, url.hostname) == ("https", "api.openai.com")


def _choose_key(given: str | None, url: SplitResult) -> str:
    own = os.environ.get("OPENAI_API_KEY") if _is_openai(url) else None
    key = (given or os.environ.get(KEY_VARIABLE) or own or "").strip()
    if not (key.isascii() and key.isprintable()):
        raise ValueError("The API key holds a character that cannot be sent. Copy it again.")
    return key


def _read_completion(body: bytes) -> Reply | None:
    try:
        choice = json.loads(body)["choices"][0]
        content = choice["message"].get("content") or ""
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part["type"] == "text")
        return Reply.parse(content, choice.get("finish_reason"))
    except (AttributeError, LookupError, TypeError, ValueError):
        return None
