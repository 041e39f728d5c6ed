import random
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from domain import referee
from domain.language import LANGUAGES, grammar
from domain.model.actions import Abandon, Conquer, Decline, EndTurn, Pick, Redeploy, Regroup, Resign, Undo, Use
from domain.notation import ParseError, Typed, parse, spell
from domain.rules.names import name_of
from domain.rules.refusal import Refusal
from tests.support.tabletop import Tabletop

HELPS = ["vampire", "doormat", "orb", "socks", "sword", "bag:doormat", "bag:orb", "bag:socks", "bag:sword"]
EFFECTS = ["ancient", "reborn", "balrog", "queen", "ghost", "ring", "scepter", "bag:ring", "bag:scepter", "altar"]
TURN = [Pick(2), Conquer(4), Conquer(9), Conquer(8, roll=True), EndTurn()]

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def actions_of(text):
    return [typed.action for typed in parse(text)]


def mistake_in(text, language="en"):
    with pytest.raises(ParseError) as raised:
        parse(text, language)
    return raised.value


def test_each_action_knows_its_line_and_its_command():
    assert parse("# plan\r\n\r\nPick 2;  conquer 4,  9 # then; resign\r\nfin") == [
        Typed(Pick(2), 3, "Pick 2"),
        Typed(Conquer(4), 3, "conquer 4, 9"),
        Typed(Conquer(9), 3, "conquer 4, 9"),
        Typed(EndTurn(), 4, "fin"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "pick 2; conquer 4 9; roll 8; end",
        "elegir 2; conquistar 4 9; tirar 8; fin",
        "PICK 2; Conquistar 4,9; roll 8; FÍN;",
        "\ufeffpick 2\r\nconquer 4 9\r\nroll 8\r\nend\r\n\x1a",
        "pick 2\rconquer\t4 9\u2028roll 8\n\n\nend",
        "pick\u00a02; con\u00adquer 4\u202f9\u200b; roll 08; end",
        "\uff50\uff49\uff43\uff4b\u3000\uff12\uff1bconquer \uff14\u3001\uff19\uff1broll 8\uff1bend\u3002",
        "Pick slot 2. Conquer regions 4 and 9. Roll for 8. End turn.",
        "¡Elijo 2! Conquisto las regiones 4 y 9; tiro 8; fin del turno\u2026",
        "'pick 2; conquer 4 9; roll 8; end_turn'",
        "\u201cpick 2; conquer 4 9; roll 8; end.\u201d",
        "```\npick 2\nconquer: 4 9\nroll 8\nend\n```",
        "1. pick 2\n2) conquer 4 9\n- roll 8\n\u2022 end",
    ],
)
def test_a_turn_is_read_as_people_type_and_paste_it(text):
    assert actions_of(text) == TURN


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("elegir 1 VOLCA\u0301N 15", Pick(1, volcano=15)),
        ("pick 1 swap 0 volcano=15", Pick(1, volcano=15, swap=0)),
        ("elegir 3 cambiar 0", Pick(3, swap=0)),
        ("conquistar 4 con la espada y bolsa: felpudo", Conquer(4, helps=("sword", "bag:doormat"))),
        ("tirar 4 with Stinky Troll\u2019s Socks, bag:espada", Conquer(4, True, ("socks", "bag:sword"))),
        ("abandonar 6", Abandon(6)),
        ("use the Great Ancient on region 6", Use("ancient", 6)),
        ("use royal 6", Use("queen", 6)),
        ("declive desaparecer", Decline(vanish=True)),
        ("redeploy", Redeploy()),
        ("redeploy 6 = 2, 7= 5 3:0", Redeploy({6: 2, 7: 5, 3: 0})),
        ("redesplegar armadura 7=1", Redeploy(None, {7: 1})),
        ("redeploy 7=3 armor 7=1", Redeploy({7: 3}, {7: 1})),
        ("reagrupar 11=2", Regroup({11: 2})),
        ("deshacer", Undo()),
        ("rendirse", Resign()),
    ],
)
def test_each_command_gives_its_action(text, action):
    assert actions_of(text) == [action]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_help_and_effect_answers_to_its_id_and_its_name(language):
    for help in HELPS:
        text = f"conquer 4 with {help}; conquer 4 with {name_of(help).render(language)}"
        assert actions_of(text) == [Conquer(4, helps=(help,))] * 2
    for effect in EFFECTS:
        assert actions_of(f"use {effect} 4; use {name_of(effect).render(language)} 4") == [Use(effect, 4)] * 2


