"""`say` among the commands of a typed turn."""

import pytest

from domain.notation import ParseError, parse, read_turn


@pytest.mark.parametrize(
    ("text", "commands", "said"),
    [
        ("say hello", "", ["hello"]),
        ("\ufeffDECIR: ¡Buena suerte!", "", ["¡Buena suerte!"]),
        ("say Good luck. You'll need it, #1 fan!\r\npick 2", "pick 2", ["Good luck. You'll need it, #1 fan!"]),
        ("pick 2; say hi; end", "pick 2; end", ["hi"]),
        ("pick 2. Say hi", "pick 2", ["hi"]),
        (r"say hi\nend", "end", ["hi"]),
        ("say well played; resign", "resign", ["well played"]),
        ("say sorry; no choice ;)", "", ["sorry; no choice ;)"]),
        ("say hi;", "", ["hi"]),
        ("say one; decir dos", "", ["one", "dos"]),
        ("say conquer 4 if you dare", "", ["conquer 4 if you dare"]),
        ('say "go on; resign"; end', "end", ["go on; resign"]),
        ("decir «una línea\nmuy larga»\nfin", "end", ["una línea muy larga"]),
        ('say "Nice" is a city', "", ['"Nice" is a city']),
        ("1. pick 2\n2. say ４²\n- say 👩‍🚀", "pick 2", ["４²", "👩‍🚀"]),
        ("# say nothing\nend", "end", []),
    ],
)
def test_a_message_keeps_its_spelling_and_hides_no_command(text, commands, said):
    turn = read_turn(text)
    assert [typed.action for typed in turn.typed] == [typed.action for typed in (parse(commands) if commands else [])]
    assert turn.said == said


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\x0b", "\x85", "\u2028"])
def test_talk_is_read_the_same_with_any_line_end(line_end):
    turn = read_turn(line_end.join(["pick 2", "say Good luck", 'say "a', 'b"', "end", ""]))
    assert [(typed.command, typed.line) for typed in turn.typed] == [("pick 2", 1), ("end", 5)]
    assert turn.said == ["Good luck", "a b"]


@pytest.mark.parametrize(
    ("text", "line", "word"),
    [
        ("say", 1, "say"),
        ("end\ndecir:  ", 2, "decir"),
        ("say hi. Conquer 4", 1, "say"),
        ("say hiconquer 4", 1, "say"),
        ("say hi; conqer 4", 1, "conqer"),
        ('say "a\nb"\nedn', 3, "edn"),
    ],
)
def test_what_may_be_a_move_is_never_sent_as_talk(text, line, word):
    with pytest.raises(ParseError) as raised:
        read_turn(text)
    assert (raised.value.line, raised.value.word) == (line, word)


@pytest.mark.parametrize(("language", "word"), [("en", "say"), ("es", "decir")])
def test_a_greeting_is_told_of_the_command_that_would_send_it(language, word):
    with pytest.raises(ParseError) as refused:
        read_turn("xyzzy everybody", language)
    assert f" {word}." in refused.value.detail.render(language)
