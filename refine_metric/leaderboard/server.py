"""Serving the page, with whatever Gradio offers beyond it switched off."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import gradio as gr
from starlette.middleware import Middleware

from refine_metric.leaderboard.middleware import Gate, SeparateUploads
from refine_metric.leaderboard.page import Site, build_page
from refine_metric.leaderboard.submission import MEGABYTE
from refine_metric.leaderboard.uploads import private_uploads

_STYLE = Path(__file__).parent / "templates" / "style.css"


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
    """Serve in the background, and give the address.

    Args:
        site: what to show.
        host: the address to listen on.
        port: the port. By default Gradio chooses one.
        secret: paths that Gradio may never read.
    """
    with private_uploads() as uploads:
        page = build_page(site, uploads)
        middleware = [
            Middleware(Gate, site.board.upload_limit + MEGABYTE),
            Middleware(SeparateUploads, uploads),
        ]
        try:
            yield _launch(page, site, middleware, host, port, secret)
        finally:
            page.close(verbose=False)


def _launch(
    page: gr.Blocks,
    site: Site,
    middleware: list[Middleware],
    host: str,
    port: int | None,
    secret: Sequence[Path],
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
            app_kwargs={"middleware": middleware},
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
