import re
from dataclasses import fields

from service.settings import Settings
from tests.support.docs import run_page
from tests.support.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readme_plays_a_first_turn(server):
    said = " ".join(run_page("README.md", server.url).split())
    assert "Ana" in said and "Ogres" in said and "Round 1 of 10" in said


def test_every_setting_is_documented():
    page = "".join((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("operating.md", "mail-setup.md"))
    assert [setting.name for setting in fields(Settings) if f"`UNDERGROUND_{setting.name.upper()}`" not in page] == []


def test_the_readme_lists_every_page_and_every_link_leads_somewhere():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text(encoding="utf-8")] == []
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / (path or page.name)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, path, anchor))
    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
