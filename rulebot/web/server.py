"""Running the app on a socket, with the models warming behind it."""

import threading

import uvicorn

from rulebot.errors import RulebotError
from rulebot.web.app import create_app
from rulebot.web.connections import IDLE_SECONDS, Connection
from rulebot.web.table import Table


def create_server(table: Table) -> uvicorn.Server:
    """A server to `run` on a listening socket."""
    config = uvicorn.Config(
        create_app(table),
        access_log=False,  # the first request of each phone has the key in its address
        log_level="error",
        proxy_headers=False,
        server_header=False,
        ws="none",
        http=Connection,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def warm_up(table: Table) -> None:
    """Load the models and the indexes in the background, the host's game first."""

    def prepare() -> None:
        try:
            for game in dict.fromkeys((table.game, None)):
                table.bot.prepare(game)
        except RulebotError as error:
            # Browsing and scoring need no model, and each question will try again and give its own reason.
            table.log(error)
        finally:
            table.warm.set()

    threading.Thread(target=prepare, daemon=True).start()
