import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.client import spec


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser, server):
    """Fails the test if the page complains, or asks another origin for anything; such a request is never sent."""
    page, faults = browser.new_page(), []
    page.set_default_timeout(60_000)

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    page.route(lambda url: not url.startswith(f"{server.url}/"), refuse)
    page.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    page.close()
    assert faults == []


def test_the_page_lists_every_operation_and_asks_no_other_host_whatever_its_query_says(page, server):
    elsewhere = f"http://localhost:{server.port}/openapi.json"  # the same server, but another origin
    query = urlencode(dict.fromkeys(("url", "configUrl", "config", "validatorUrl", "urls.primaryName"), elsewhere))
    page.goto(f"{server.url}/docs?{query}")
    items = (*spec()["paths"].values(), *spec()["webhooks"].values())
    count = sum(method != "parameters" for item in items for method in item)
    expect(page.locator(".opblock")).to_have_count(count, timeout=60_000)
    page.wait_for_load_state("networkidle")


def test_a_reader_can_sign_up_from_the_page_with_the_example_that_it_shows(page, server):
    page.goto(f"{server.url}/docs")
    page.locator("#operations-players-sign_up .opblock-summary-control").click()
    page.get_by_role("button", name="Try it out").click()
    with page.expect_response(f"{server.url}/v1/players") as answer:
        page.get_by_role("button", name="Execute").click()
    assert (answer.value.status, answer.value.json()["name"]) == (201, "Ana")
