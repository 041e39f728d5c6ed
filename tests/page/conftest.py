import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.page.visitor import PATIENCE_MS, Visitor

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    """For one module: Playwright runs an event loop in this thread, which other tests must not meet."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium and not os.environ.get("CI"):
        pytest.skip("there is no Chromium on PATH")
    assert chromium, "CI needs Chromium on PATH"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*QUIET, "--no-first-run", "--disable-gpu"])


@pytest.fixture
def visit(browser, server):
    """Opens an address in a browser of its own. Whatever the test does there, the page must log no error."""
    visitors = []

    def open_browser(address, player=None, *, at=server, **options):
        visitors.append(Visitor(browser, at.url, player, **options))
        return visitors[-1].open(address)

    yield open_browser
    faults = [fault for visitor in visitors for fault in visitor.faults]
    for visitor in visitors:
        visitor.context.close()
    assert faults == []


@pytest.fixture
def arranged(server, visit):
    """A game in which seat 0 has `active` and these regions, and a browser on it for `seat`."""

    def arrange(active, *regions, declined=None, other=None, setup=None, position=None, seat=0, **options):
        seats = [{"active": active, "declined": declined}, other or {}]
        laid = {"readied": True, "round": 3, "seats": seats, "regions": regions} | (position or {})
        table = server.table(setup={"position": laid} | (setup or {}))
        return table, visit(f"/games/{table.id}", table.players[seat], **options)

    return arrange
