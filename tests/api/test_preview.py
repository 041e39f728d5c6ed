from tests.support.positions import END, LAST_TURN, OPENING, conquer, skirmish


def test_a_preview_shows_cost_and_score_and_stores_nothing(site):
    table = site.table(setup=skirmish())
    before = table.events()
    preview = table.post(0, {"actions": [conquer(2), conquer(13)]}, "preview").json
    assert [event["data"]["cost"] for event in preview["events"] if event["type"] == "region_conquered"] == [2, 2]
    assert (preview["forecast"]["score"], preview["forecast"]["luck"]) == (5, False)  # 3 regions, a mushroom, a crystal
    assert table.events() == before
    table.act({"actions": [conquer(2), conquer(13), END]}, 0)
    assert table.events("turn_scored")[0]["data"]["lines"] == preview["forecast"]["lines"]


def test_a_preview_does_not_use_the_games_own_chance(site):
    table = site.table(setup=skirmish(hand=1))
    previews = [table.post(0, conquer(12, roll=True), "preview").json for _ in range(40)]
    rolls = {event["data"]["result"] for p in previews for event in p["events"] if event["type"] == "chance_drawn"}
    assert len(rolls) > 1 and previews[0]["forecast"]["luck"]


def test_a_preview_of_the_last_turn_gives_nothing_away(site):
    answer = site.table(setup=LAST_TURN).post(1, END, "preview")
    assert [seat["coins"] for seat in answer.json["game"]["seats"]] == [None, 6]
    assert answer.json["game"]["result"] is None
    assert not any(word in answer.text for word in ('"hash"', '"secret"', '"receipt"'))


def test_a_preview_is_refused_as_the_move_would_be(site):
    table = site.table(setup=skirmish())
    for seat, action in ((0, conquer(26)), (1, END)):
        assert table.post(seat, action, "preview").json == table.post(seat, action).json


def test_a_preview_can_be_read_as_text(site):
    text = site.table(setup=OPENING).post(0, data="pick 0; conquer 2 7", route="preview", Accept="text/plain").text
    assert "nothing has been stored" in text and "would score 2 coins" in text
