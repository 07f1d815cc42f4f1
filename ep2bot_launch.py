"""The `ep2bot` command. An installed copy keeps its code in a private folder beside this file."""

import sys
from pathlib import Path


def main() -> None:
    private = Path(__file__).with_name("ep2bot_app")
    if private.is_dir():
        sys.path.insert(0, str(private))
    import bot

    bot.main()
