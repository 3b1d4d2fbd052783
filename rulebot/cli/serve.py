"""`rulebot serve`: the page for the table."""

import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from rulebot.cli.options import GameOption, NoModelOption, open_bot
from rulebot.cli.speaking import said, spoken

_QUIET_ZONE = 2  # modules of blank margin around the QR code


def serve(
    port: Annotated[int, typer.Option("--port", metavar="N", min=0, max=65535)] = 8765,
    lan: Annotated[bool, typer.Option("--lan")] = False,
    address: Annotated[str | None, typer.Option(metavar="IP")] = None,
    game: GameOption = None,
    no_model: NoModelOption = False,
) -> None:
    from rulebot.web.guard import Keys
    from rulebot.web.network import LOOPBACK, lan_addresses, listen
    from rulebot.web.server import create_server, warm_up
    from rulebot.web.table import Table

    bot = open_bot()
    chosen = bot.game(game).id if game else None
    lan = lan or address is not None
    addresses = lan_addresses(address) if lan else []
    with listen(port, lan) as listener:
        port = listener.getsockname()[1]
        keys = Keys() if lan else None
        if keys:
            links = [f"http://{each}:{port}/?key={keys.player}" for each in addresses or [LOOPBACK]]
            _invite(links, f"http://{LOOPBACK}:{port}/?key={keys.host}", reachable=bool(addresses))
            table = Table(bot, chosen, keys, links[0], model=not no_model, links=tuple(links), lang=spoken())
        else:
            print(said("serve_open", link=f"http://{LOOPBACK}:{port}/"))
            table = Table(bot, chosen, model=not no_model, lang=spoken())
        print(said("serve_stop"), flush=True)
        server = create_server(table)
        warm_up(table)
        with suppress(KeyboardInterrupt):
            server.run([listener])
    if not table.warm.is_set():  # Python would end the thread that is loading a model, and onnxruntime then aborts
        sys.stdout.flush()
        os._exit(0)


def _invite(links: list[str], host_link: str, reachable: bool) -> None:
    if reachable:
        _print_qr_code(links[0])
    else:
        print(said("serve_no_network"))
    print(said("serve_players", link=links[0]))
    for link in links[1:]:
        print(said("serve_or", link=link))
    if len(links) > 1:
        print(said("serve_pick"))
    print(said("serve_host", link=host_link))
    print(said("serve_host_only"))


def _print_qr_code(link: str) -> None:
    import segno

    code = segno.make_qr(link, error="l")
    try:
        "▀▄█".encode(sys.stdout.encoding or "ascii")
    except UnicodeError:
        code.terminal(border=_QUIET_ZONE)
    else:
        code.terminal(border=_QUIET_ZONE, compact=True)
