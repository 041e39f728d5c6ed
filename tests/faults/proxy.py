"""A TCP proxy that loses answers: the server has done the work, and the client never hears of it."""

import socket
import threading
from contextlib import suppress


class Proxy:
    """`loses` sees what a client sends, and says whether to hang up instead of passing on the answer."""

    def __init__(self, target_port, loses=lambda sent: False):
        self.target_port, self.loses, self.lost = target_port, loses, 0
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._open = set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self.cut()

    def cut(self):
        """Break every connection that is open now."""
        _hang_up(*self._open.copy())

    def _accept(self):
        with self._listener, suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=[self._listener.accept()[0]], daemon=True).start()

    def _serve(self, client):
        with client, suppress(OSError), socket.create_connection(("127.0.0.1", self.target_port)) as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._open.add(client)
            doomed = threading.Event()
            threading.Thread(target=self._pass_requests, args=[client, server, doomed], daemon=True).start()
            try:
                while answer := server.recv(65536):
                    if doomed.is_set():
                        self.lost += 1
                        break
                    client.sendall(answer)
            finally:
                self._open.discard(client)
                _hang_up(client, server)

    def _pass_requests(self, client, server, doomed):
        with suppress(OSError):
            while sent := client.recv(65536):
                if self.loses(sent):
                    doomed.set()
                server.sendall(sent)
        _hang_up(client, server)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
