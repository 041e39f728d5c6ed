import socket
from ipaddress import ip_network

import pytest

from service.notices import destinations
from tests.support.receivers import MailServer, Receiver, self_signed
from tests.support.site import Site
from workers.transports import deadline_socket

BASE = "https://games.example"


class PostOffice(Site):
    """A site whose hooks may go to loopback."""

    def __init__(self, **settings):
        super().__init__(**{"webhook_allow": (ip_network("127.0.0.1/32"),), "public_url": BASE} | settings)

    def hooked(self, url, name="Ana", lang="en", **fields):
        """A new player, and their webhook."""
        player = self.sign_up(name, lang=lang)
        return player, self.must("POST", "/v1/me/webhooks", {"url": url, **fields}, player)

    def history(self, player, hook=None):
        path = f"/v1/me/webhooks/{hook['id']}/deliveries" if hook else "/v1/me/email/deliveries"
        return self.must("GET", path, player=player)["deliveries"]

    def game_of(self, *players, **options):
        """A started game in which seat 0 moves first, and `pick 0; end` is a whole turn."""
        setup = {"first_seat": 0, "races": ["ogres", "shrooms", "mummies"], "powers": ["stone", "mystic", "fisher"]}
        return self.table(players=players, setup=setup, **options)

    def open(self, link, method="GET", **options):
        return self.call(method, link.removeprefix(BASE), **options)


@pytest.fixture
def office():
    return PostOffice


@pytest.fixture
def site():
    return PostOffice()


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture
def smtp():
    with MailServer() as running:
        yield running


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """The only names that resolve, so that no test asks a real name server."""
    known = {}

    def resolve(host):
        return known.get(host) or [entry[4][0] for entry in socket.getaddrinfo(host, None, flags=socket.AI_NUMERICHOST)]

    monkeypatch.setattr(destinations, "resolve", resolve)
    return known


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return self_signed(tmp_path_factory.mktemp("tls"), "hooks.example")


@pytest.fixture
def trusted(certificate, monkeypatch):
    """A server's TLS context, whose certificate the workers trust."""
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
    deadline_socket.verified_tls.cache_clear()
    yield certificate[1]
    deadline_socket.verified_tls.cache_clear()
