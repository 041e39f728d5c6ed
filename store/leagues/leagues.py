"""A league is one hash: `league`, `invite`, and a field for each `member:ID`, `game:ID`, `result:ID` and `round:N`.

It is in another cluster slot than its games. So a game is entered before it is made, a result is written under its
game's id, which makes writing it twice harmless, and both are checked against the game's summary when they are read.
"""

from typing import Literal, NamedTuple, get_args

from domain.leagues.results import GameResult
from store.games.records import SummaryRecord
from store.games.summaries import Summaries
from store.ids import is_id
from store.leagues.records import GameResultRecord, LeagueRecord, RoundRecord
from store.records import RecordReader, encode
from store.redis import hashes, keys
from store.redis.connection import Connection

_TERMS, _GAME, _RESULT, _ROUND = "league", "game:", "result:", "round:"
_INVITE, _MEMBER = "invite", "member:"

Membership = Literal["joined", "named"]  # by the player, or by the organiser


class Season(NamedTuple):
    """All that has happened in a league."""

    games: list[SummaryRecord]  # oldest first
    damaged: list[str]  # the games whose summary cannot be read
    results: dict[str, GameResult]  # by game
    rounds: list[RoundRecord]  # in order

    @property
    def next_round(self) -> int:
        return self.rounds[-1].number + 1 if self.rounds else 1


