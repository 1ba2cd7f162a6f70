"""The Space: `refine-metric leaderboard`, with the Space's variables as its options.

REFINE_LEADERBOARD_REFERENCES sets --references, REFINE_LEADERBOARD_STORE sets --store, and so on.
"""

import os
import sys

from refine_metric.cli.main import app, main

if __name__ == "__main__":
    # A Space names the address to listen on. Anywhere else, it is loopback.
    os.environ.setdefault("REFINE_LEADERBOARD_HOST", os.getenv("GRADIO_SERVER_NAME", "127.0.0.1"))
    app.info.context_settings = {"auto_envvar_prefix": "REFINE"}
    sys.argv.insert(1, "leaderboard")
    main()
