"""What a terminal is told at the page's links: the curl commands that do what the page does."""

from api.http.call import Call
from domain.language import Text
from domain.plaintext import strip_controls
from domain.views.text.layout import TextLayout
from service.games.viewing import Snapshot

Step = tuple[Text, str]

_CURL_AS_PLAYER = 'curl -H "Authorization: Bearer $TOKEN"'


def welcome(call: Call) -> str:
    games = call.link("/v1/games")
    steps = [
        _sign_up(call),
        (Text("Start a game against a bot:"), f"""{_CURL_AS_PLAYER} -d '{{"seats": 2, "bots": ["greedy"]}}' {games}"""),
        (Text("See it, and how to move:"), f"{_CURL_AS_PLAYER} {call.link('/games/ID')}"),
        (Text("Every route is described at:"), call.link("/docs")),
    ]
    return _written(call, Text("Underground, an unofficial referee for Small World Underground"), steps).lstrip()


def game_hints(call: Call, snapshot: Snapshot) -> str:
    game = call.link(f"/v1/games/{snapshot.game.id}")
    if snapshot.ended:
        steps = [(Text("Save the game, for “underground verify”:"), f"curl -o game.json {game}/export")]
    elif snapshot.game.status == "lobby":
        join = Text("Join. CODE is what follows “#invite=” in your link:")
        steps = [_sign_up(call), (join, f"""{_CURL_AS_PLAYER} -d '{{"invite": "CODE"}}' {game}/seats""")]
    else:
        send = f"{_CURL_AS_PLAYER} -H 'Accept: text/plain' -d \"$TURN\" {game}"
        steps = [
            (Text("See your coins and your moves:"), f"{_CURL_AS_PLAYER} {call.link(f'/games/{snapshot.game.id}')}"),
            (Text("Try a turn, such as TURN='pick 0; conquer 2; end':"), f"{send}/preview"),
            (Text("Send it:"), f"{send}/actions"),
        ]
    return _written(call, Text("With curl"), [*steps, (Text("The board as a picture:"), f"{game}/board.svg")])


def _sign_up(call: Call) -> Step:
    command = f"""curl -d '{{"name": "Ana"}}' {call.link("/v1/players")}"""
    return Text("Sign up, and keep the answer's token as $TOKEN:"), command


def _written(call: Call, title: Text, steps: list[Step]) -> str:
    """A command is never wrapped, so that it can be pasted."""
    heading = TextLayout(call.language)
    heading.heading(title)
    heading.say(Text("Open this address in a browser to play there."))
    told = (f"\n  {advice.render(call.language)}\n    {strip_controls(command)}\n" for advice, command in steps)
    return str(heading) + "".join(told)
