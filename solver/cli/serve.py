"""solver serve"""

import io
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import segno
import typer

from solver import Database
from solver.cli import options, terminal
from solver.cli.output import show_csv, show_json
from solver.cli.settings import setting, usual_openers
from solver.cli.voice import _

if TYPE_CHECKING:
    from solver.web.server import Server

_HOST_HELP = "Let other devices in, with a token. 0.0.0.0 is every address of this computer."
_PORT_HELP = "Default: 8765, or any free one if that is taken."


def serve(
    context: typer.Context,
    host: Annotated[str | None, typer.Option(metavar="ADDRESS", help=_HOST_HELP)] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help=_PORT_HELP)
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    form: options.Format = "table",
) -> None:
    """Play along on a web page, on this computer or a phone.

    The page has the word games, hangman, SQL and the dictionaries. Programs find a JSON API
    under /api.

    \b
    Examples:
      solver serve
      solver serve --host 0.0.0.0
      solver serve --port 8000 --no-browser
    """
    # The list of commands imports this module, and need not wait for a web server.
    from solver.web.activity import Activity
    from solver.web.app import Site
    from solver.web.call import Settings
    from solver.web.server import Server

    activity = Activity(otherwise=terminal.progress)
    database = Database(context.obj, progress=activity)
    game = options.chosen_game(database, None, None)
    settings = Settings(game, usual_openers, is_recording=setting("record") != "off")
    server = Server(Site(database, activity, settings), host, port)
    _announce(server, form)
    if not no_browser:
        threading.Thread(target=_open_browser, args=(server.own_address,), daemon=True).start()
    with suppress(KeyboardInterrupt):  # That is how a server is meant to end.
        server.run()


def _announce(server: "Server", form: str) -> None:
    own, network = server.own_address, server.network_addresses
    if form == "json":
        show_json({"address": own, "network": network, "token": server.token})
    elif form == "csv":
        show_csv(["address"], [[address] for address in dict.fromkeys([own, *network])])
        sys.stdout.flush()
    else:
        terminal.show(_("The solver is at {address}", address=own))
        if server.token:
            _show_for_phones(network or [own])
    terminal.note(_("Press Ctrl-C to stop it."))


def _show_for_phones(addresses: list[str]) -> None:
    drawing = io.StringIO()
    segno.make_qr(addresses[0]).terminal(drawing, compact=True, border=2)
    terminal.show()
    for line in drawing.getvalue().splitlines():
        # The blocks are the code's light squares, whatever the terminal's own colours are.
        terminal.show(terminal.styled(line, fg="bright_white", bg="black"))
    terminal.show(
        "\n" + _("On a phone, scan the code or open:\n{addresses:lines}", addresses=addresses)
    )
    terminal.note(_("Anyone on your network who has that address can use the solver."))


def _open_browser(address: str) -> None:
    # Without a desktop, the module would start a text browser in this very terminal.
    has_desktop = sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    if has_desktop:
        with suppress(webbrowser.Error):
            webbrowser.open(address)