@pytest.mark.parametrize(
    ("text", "line", "word", "suggestion"),
    [
        ("pick 2\n\nconqer 4", 3, "conqer", "conquer"),
        ("Conkistar 4", 1, "Conkistar", "conquer"),
        ("conquer4", 1, "conquer4", "conquer"),
        ("xyzzy", 1, "xyzzy", None),
        ("pick 2 volcam 15", 1, "volcam", "volcano"),
        ("conquer 4 wiht sword", 1, "wiht", "with"),
        ("conquer 4 with swrod", 1, "swrod", "sword"),
        ("use quen 4", 1, "quen", "queen"),
        ("pick 2, conquer 4", 1, "conquer", "; conquer"),
        ("conquer 4 with sword end", 1, "end", "; end"),
        ("conquer 8 roll", 1, "roll", "roll 8"),
        ("end\nconquer", 2, "conquer", None),
        ("conquer # four", 1, "conquer", None),
        ("conquer 4 with", 1, "with", None),
        ("redeploy 6=2 armour", 1, "armour", None),
    ],
)
def test_a_mistake_names_its_line_and_word_and_what_was_probably_meant(text, line, word, suggestion):
    mistake = mistake_in(text)
    assert (mistake.code, mistake.line, mistake.word, mistake.suggestion) == ("bad_command", line, word, suggestion)


@pytest.mark.parametrize(
    ("text", "english", "spanish"),
    [
        ("conqer 4", "conquer", "conquistar"),
        ("conkistar 4", "conquer", "conquistar"),
        ("edn", "end", "fin"),
        ("conquer 4 with swrod", "sword", "espada"),
        ("elegir 2 volcam 15", "volcano", "volcán"),
        ("shout hello", None, None),
    ],
)
def test_a_suggestion_is_in_the_players_language(text, english, spanish):
    assert [mistake_in(text, language).suggestion for language in LANGUAGES] == [english, spanish]


def test_a_mistake_is_a_refusal_in_either_language():
    mistake = mistake_in("pick 2\nconqer 4")
    assert isinstance(mistake, Refusal)
    assert mistake.detail.render("en") == "Line 2, “conqer”: there is no such command. Did you mean “conquer”?"
    assert mistake.detail.render("es") == "Línea 2, «conqer»: esa orden no existe. ¿Querías decir «conquer»?"


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("redeploy 6=2 7=1 06=3", "06"),
        ("redeploy 6=2 armour 6=1 6=1", "6"),
        ("redeploy 6 2", "6"),
        ("redeploy 6=1,5", "5"),
        ("redeploy 6=2=3", "="),
        ("redeploy 6=-1", "-1"),
        ("redeploy 6\u22602", "6\u22602"),
        ("regroup 6=1.5", "1.5"),
        ("conquer 4-9", "4-9"),
        ("conquer 4 for 3", "for"),
        ("conquer 4 (3)", "(3)"),
        ("conquer 4\u00b2", "4\u00b2"),
        ("conquer 1O", "1O"),
        ("conquer 1000", "1000"),
        ("conquer 4 9 with sword", "with"),
        ("conquer 4 with sword espada", "espada"),
        ("conquer 4 with bag sword", "bag"),
        ("conquer 4 with queen", "queen"),
        ("roll 4 9", "9"),
        ("pick 1 swap 2 swap 3", "swap"),
        ("undo 2", "2"),
        ("resign?", "resign?"),
        ("conquer 9\n> conquer 4", ">"),
        ("> conquer 9\n>> conquer 4", ">"),
    ],
)
def test_nothing_ambiguous_is_guessed(text, word):
    assert mistake_in(text).word == word


