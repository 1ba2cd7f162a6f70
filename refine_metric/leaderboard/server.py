"""Serving the page, with whatever Gradio offers beyond it switched off."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import gradio as gr
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from refine_metric.leaderboard.page import Site, build_page
from refine_metric.leaderboard.submission import MEGABYTE
from refine_metric.leaderboard.uploads import private_uploads

_STYLE = Path(__file__).parent / "templates" / "style.css"
# Gradio's routes that serve a file, fetch a URL, or write a session's text to disk.
_CLOSED = re.compile(r"/gradio_api/(file[=/]|proxy=|deep_link|process_recording)")


@dataclass(frozen=True)
class _Gate:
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


def _theme() -> gr.themes.Base:
    """With the visitor's own fonts, so that the page asks no other host for anything."""
    fonts = {"font": ["system-ui", "sans-serif"], "font_mono": ["ui-monospace", "monospace"]}
    theme = gr.themes.Base(
        primary_hue="blue",
        neutral_hue="slate",
        **{kind: [gr.themes.Font(name) for name in names] for kind, names in fonts.items()},
    )
    return theme.set(
        body_text_color_subdued="*neutral_500",
        button_primary_background_fill="*primary_600",
        button_primary_background_fill_hover="*primary_700",
    )


@contextmanager
def serving(
    site: Site, host: str = "127.0.0.1", port: int | None = None, secret: Sequence[Path] = ()
) -> Iterator[str]:
    """Serve in the background, and give the address. Gradio may never read the ``secret`` paths."""
    with private_uploads() as uploads:
        page = build_page(site, uploads)
        try:
            yield _launch(page, site, host, port, secret)
        finally:
            page.close(verbose=False)


def _launch(
    page: gr.Blocks, site: Site, host: str, port: int | None, secret: Sequence[Path]
) -> str:
    try:
        _, address, _ = page.launch(
            server_name=host,
            server_port=port,
            prevent_thread_lock=True,
            quiet=True,
            theme=_theme(),
            css_paths=_STYLE,
            footer_links=[],
            max_file_size=site.board.upload_limit,
            blocked_paths=[str(path.expanduser().resolve()) for path in secret],
            app_kwargs={"middleware": [Middleware(_Gate, site.board.upload_limit + MEGABYTE)]},
            # Spelled out, because environment variables or a Space would turn them on.
            share=False,
            ssr_mode=False,
            mcp_server=False,
            pwa=False,
            enable_monitoring=False,
            run_history=False,
            num_workers=0,
        )
    except OSError:
        where = f"{host}, port {port}" if port else host
        raise OSError(f"Cannot listen on {where}. Choose another --port or --host.") from None
    return address
