"""Listening on a port, and the addresses at which that can be reached."""

import errno
import ipaddress
import logging
import os
import secrets
import socket
from asyncio import CancelledError
from contextlib import suppress

import psutil
import uvicorn

from solver import SolverError
from solver.messages.web import Say
from solver.web.app import Site, application

DEFAULT_PORT = 8765
_LOOPBACK = "127.0.0.1"


class Server:
    """Has its port from the start, so that a browser can be sent there before it runs.

    With no `host` only this computer can reach it. With one, every request needs its token.
    """

    def __init__(self, site: Site, host: str | None = None, port: int | None = None) -> None:
        self._socket = _listening(host or _LOOPBACK, port)
        self.token = secrets.token_urlsafe(16) if host else None
        computer = socket.gethostname().lower()
        names = (host.lower(), computer, f"{computer}.local") if host else ()
        self._uvicorn = uvicorn.Server(
            uvicorn.Config(
                application(site, names, self.token),
                http="h11",  # It limits the length of an address and of the headers.
                ws="none",
                lifespan="off",
                proxy_headers=False,
                server_header=False,
                log_level="error",
                timeout_graceful_shutdown=1,
            )
        )

    @property
    def own_address(self) -> str:
        """Where a browser on this computer finds the page."""
        bound = self._bound
        loopback = _LOOPBACK if bound.version == 4 else "::1"
        return self._address(loopback if bound.is_unspecified else str(bound))

    @property
    def network_addresses(self) -> list[str]:
        """Where other devices may find it, the likeliest first."""
        bound = self._bound
        if bound.is_unspecified:
            return [self._address(each) for each in _own_addresses(self._socket.family)]
        return [] if bound.is_loopback else [self._address(str(bound))]

    def run(self) -> None:
        """Serves until Ctrl-C, or until another thread calls `stop`."""
        logging.getLogger("uvicorn.error").addFilter(_is_a_fault)
        # The form parser would report each malformed upload, which its sender is told of anyway.
        logging.getLogger("python_multipart").setLevel(logging.CRITICAL)
        with self._socket:
            self._uvicorn.run([self._socket])

    def stop(self) -> None:
        self._uvicorn.should_exit = True

    @property
    def _bound(self) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
        return ipaddress.ip_address(self._socket.getsockname()[0])

    def _address(self, host: str) -> str:
        name, port = f"[{host}]" if ":" in host else host, self._socket.getsockname()[1]
        return f"http://{name}:{port}/" + (f"?token={self.token}" if self.token else "")


def _listening(host: str, port: int | None) -> socket.socket:
    """Without a port: the usual one, so that bookmarks last, or else any that is free."""
    wanted = DEFAULT_PORT if port is None else port
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, wanted), family=family, backlog=512)
    except (OSError, TypeError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            if port is None:
                return _listening(host, 0)
            raise SolverError(Say.port_taken(port=port)) from None
        reason = os.strerror(code) if code and code > 0 else str(error).partition(" (while")[0]
        raise SolverError(Say.cannot_listen(host=host, port=wanted, reason=reason)) from None
    # Connections inherit this. Without it, each reply's body would wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _own_addresses(family: socket.AddressFamily) -> list[str]:
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = (
        ipaddress.ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == family
    )
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    # A virtual adapter often has a home network's address too, but is not the way out.
    routed = _on_default_route(family)
    return sorted(
        usable, key=lambda each: (each != routed, each[:8] != "192.168.", each[:3] != "10.")
    )


def _on_default_route(family: socket.AddressFamily) -> str | None:
    """Connecting a datagram socket sends nothing. These addresses are reserved for examples."""
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1" if family == socket.AF_INET else "2001:db8::1", 9))
        return str(probe.getsockname()[0])
    return None


def _is_a_fault(record: logging.LogRecord) -> bool:
    """Requests that Ctrl-C cuts short are not."""
    cancelled = record.exc_info and isinstance(record.exc_info[1], CancelledError)
    return not cancelled and "graceful shutdown" not in str(record.msg)