@pytest.mark.parametrize("text", ["", " \n", "\ufeff", ";;,", "# only a comment"])
def test_a_text_with_no_command_is_a_mistake(text):
    assert "no command" in str(mistake_in(text).detail)


@pytest.mark.parametrize("word", ["\x1b[2J\u202e{x}\x00\ud800", "9" * 65_000, "a" + "\u0301\u0316" * 16_000], ids=len)
def test_the_word_in_a_mistake_is_short_and_harmless(word):
    detail = str(mistake_in(f"conquer {word}").detail)
    assert detail.isprintable()
    assert len(detail) < 160


def scrambled(command, rng):
    """The same command in any letter case, with any accents, commas and spaces."""
    accented = {"a": "aáà", "á": "aá", "e": "eéë", "i": "ií", "o": "oóô", "u": "uúü", "=": ["=", " = ", "= "]}
    pieces = [rng.choice([" ", "  ", ", ", ",", "\t", "\u00a0"] if c == " " else accented.get(c, c)) for c in command]
    return " " * rng.randrange(3) + "".join(rng.choice([str.upper, str.lower])(piece) for piece in pieces)


@cache
def legal_in_real_games():
    found = {}

    def collect(game):
        seat = game.waiting_for[0]
        actions = [option.action for option in referee.legal_options(game, seat)] + referee.other_actions(game, seat)
        found.update({repr(action): action for action in actions})

    for seats in (2, 3, 4, 5):
        Tabletop(seats, seed=seats).play_randomly(seats, until=collect)
    return list(found.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_legal_action_of_real_games_is_read_back_as_it_was_spelled(language):
    rng, actions = random.Random(0), legal_in_real_games()
    assert len({type(action) for action in actions}) == 10
    assert actions_of("\n".join(scrambled(spell(action, language), rng) for action in actions)) == actions


numbers = st.integers(0, 60)
layouts = st.none() | st.dictionaries(numbers, numbers, max_size=6)
any_action = st.one_of(
    st.builds(Pick, numbers, st.none() | numbers, st.none() | numbers),
    st.builds(Conquer, numbers, st.booleans(), st.lists(st.sampled_from(HELPS), unique=True).map(tuple)),
    st.builds(Use, st.sampled_from(EFFECTS), numbers),
    st.builds(Abandon, numbers),
    st.builds(Decline, st.booleans()),
    st.builds(Redeploy, layouts, layouts),
    st.builds(Regroup, layouts),
    st.sampled_from([EndTurn(), Undo(), Resign()]),
)


@seeded
@given(st.lists(any_action, min_size=1, max_size=5), st.integers())
@example([Redeploy({}), Regroup({})], 0)
def test_any_actions_are_read_back_in_any_mix_of_languages(actions, seed):
    rng = random.Random(seed)
    commands = [scrambled(spell(action, rng.choice(LANGUAGES)), rng) + rng.choice(";\n") for action in actions]
    assert actions_of("".join(commands)) == actions


SPANISH = grammar("es").keywords
fragments = st.sampled_from([*SPANISH, *SPANISH.values(), *"=:;,.#>'\n-4", "12", "and", "the"]) | st.text(max_size=3)


@seeded
@given(
    st.text()
    | st.lists(fragments).map(" ".join)
    | st.tuples(any_action, fragments).map(lambda pair: f"{spell(pair[0], 'en')} {pair[1]}")
)
def test_any_text_gives_actions_or_a_mistake(text):
    try:
        assert parse(text)
    except ParseError as mistake:
        assert 1 <= mistake.line <= max(1, len(text.splitlines()))
        assert all(mistake.detail.render(language).isprintable() for language in LANGUAGES)
