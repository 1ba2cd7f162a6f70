"""What the server does to a request before Gradio sees it, and to the answer afterwards."""

import asyncio
import json
import re
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

from starlette.datastructures import Headers
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from refine_metric.leaderboard.uploads import Uploads

# Gradio's routes that serve a file, fetch a URL, or write a session's text to disk.
_CLOSED = re.compile(r"/gradio_api/(file[=/]|proxy=|deep_link|process_recording)")


@dataclass(frozen=True)
class Gate:
    """Refuses the routes that the page does not need, and requests that are too large."""

    app: ASGIApp
    largest_request: int  # Gradio limits each file, but not how many a request holds

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        respond = self.app
        if scope["type"] == "http":
            if _CLOSED.search(scope["path"]):
                respond = PlainTextResponse("This server serves no files.", 403)
            elif int(Headers(scope=scope).get("content-length", 0)) > self.largest_request:
                respond = PlainTextResponse("This request is too large.", 413)
        await respond(scope, receive, send)


@dataclass(frozen=True)
class SeparateUploads:
    """Gives each upload a path of its own, and answers with that in place of Gradio's."""

    app: ASGIApp
    uploads: Uploads
    _saving: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].endswith("/gradio_api/upload"):
            await self.app(scope, receive, send)
            return
        answer: list[Message] = []

        async def hold_back(message: Message) -> None:
            answer.append(message)

        # Gradio names a file once it has all arrived. From then until the file is moved, no other
        # upload may finish. A slow visitor holds up nobody, since the lock is taken only then.
        async with AsyncExitStack() as stack:

            async def receive_then_lock() -> Message:
                message = await receive()
                if message["type"] == "http.request" and not message.get("more_body"):
                    await stack.enter_async_context(self._saving)
                return message

            await self.app(scope, receive_then_lock, hold_back)
            paths = self._moved(answer) if answer[0]["status"] == 200 else None
        if paths is None:
            for message in answer:
                await send(message)
        else:
            await JSONResponse(paths)(scope, receive, send)

    def _moved(self, answer: list[Message]) -> list[str]:
        saved = json.loads(b"".join(message.get("body", b"") for message in answer))
        moved = {name: self.uploads.set_apart(name) for name in set(saved)}
        return [moved[name] for name in saved]