class Leagues:
    def __init__(self, connection: Connection, records: RecordReader, summaries: Summaries) -> None:
        self._connection, self._records, self._summaries = connection, records, summaries

    def add(self, league: LeagueRecord, invite: str, most: int | None) -> bool:
        """False if its organiser has no room for it. Their list comes first, so that no league is ever unlisted."""
        listed, cap = {f"league:{league.id}": ""}, ("league:", most) if most else None
        if hashes.put(self._connection, keys.leagues_of(league.organiser), listed, cap=cap) == "full":
            return False
        self._add_once(league.id, _TERMS, encode(league))
        self._add_once(league.id, _INVITE, invite)
        return True

    def find(self, league_id: str) -> LeagueRecord | None:
        stored = self._connection.call("HGET", keys.league(league_id), _TERMS) if is_id(league_id) else None
        return self._records.read(LeagueRecord, stored) if stored else None

    def of_player(self, player: str) -> list[LeagueRecord]:
        """Those that they organise or are a member of, newest first."""
        pipeline = self._connection.redis.pipeline(transaction=False)
        for league_id in self._listed(player):
            pipeline.hmget(keys.league(league_id), [_TERMS, _MEMBER + player])
        stored = [(self._records.read_or_skip(LeagueRecord, terms), member) for terms, member in pipeline.execute()]
        found = [league for league, member in stored if league and (member is not None or league.organiser == player)]
        return sorted(found, key=lambda league: (league.created_at, league.id), reverse=True)

    def delete(self, league: LeagueRecord) -> None:
        for player in self.members(league.id):
            self.remove_member(league.id, player)
        self._connection.redis.delete(keys.league(league.id))
        self._connection.confirm(keys.league(league.id))
        hashes.put(self._connection, keys.leagues_of(league.organiser), {}, delete=[f"league:{league.id}"])

    def forget_player(self, player: str) -> None:
        for league_id in self._listed(player):
            self.remove_member(league_id, player)
        self._connection.redis.delete(keys.leagues_of(player))

    def invite(self, league_id: str) -> str | None:
        stored: bytes | None = self._connection.redis.hget(keys.league(league_id), _INVITE)
        return stored.decode() if stored else None

    def set_invite(self, league_id: str, invite: str) -> None:
        hashes.put(self._connection, keys.league(league_id), {_INVITE: invite}, needs=_TERMS)

    def members(self, league_id: str) -> list[str]:
        return self._ids(league_id, _MEMBER)

    def has_member(self, league_id: str, player: str) -> bool:
        return bool(self._connection.redis.hexists(keys.league(league_id), _MEMBER + player))

    def list_for(self, player: str, league_id: str, how: Membership, most: int) -> bool:
        """Before `add_member`, so that no member's league is ever unlisted. False if they have no room for it."""
        key = keys.leagues_of(player)
        if self._connection.redis.hexists(key, f"joined:{league_id}"):
            return True
        return hashes.put(self._connection, key, {f"{how}:{league_id}": ""}, cap=(f"{how}:", most)) == "done"

    def add_member(self, league_id: str, player: str, most: int) -> bool:
        entry = {_MEMBER + player: ""}
        return hashes.put(self._connection, keys.league(league_id), entry, needs=_TERMS, cap=(_MEMBER, most)) == "done"

    def remove_member(self, league_id: str, player: str) -> None:
        hashes.put(self._connection, keys.league(league_id), {}, delete=[_MEMBER + player])
        listed = [f"{how}:{league_id}" for how in get_args(Membership)]
        hashes.put(self._connection, keys.leagues_of(player), {}, delete=listed)

    def enter_game(self, league_id: str, game_id: str, most: int) -> hashes.PutStatus:
        entry = {_GAME + game_id: ""}
        return hashes.put(self._connection, keys.league(league_id), entry, needs=_TERMS, cap=(_GAME, most))

    def remove_game(self, league_id: str, game_id: str) -> None:
        hashes.put(self._connection, keys.league(league_id), {}, delete=[_GAME + game_id, _RESULT + game_id])

    def game_ids(self, league_id: str) -> list[str]:
        """Some may have no game behind them."""
        return self._ids(league_id, _GAME)

    def put_result(self, league_id: str, result: GameResult) -> None:
        stored = {_RESULT + result.game: encode(GameResultRecord.of(result))}
        hashes.put(self._connection, keys.league(league_id), stored, needs=_GAME + result.game)

    def add_round(self, league_id: str, planned: RoundRecord) -> None:
        """Unless there is one with its number."""
        self._add_once(league_id, f"{_ROUND}{planned.number}", encode(planned))

    def update_round(self, league_id: str, planned: RoundRecord) -> None:
        field = f"{_ROUND}{planned.number}"
        hashes.put(self._connection, keys.league(league_id), {field: encode(planned)}, needs=field)

    def remove_round(self, league_id: str, number: int) -> None:
        hashes.put(self._connection, keys.league(league_id), {}, delete=[f"{_ROUND}{number}"])

    def season(self, league_id: str) -> Season:
        fields = hashes.with_prefix(self._connection, keys.league(league_id), "")
        found = self._summaries.of([field.removeprefix(_GAME) for field in fields if field.startswith(_GAME)])
        games = sorted(filter(None, found.values()), key=lambda game: (game.created_at, game.id))
        results = {}
        for game in games:
            stored = self._records.read_or_skip(GameResultRecord, fields.get(_RESULT + game.id))
            # After a restore, a result can be from a future that its game has yet to reach.
            if stored and game.status == "finished" and stored.version == game.version:
                results[game.id] = stored.restored()
        rounds = [self._records.read(RoundRecord, fields[field]) for field in fields if field.startswith(_ROUND)]
        damaged = sorted(game_id for game_id, game in found.items() if game is None)
        return Season(games, damaged, results, sorted(rounds, key=lambda planned: planned.number))

    def _ids(self, league_id: str, prefix: str) -> list[str]:
        fields = map(bytes.decode, self._connection.redis.hkeys(keys.league(league_id)))
        return [field.removeprefix(prefix) for field in fields if field.startswith(prefix)]

    def _listed(self, player: str) -> set[str]:
        return {field.decode().partition(":")[2] for field in self._connection.redis.hkeys(keys.leagues_of(player))}

    def _add_once(self, league_id: str, field: str, value: str) -> None:
        self._connection.redis.hsetnx(keys.league(league_id), field, value)
        self._connection.confirm(keys.league(league_id))
