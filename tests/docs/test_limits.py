"""docs/limits.md gives the figures that the code enforces."""

import re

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
from service.games import hosting, league_entry, lists, lobby, rematch, talk
from service.games.lobby import OPEN_GAMES_PER_PLAYER
from service.games.moves import LONGEST_BATCH
from service.games.reasons import LONGEST_REASON
from service.leagues import members, organising, projection, rounds
from service.leagues.exports import GAMES_PER_EXPORT
from service.mail import inbound, mailbox, sign_in
from service.notices import channels, fanout, hooks
from service.notices.channels import MOST_PENDING
from service.notices.hooks import HOOKS_PER_APP, HOOKS_PER_PLAYER
from service.settings import Settings
from store.accounts.deliveries import HISTORY_KEPT
from tests.support.processes import ROOT

DAY = 24 * 60 * 60
PERIODS = {"a minute": 60, "an hour": 60 * 60, "a day": DAY}
ENFORCED = {
    "Requests by a player": [limits.PLAYER_RATE],
    "Requests with no token": [limits.ADDRESS_RATE],
    "whole logs": [pacing.EVENTS_PER_SECOND],
    "polls of a client": [Settings.streams_per_client],
    "polls in all": [Settings.max_streams],
    "one stream": [events.GAMES_PER_STREAM],
    "Silence": [waiting.KEEP_ALIVE_SECONDS],
    "`wait`": [LONGEST_WAIT_SECONDS],
    "body": [bodies.LARGEST_BODY // 1024, bodies.DEEPEST_JSON, bodies.SLOWEST_BODY_SECONDS],
    "batch": [LONGEST_BATCH],
    "Idempotency-Key": [call.LONGEST_KEY, REQUESTS_KEPT_SECONDS // DAY],
    "page": [ListQuery().fields["limit"].most, lists.DEFAULT_PAGE, events.EVENTS_PER_PAGE],
    "export": [GAMES_PER_EXPORT],
    "Sign-ups": [players.SIGNUP_RATE],
    "name": [LONGEST_NAME],
    "Tokens": [TOKENS_PER_PLAYER],
    "Apps' tokens": [APP_TOKENS_PER_PLAYER, APP_IDLE_DAYS],
    "Consents": [oauth.CONSENT_RATE],
    "OAuth": [LONGEST_CLIENT_ID, LONGEST_REDIRECT, oauth.CODE_SECONDS],
    "Blocked": [blocks.BLOCKS_PER_PLAYER],
    "Holidays": [holidays.DAYS_PER_YEAR, holidays.AWAY_RATE],
    "player's games": [OPEN_GAMES_PER_PLAYER, lobby.NEW_GAME_RATE],
    "Life of a lobby": [LOBBY_DAYS],
    "Joins": [lobby.JOINS_PER_PLAYER, lobby.JOINS_PER_LOBBY],
    "label": [LONGEST_LABEL],
    "Undos": [UNDOS_PER_TURN],
    "Take-backs": [TAKEBACKS_PER_GAME, ASKS_PER_SEAT],
    "host's commands": [hosting.COMMANDS_PER_GAME],
    "reason": [LONGEST_REASON],
    "Rematches": [rematch.CANCELLED_REMATCHES],
    "A message": [talk.LONGEST_MESSAGE, talk.LONGEST_NOTE],
    "player's messages": [talk.MESSAGES_BY_MINUTE, talk.MESSAGES_BY_DAY, talk.MESSAGES_PER_GAME],
    "messages and notes": [talk.BYTES_PER_PLAYER // 10**6],
    "player's leagues": [organising.LEAGUES_PER_PLAYER, members.LEAGUES_PER_MEMBER],
    "A league": [members.MEMBERS_PER_LEAGUE, rounds.ROUNDS_PER_LEAGUE, league_entry.GAMES_PER_LEAGUE],
    "Players in a round": [rounds.PLAYERS_PER_ROUND],
    "seat a round": [rounds.SEATING_RATE],
    "Recounts": [projection.RECOUNT_RATE],
    "player's webhooks": [HOOKS_PER_PLAYER, hooks.NEW_HOOK_RATE],
    "Apps' webhooks": [HOOKS_PER_PLAYER, HOOKS_PER_APP],
    "Notices for one": [MOST_PENDING, HISTORY_KEPT],
    "invitations": [fanout.INVITATION_RATE],
    "Tests": [channels.TEST_RATE],
    "Confirmation": [mailbox.CONFIRMATIONS_BY_PLAYER, mailbox.CONFIRMATIONS_TO_INBOX],
    "Sign-in mails": [sign_in.LINKS_BY_CLIENT, sign_in.LINKS_TO_INBOX],
    "sign-in link": [sign_in.LINK_MINUTES],
    "replies": [inbound.REPLIES_BY_PLAYER],
    "A reply": [inbound.LONGEST_TURN],
}


def test_each_row_has_the_figures_of_the_code():
    page = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.+?) \| (\d.*?) \|", page, re.MULTILINE)
    for (name, value), (topic, enforced) in zip(rows, ENFORCED.items(), strict=True):
        figures = re.findall(rf"(\d+)(?: ({'|'.join(PERIODS)}))?", value.replace(",", ""))
        stated = [(int(most), PERIODS[period]) if period else int(most) for most, period in figures]
        assert topic in name
        assert stated == [limit if isinstance(limit, int) else (limit.most, limit.seconds) for limit in enforced], name
