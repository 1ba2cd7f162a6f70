"""The Space: `refine-metric leaderboard`, with the Space's variables as its options.

REFINE_LEADERBOARD_REFERENCES sets --references, REFINE_LEADERBOARD_STORE sets --store, and so on.
"""

import os

from refine_metric.cli.main import app

if __name__ == "__main__":
    # A Space names the address to listen on. Anywhere else, it is loopback.
    host = os.environ.get("GRADIO_SERVER_NAME", "127.0.0.1")
    app(["leaderboard"], auto_envvar_prefix="REFINE", default_map={"leaderboard": {"host": host}})
