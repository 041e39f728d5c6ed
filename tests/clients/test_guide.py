import re
from urllib.parse import parse_qsl, urlsplit

from api.http import bodies, call, waiting
from api.oauth.models import LONGEST_CLIENT_ID
from api.routes import events
from api.schemas.games import LONGEST_LABEL, LONGEST_WAIT_SECONDS, ListQuery
from api.schemas.players import LONGEST_NAME
from domain.rules.actions import UNDOS_PER_TURN
from domain.rules.lobby import LOBBY_DAYS
from domain.rules.takebacks import ASKS_PER_SEAT, TAKEBACKS_PER_GAME
from service import limits
from service.accounts import blocks, holidays, oauth, players
from service.accounts.oauth_redirects import LONGEST_REDIRECT
from service.accounts.tokens import APP_IDLE_DAYS, APP_TOKENS_PER_PLAYER, TOKENS_PER_PLAYER
from service.clients import pacing
from service.commands.writer import REQUESTS_KEPT_SECONDS
from service.games import hosting, league_entry, lists, lobby, talk
from service.games.lobby import OPEN_GAMES_PER_PLAYER
from service.games.moves import LONGEST_BATCH
from service.games.reasons import LONGEST_REASON
from service.leagues import members, organising, projection, rounds
from service.leagues.exports import GAMES_PER_EXPORT
from service.mail import mailbox, sign_in
from service.notices import channels, fanout, hooks
from service.notices.channels import MOST_PENDING
from service.notices.hooks import HOOKS_PER_APP, HOOKS_PER_PLAYER
from service.settings import Settings
from store.accounts.deliveries import HISTORY_KEPT
from tests.support.docs import DOCUMENTED_URL, run_page
from tests.support.processes import ROOT

GUIDE = (ROOT / "docs/clients.md").read_text(encoding="utf-8")
DAY = 24 * 60 * 60
PERIODS = {60: "a minute", 60 * 60: "an hour", DAY: "a day"}


def rate(limit):
    return f"{limit.most:,} {PERIODS[limit.seconds]}"


def test_its_commands_take_a_newcomer_from_no_token_to_a_finished_game_and_a_league_table(server):
    output = run_page("docs/clients.md", server.url)
    assert '"applied":1' in output
    assert "The game is finished" in output
    assert '"type":"game_scored"' in output
    assert '"decided_by":"resignation"' in output.splitlines()[-1]


def test_its_bridge_links_two_players_and_moves_for_each(server):
    bridge, table = {}, server.table(setup={"first_seat": 0, "races": ["ogres", "drow"]})
    exec(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1].replace(DOCUMENTED_URL, server.url), bridge)
    links = {seat: bridge["link_for"](seat).removeprefix(server.url) for seat in table.players}
    for seat, link in links.items():
        back = server.must("POST", link, player=table.players[seat])["location"]
        bridge["came_back"](dict(parse_qsl(urlsplit(back).query)))
        bridge["play"](seat, table.id, "pick 0; end")
    assert table.game()["round"] == 2


