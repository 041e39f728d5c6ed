"""A typed turn is read whole, or not at all."""

import random

import pytest

from domain.language import LANGUAGES
from domain.model.actions import Abandon, Conquer, EndTurn, Pick, Redeploy, Use
from domain.notation import ParseError, parse, spell

TURN = [Pick(0), Conquer(2), Conquer(7), Conquer(13), EndTurn()]
TYPED = "pick 0\nconquer 2 7 13\nend\n"


def actions_of(text):
    return [typed.action for typed in parse(text)]


@pytest.mark.parametrize(
    "text",
    [
        "pick 0\nconquer 2, #7, #13\nend",
        "pick #0; conquer region #2 and #7#13 # all cheap\nend",
        "pick 0; conquer \uff032 #\ufe0f\u20e37 13; end",
        "1.pick 0\n2.conquer 2 7 13\n3.end",
        "(1) pick 0\n2.- conquer 2 7 13\n4: end",
        "\x1b[1;32mpick\x1b[0m 0; conquer 2 7 13; end",
        "a) pick 0\nb) conquer 2 7 13\nc) end",
        "\u25e6 pick 0\n\u25aa\ufe0fconquer 2 7 13\n\uf0b7\tend",
        r"pick 0\nconquer 2 7 13\r\nend",
    ],
)
def test_what_is_unambiguous_is_read(text):
    assert actions_of(text) == TURN


@pytest.mark.parametrize(
    "text",
    [
        "#1 opening\npick 0 #1 choice\nconquer 2 7 13 #2nd best\nend #1",
        "pick 0 # 9 tokens\nconquer 2 7 13 # 3 regions, then conquer 14\n# 14\nend # 5",
        "pick 0#ogres\n# conquer 4; conquer 5; end\n#conquer 6\nconquer 2 7 13 # with sword\nend.# done",
        "pick 0; conquer 2 7 13; end # cheap. Attack 14 next turn; or reconquer 2, or the troll 5",
        "pick 0\nconquer 2 7 13 #50% of the hand\nend # as Ben wrote:\n# -- ",
    ],
)
def test_a_real_comment_is_a_comment(text):
    assert actions_of(text) == TURN


@pytest.mark.parametrize(
    ("text", "word", "cure"),
    [
        ("conquer 2, # 7, # 13 # cheap\nend", "# 7", "with no “#”"),
        ("conquer 2,\n#7, #13\nend", "#7", "with no “#”"),
        ("redeploy # 2=3 7=2\nend", "# 2", "with no “#”"),
        ("conquer 2 #7 next\nend", "next", "put a space after"),
        ("conquer 2 with sword, #7\nend", "#7", "only these"),
        ("roll 2 #7\nend", "#7", "put a space after"),
        ("pick 0 # ogres; conquer 2 7\nend", "conquer", "a line of its own"),
        (r"pick 0 # ogres\nconquer 2 7", "conquer", "a line of its own"),
        ("pick 0\n#2 conquer 2 7\nend", "conquer", "a line of its own"),
        ("pick 0 # ogresconquer 2 7 13end", "#", "--data-binary"),
        ("pick 0conquer 2 7 13end", "0conquer", "--data-binary"),
        ("conquer 2 7\n13. end", "13", "the line above"),
        ("1. pick 0\n2. conquer 2 7\n13. end", "13", "the line above"),
        ("conquer 2 7\n13\nend", "13", "on the same line"),
        ("'decline;", "'decline;", "double quotes"),
        ("pick 0\n--\nconquer 2\nend", "--", "no such command"),
        ("pick 0\nSent from my phone", "Sent", "no such command"),
        ("> pick 0; end", ">", "no such command"),
        ("pick 0\n> say old news", ">", "no such command"),
        (f"{TYPED}Thanks, Ana", "Thanks", "Remove a greeting"),
    ],
)
def test_what_might_be_lost_is_refused_with_its_cure(text, word, cure):
    with pytest.raises(ParseError) as raised:
        parse(text)
    assert raised.value.word == word
    assert cure in str(raised.value.detail)


def random_turn(rng):
    """Its actions, and its commands as lists of words."""
    language, actions, commands = rng.choice(LANGUAGES), [], []
    for _ in range(rng.randint(1, 4)):
        region, *more = rng.sample(range(10, 60), rng.randint(1, 3))
        action = rng.choice(
            [
                Pick(rng.randrange(5)),
                Conquer(region),
                Abandon(region),
                Conquer(region, True, ("sword",)),
                Use("queen", region),
                Redeploy(dict.fromkeys([region, *more], 2)),
            ]
        )
        more = more if action in (Conquer(region), Abandon(region)) else []
        actions += [action, *(type(action)(other) for other in more)]
        commands.append([*spell(action, language).split(), *map(str, more)])
    return [*actions, EndTurn()], [*commands, [spell(EndTurn(), language)]]


def dressed(commands, rng):
    """With marks in the worst places. Every word of every command is still meant."""

    def sometimes(*choices, otherwise=""):
        return rng.choice(choices) if rng.random() < 0.15 else otherwise

    text, new_line = "", True
    for item, (verb, *words) in enumerate(commands, 1):
        text += (sometimes(f"{item}.", f"{item}) ", f"#{item} ", "\u25e6 ", "- ") if new_line else "") + verb
        for word in words:
            text += sometimes(" #", ", #", "#", " # ", "\n#", ",\n", otherwise=" ") if word[0].isdigit() else " "
            text += word
        end = sometimes("\n-- \n", "\nSent from my phone\n", "\\n", otherwise=rng.choice(["\n", "\n", "; ", ". "]))
        text += sometimes(" # a note", " #note") + end
        new_line = end.endswith("\n")
    return text


def test_no_text_is_accepted_with_a_region_or_a_command_dropped():
    rng, accepted = random.Random(0), 0
    for _ in range(4000):
        actions, commands = random_turn(rng)
        text = dressed(commands, rng)
        try:
            read = actions_of(text)
        except ParseError:
            continue
        assert read == actions, text
        accepted += 1
    assert accepted > 1000
