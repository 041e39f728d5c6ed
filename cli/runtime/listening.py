"""The web server's socket. It is opened before anything starts, so that a taken port is told in one line."""

import errno
import socket
import time
from ipaddress import ip_address

from store.errors import CannotStart

BACKLOG = 4096
_UNREAD_MS = 30_000  # a client that takes nothing of an answer for this long is dropped


def listen(host: str, port: int, *, patience_seconds: float = 0) -> socket.socket:
    give_up = time.monotonic() + patience_seconds
    while True:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise CannotStart(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
            if time.monotonic() >= give_up:
                raise CannotStart(f"Port {port} is already in use; choose another with --port or PORT.") from None
            time.sleep(0.1)
        else:
            if hasattr(socket, "TCP_USER_TIMEOUT"):
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MS)
            return listener


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