def test_its_table_of_limits_is_what_the_code_enforces():
    section = GUIDE.partition("## Limits")[2].partition("\n## ")[0]
    stated = dict(re.findall(r"^\| (.+?) \| (.+?) \|", section, re.MULTILINE)[1:])
    assert stated == {
        "Requests, for each player": rate(limits.PLAYER_RATE),
        "Requests with no valid token, for each address": rate(limits.ADDRESS_RATE),
        "Sign-ups, for each address": rate(players.SIGNUP_RATE),
        "New webhooks, for each player": rate(hooks.NEW_HOOK_RATE),
        "Confirmation mails, for each player": rate(mailbox.CONFIRMATIONS_BY_PLAYER),
        "Confirmation mails, to one inbox": rate(mailbox.CONFIRMATIONS_TO_INBOX),
        "Sign-in mails, asked for by one address": rate(sign_in.LINKS_BY_CLIENT),
        "Sign-in mails, to one inbox": rate(sign_in.LINKS_TO_INBOX),
        "Life of a sign-in link": f"{sign_in.LINK_MINUTES} minutes",
        "Tests of webhooks and mail, for each player": rate(channels.TEST_RATE),
        "Open games, for each player": f"{OPEN_GAMES_PER_PLAYER:,}",
        "New games, for each player": rate(lobby.NEW_GAME_RATE),
        "Messages and notes, for each player": f"{talk.BYTES_PER_PLAYER // 10**6} MB",
        "Life of an app's token that is not used": f"{APP_IDLE_DAYS} days",
        "Tokens, for each player": f"{TOKENS_PER_PLAYER}",
        "Apps' tokens from OAuth, for each player": f"{APP_TOKENS_PER_PLAYER} more",
        "Consents to apps, for each player": rate(oauth.CONSENT_RATE),
        "Life of an OAuth code": f"{oauth.CODE_SECONDS} s",
        "A `client_id`": f"{LONGEST_CLIENT_ID} characters",
        "A `redirect_uri`": f"{LONGEST_REDIRECT:,} characters",
        "Webhooks, for each player": f"{HOOKS_PER_PLAYER}, and {HOOKS_PER_PLAYER} push subscriptions",
        "Apps' webhooks, for each player": f"{HOOKS_PER_PLAYER} more; {HOOKS_PER_APP} for each token",
        "Waiting notices, for each webhook or address": f"{MOST_PENDING:,}",
        "Finished deliveries kept, for each webhook or address": f"{HISTORY_KEPT}",
        "Joins of one lobby, by one player": f"{lobby.JOINS_PER_PLAYER}",
        "Joins of one lobby, in all": f"{lobby.JOINS_PER_LOBBY}",
        "Days of holiday, for each player": f"{holidays.DAYS_PER_YEAR} a year",
        "Changes to a holiday's end, for each player": rate(holidays.AWAY_RATE),
        "Take-backs in one game": f"{TAKEBACKS_PER_GAME}",
        "Asking for one, for each seat": f"{ASKS_PER_SEAT}",
        "A host's commands in one game": f"{hosting.COMMANDS_PER_GAME}",
        "A reason for a host's command": f"{LONGEST_REASON} characters",
        "Leagues, for each organiser": f"{organising.LEAGUES_PER_PLAYER}",
        "Members of a league; leagues that a player has joined": f"{members.MEMBERS_PER_LEAGUE}",
        "Games in a league": f"{league_entry.GAMES_PER_LEAGUE:,}",
        "Rounds in a league": f"{rounds.ROUNDS_PER_LEAGUE}",
        "Players in a round": f"{rounds.PLAYERS_PER_ROUND}",
        "Requests to seat a round, for each player": rate(rounds.SEATING_RATE),
        "Recounts of leagues, for each player": rate(projection.RECOUNT_RATE),
        "Games in one export of your own": f"{GAMES_PER_EXPORT:,}",
        "Blocked players": f"{blocks.BLOCKS_PER_PLAYER}",
        "Notices of one host's invitations": rate(fanout.INVITATION_RATE),
        "Events read from whole logs, for each client on each web process": f"{pacing.EVENTS_PER_SECOND:,} a second",
        "Streams and long polls, for each client on each web process": f"{Settings.streams_per_client} by default",
        "Life of a lobby": f"{LOBBY_DAYS} days",
        "Undos in a turn": f"{UNDOS_PER_TURN}",
        "Actions in a batch": f"{LONGEST_BATCH}",
        "A player's or a token's name": f"{LONGEST_NAME} characters",
        "A label": f"{LONGEST_LABEL} characters",
        "An `Idempotency-Key`": f"{call.LONGEST_KEY} characters",
        "Memory of an `Idempotency-Key`": f"until {REQUESTS_KEPT_SECONDS // DAY} days after the game ends",
        "Size of a body": f"{bodies.LARGEST_BODY // 1024} KiB",
        "Depth of JSON": f"{bodies.DEEPEST_JSON}",
        "Time to send a body": f"{bodies.SLOWEST_BODY_SECONDS} s",
        "`wait`": f"{LONGEST_WAIT_SECONDS} s",
        "Games on a page": f"{ListQuery().fields['limit'].most:,}; {lists.DEFAULT_PAGE} by default",
        "Events on a page": f"{events.EVENTS_PER_PAGE:,}",
        "Games in one stream": f"{events.GAMES_PER_STREAM}",
        "Streams and long polls, on each web process": f"{Settings.max_streams:,} by default",
        "Silence on a stream": f"{waiting.KEEP_ALIVE_SECONDS} s",
    }
