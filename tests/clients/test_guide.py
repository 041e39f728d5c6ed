import re
from urllib.parse import parse_qsl, urlsplit
from xml.etree import ElementTree

from tests.support.docs import DOCUMENTED_URL, run_page
from tests.support.processes import ROOT, run


def test_the_tutorial_goes_from_no_token_to_a_verified_game_and_a_leagues_round(server, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    said = run_page("docs/clients.md", server.url, tmp_path)
    assert "would score" in said and '"applied":5' in said
    assert "The game is finished" in said and '"type":"game_scored"' in said
    assert ElementTree.parse(tmp_path / "board.svg").getroot().tag.endswith("svg")
    verified = run("verify", tmp_path / "game.json", "--key", f"{server.url}/v1/keys")
    assert (verified.returncode, verified.stdout.count("passed")) == (0, 4)
    assert "rank,player,name,played,wins,points,coins" in said
    assert len((tmp_path / "season.ndjson").read_text().splitlines()) == 2


def test_the_documented_bridge_links_two_players_and_moves_for_each(server):
    guide = (ROOT / "docs/tokens.md").read_text(encoding="utf-8")
    bridge, table = {}, server.table(setup={"first_seat": 0, "races": ["ogres", "drow"]})
    exec(re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1].replace(DOCUMENTED_URL, server.url), bridge)
    links = {seat: bridge["link_for"](seat).removeprefix(server.url) for seat in table.players}
    for seat, link in links.items():
        back = server.must("POST", link, player=table.players[seat])["location"]
        bridge["came_back"](dict(parse_qsl(urlsplit(back).query)))
        bridge["play"](seat, table.id, "pick 0; end")
    assert table.game()["round"] == 2
