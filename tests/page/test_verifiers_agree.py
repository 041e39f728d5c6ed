"""The page's verifier and the command's, on the same files."""

import base64
import json

import pytest

from domain.audit.documents import BadFile
from domain.audit.evidence import read_export
from domain.audit.verify import verify
from domain.model.commands import Join
from tests.audit.test_deal import ANA, CASES, played
from tests.audit.test_files import FOREIGN, KEPT
from tests.audit.test_log_page import VECTORS
from tests.golden.states import FOLDER, NAMES
from tests.page.visitor import Visitor
from tests.support.exports import SERVER, eventful_game, export_of
from tests.support.forgeries import FORGERIES
from tests.support.tabletop import Tabletop

CHECKS = ("chain", "signature", "chance")

_VERIFY = """async ([content, key]) => {
  const { BadFile, exportsIn, parseExport } = await import("/page/audit/reading.js");
  const { verify, verdictOf } = await import("/page/audit/verifier.js");
  try {
    const file = new Blob([Uint8Array.from(atob(content), (character) => character.charCodeAt(0))]);
    const report = await verify(parseExport((await exportsIn(file))[0]), [key]);
    return { ...report, verdict: verdictOf(report) };
  } catch (problem) {
    if (problem instanceof BadFile) return null;
    throw problem;
  }
}"""


@pytest.fixture(scope="module")
def page(browser, server):
    return Visitor(browser, server.url, None).open("/verify").page


@pytest.fixture(scope="module")
def honest():
    return json.dumps(export_of(eventful_game(2, seed=2)))


def agreed(page, content):
    """The page's verdict, once it is clear that the command finds the same. None if both refuse the file."""
    theirs = page.evaluate(_VERIFY, [base64.b64encode(content).decode(), SERVER.public_key])
    try:
        ours = verify(read_export(content), [SERVER.public_key])
    except BadFile:
        assert theirs is None
        return None
    for check in CHECKS:
        found, finding = theirs["findings"][check], getattr(ours, check)
        assert (check, found["outcome"], found.get("event")) == (check, finding.outcome, finding.event)
    assert theirs["isArranged"] == ("arranged" in ours.reservations)
    return theirs["verdict"]


@pytest.mark.parametrize("name", NAMES)
def test_on_a_golden_game(page, name):
    assert agreed(page, (FOLDER / f"{name}.json.gz").read_bytes()) in ("passed", "unsigned", "arranged", "open")


@pytest.mark.parametrize(
    ("options", "verdict"), [({"first_seat": 1}, "passed"), ({"setup": {"dice": [3]}}, "arranged")]
)
def test_on_what_is_arranged(page, options, verdict):
    export = export_of(Tabletop(**options).play_randomly())
    assert agreed(page, json.dumps(export).encode()) == verdict


@pytest.mark.parametrize("forge", FORGERIES.values(), ids=FORGERIES)
def test_on_a_forgery(page, honest, forge):
    forged = json.dumps(forge(json.loads(honest))).encode()
    assert agreed(page, forged) in ("failed", "stranger", "unsigned")


@pytest.mark.parametrize("keep", KEPT.values(), ids=KEPT)
def test_on_an_export_however_it_was_saved(page, honest, keep):
    assert agreed(page, keep(json.loads(honest))) == "passed"


@pytest.mark.parametrize("content", FOREIGN.values(), ids=FOREIGN)
def test_on_a_file_that_is_no_export(page, content):
    assert agreed(page, content) is None


@pytest.mark.parametrize(
    "addition", ['"game": "x"', '"g\\u0061me": "x"', '"x": "\\ud800"', f'"x": {"[" * 32}{"]" * 32}', '"x": NaN']
)
def test_on_an_export_that_two_readers_could_take_differently(page, honest, addition):
    assert agreed(page, f"{{{addition}, {honest[1:]}".encode()) is None


_DEAL = """async ([exported, kept, key]) => {
  const { dealStatement } = await import("/page/audit/deal.js");
  const { checkReceipts } = await import("/page/audit/signatures.js");
  const { t } = await import("/page/texts.js");
  const receipts = kept.map(({ receipt, entropy }) => ({ ...receipt, entropy }));
  if ((await checkReceipts(exported, receipts, [key])).outcome === "failed") return "failed";
  const told = dealStatement(exported, receipts);
  const kind = ["unknown", "own", "no_entropy"].find((kind) => told === t(`audit.deal.${kind}`));
  return kind ?? told.split(/[\\u2068\\u2069]/)[1];
}"""


@pytest.mark.parametrize(("lobby", "heads", "due"), [*CASES.values(), ([ANA, Join("p1", "x")], [(2, "b")], "failed")])
def test_on_the_deal(page, lobby, heads, due):
    assert page.evaluate(_DEAL, [*played(lobby, heads), SERVER.public_key]) == due


def test_the_page_computes_the_test_vectors(page):
    script = """async ({ events, secret, entropies, options, draws, receipt, public_key, names, names_signature }) => {
      const formulas = await import("/page/audit/formulas.js");
      return Promise.all([
        formulas.hashOf(events[1], await formulas.hashOf(events[0], "")),
        formulas.commitmentTo(secret),
        Promise.all(draws.map(({ n }) => formulas.drawnBy(secret, entropies, n, options))),
        formulas.isGenuine(receipt, public_key),
        formulas.namesAreGenuine(receipt, names, names_signature, public_key),
      ]);
    }"""
    results = [draw["result"] for draw in VECTORS["draws"]]
    assert page.evaluate(script, VECTORS) == [VECTORS["receipt"]["hash"], VECTORS["commitment"], results, True, True]
