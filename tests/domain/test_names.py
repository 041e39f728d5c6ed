"""A name is shown as it was spelt, and never mistaken for another."""

import random
import unicodedata
from xml.etree import ElementTree

import pytest

from domain.language import LANGUAGES
from domain.model.actions import Resign
from domain.model.commands import HostCommand
from domain.model.game import Seat
from domain.plaintext import bidi_isolate, shortened, single_line
from domain.views.game import game_view
from domain.views.people.lookalikes import look_alike
from domain.views.people.naming import shown_names
from domain.views.picture.drawing import picture
from domain.views.story.chapters import story
from domain.views.text.brief import brief_view
from domain.views.text.view import text_view
from tests.support.tabletop import Tabletop

PERSIAN = "\u0646\u06cc\u06a9\u200c\u0646\u0627\u0645"
ASTRONAUT = "\U0001f469\u200d\U0001f680"
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
SPELLINGS = [
    PERSIAN,
    f"Kim {ASTRONAUT}",
    "Kim \U0001fa77",
    SCOTLAND,
    "山田\u3000太郎",
    "ก\u200bข",
    "ana  {b}",
    "\uf8ff1",
]
DOUBLES = {
    "a": "\u0430\u03b1\uff41",
    "e": "\u0435",
    "o": "\u043e\u03bf0",
    "l": "I1|",
    "m": ["rn"],
    "s": "\u0455\U0001d42c",
}
INVISIBLE = "\u200b\u200c\u200d\u2060\u00ad\u034f\ufe0f\u3164\U000e0061"


def shown(*names, bots=(), language="en"):
    seats = [Seat(f"p{seat}") for seat in range(len(names))] + [Seat("bot", bot) for bot in bots]
    known = {f"p{seat}": name for seat, name in enumerate(names) if name}
    return [name.render(language) for name in shown_names(seats, known)]


def views(table, language="en"):
    """Each way in which a game is shown, as its text."""
    view = game_view(table.game, None, table.names, language)
    told = [story(table.events, table.names, language, audit=audit) for audit in (False, True)]
    return [
        " ".join(seat.shown_name for seat in view.seats),
        text_view(table.events, None, table.names, language),
        brief_view(table.events, None, table.names, language),
        " ".join(ElementTree.fromstring(picture(view, language)).itertext()),
        *(" ".join(line.text for chapter in each.chapters for line in chapter.lines) for each in told),
    ]


def disguised(name, rng):
    letters = [rng.choice([letter, *DOUBLES.get(letter, ())]) for letter in name]
    letters.insert(rng.randrange(len(letters)), rng.choice(INVISIBLE))
    return unicodedata.normalize(rng.choice(["NFC", "NFD"]), "".join(letters))


@pytest.mark.parametrize("name", SPELLINGS)
def test_every_view_shows_a_name_as_it_was_spelt(name):
    table = Tabletop()
    table.names["p0"] = name
    assert [view for view in views(table) if name not in view] == []


def test_a_name_that_runs_from_the_right_is_isolated_in_every_view():
    table = Tabletop()
    table.names["p0"] = PERSIAN
    for view in views(table):
        assert view.count(PERSIAN) == view.count(f"\u2068{PERSIAN}\u2069") > 0


def test_no_text_steers_the_line_around_it():
    rng = random.Random(0)
    for _ in range(500):
        text = "".join(rng.choices("a \u05d0\u202e\u202c\u2066\u2067\u2068\u2069\u200f\n\x1b\ud800", k=8))
        inside = bidi_isolate(text).removeprefix("\u2068").removesuffix("\u2069")
        assert inside.isprintable()
        assert bidi_isolate(text).startswith("\u2068") == bidi_isolate(text).endswith("\u2069") == ("\u05d0" in text)
        assert single_line(f"<{bidi_isolate(text)}>") == f"<{bidi_isolate(text)}>"


@pytest.mark.parametrize("whole", [ASTRONAUT, SCOTLAND, "\U0001f1ea\U0001f1f8", "\U0001f44d\U0001f3fd", "q\u0301"])
def test_shortening_never_cuts_a_character_in_two(whole):
    for width in range(12, 30):
        assert shortened(whole * 20, width).replace(whole, "") == "..."


@pytest.mark.parametrize(
    "twins",
    [("Sam", "Sam"), ("Sam", "sAM"), ("Ian", "ian"), ("Ian", "lan"), ("Sam Li", "SamLi"), ("Straße", "STRASSE")],
)
def test_seats_whose_names_look_alike_are_numbered_and_no_other(twins):
    assert shown(*twins, "Bo") == [f"{twins[0]} (seat 0)", f"{twins[1]} (seat 1)", "Bo"]


def test_no_disguise_hides_a_look_alike():
    rng = random.Random(0)
    for name in rng.choices(["Samuel", "José", "lola", "Chloé Moss"], k=300):
        double = disguised(name, rng)
        assert shown(name, double) == [f"{name} (seat 0)", f"{double} (seat 1)"]


def test_names_that_a_reader_tells_apart_are_left_alone():
    assert not any(look_alike(*pair) for pair in [("Ana", "Anna"), ("Player 0", "Player 1"), ("李", "林")])


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_seats_read_alike_whatever_the_players_call_themselves(language):
    rng = random.Random(0)
    tricks = ["Sam", "Sam (seat 0)", "Sam (asiento 1)", "Sam (seat 0) (seat 1)", "Greedy bot", "Greedy bot (seat 3)"]
    tricks += ["Greedy bot (not a bot)", "Bot Codicioso", "A former player", "Exjugador", None]
    for _ in range(500):
        names = shown(*rng.choices(tricks, k=3), bots=rng.choices(["greedy", "random"], k=2), language=language)
        assert not any(look_alike(one, other) for n, one in enumerate(names) for other in names[:n]), names


@pytest.mark.parametrize("name", ["Greedy bot", "GREEDY B\u041eT", "Bot Aleatorio", "Random bot 2", "Greedy\u200bbot"])
def test_a_person_cannot_pass_for_a_bot_in_any_view(name):
    table = Tabletop()
    table.names["p0"] = name
    for view in views(table):
        assert view.count(name) == " ".join(view.split()).count(f"{name} (not a bot)") > 0


def test_a_bot_has_a_name_in_each_language_and_one_for_programs():
    seat = game_view(Tabletop(bots=["greedy"]).game, None, {}, "es").seats[1]
    assert (seat.name, seat.shown_name) == ("Greedy bot", "Bot Codicioso")


def test_a_deleted_account_is_a_former_player_in_every_view():
    table = Tabletop()
    table.act(Resign(), 0)
    del table.names["p1"]
    assert [view for view in views(table) if "A former player" not in view or "p1" in view] == []


def test_a_host_with_no_seat_is_not_taken_for_a_player():
    table = Tabletop(host="host", turn_seconds=60)
    table.names |= {"host": "Sam", "p1": "sam"}
    table.run(HostCommand("pause", "host"))
    last = story(table.events, table.names, "en").chapters[-1].lines[-1]
    assert last.text == "Sam (not the one in seat 1) pauses the clock."
