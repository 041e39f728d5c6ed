"""The name of every Redis key and channel.

The part in braces is a Redis Cluster hash tag. A game or a player shares it with the schedule of its shard, so one
script can change both. These names are part of the store's format.
"""

from zlib import crc32

SHARDS = 256
PREFIX = "ug:"

FORMAT = "ug:{server}:format"
KEYRING = "ug:{server}:keyring"
UPTIME = "ug:{server}:uptime"
OUTAGES = "ug:{server}:outages"
METRICS = "ug:{server}:metrics"
PUBLIC_GAMES = "ug:{server}:games"
RESTORING = "ug:{server}:restoring"
MIGRATIONS = "ug:{server}:migrations"


def shard_of(subject: str) -> int:
    return crc32(subject.encode()) % SHARDS


def _in_shard(subject: str, name: str) -> str:
    return f"ug:{{s{shard_of(subject)}}}:{name}"


def due(shard: int) -> str:
    return f"ug:{{s{shard}}}:due"


def identity(shard: int) -> str:
    return f"ug:{{s{shard}}}:identity"


def game(game_id: str) -> str:
    """A hash: the log's head and summary, and what must stay out of the log."""
    return _in_shard(game_id, f"game:{game_id}")


def events(game_id: str) -> str:
    return f"{game(game_id)}:events"


def requests(game_id: str) -> str:
    return f"{game(game_id)}:requests"


def talk(game_id: str) -> str:
    return f"{game(game_id)}:talk"


def player(player_id: str) -> str:
    """A hash: the profile, the tokens and where to send notices."""
    return _in_shard(player_id, f"player:{player_id}")


def player_games(player_id: str) -> str:
    return f"{player(player_id)}:games"


def talked_in(player_id: str) -> str:
    """A hash: the games whose talk holds something of the player's, each with how many bytes."""
    return f"{player(player_id)}:talk"


def reasons_given(player_id: str) -> str:
    """A hash: the commands for which the player gave a reason."""
    return f"{player(player_id)}:reasons"


def ended_tokens(player_id: str) -> str:
    return f"{player(player_id)}:ended"


def leagues_of(player_id: str) -> str:
    """A hash: the leagues that the player organises, or is a member of."""
    return f"{player(player_id)}:leagues"


def totals(player_id: str) -> str:
    """A hash: the counters of the player's record."""
    return f"{player(player_id)}:totals"


def played(player_id: str) -> str:
    """A hash: what each finished game added to those."""
    return f"{player(player_id)}:played"


def shared(player_id: str) -> str:
    """A sorted set of "opponent|created-game", which sort as text."""
    return f"{player(player_id)}:shared"


def opponents(player_id: str) -> str:
    """A sorted set, by the time of the latest game with each."""
    return f"{player(player_id)}:opponents"


def invitations(player_id: str) -> str:
    return f"{player(player_id)}:invitations"


def deliveries(player_id: str) -> str:
    return f"{player(player_id)}:deliveries"


def waiting(player_id: str, channel: str) -> str:
    return f"{deliveries(player_id)}:{channel}"


def league(league_id: str) -> str:
    """A hash: its terms, its members, its rounds, its games and their results."""
    return _in_shard(league_id, f"league:{league_id}")


def address(digest: str) -> str:
    """A hash: the players who have confirmed a mail address."""
    return _in_shard(digest, f"address:{digest}")


def rate(bucket: str, player_id: str | None = None) -> str:
    """It shares a slot with the player, if one is named."""
    return _in_shard(player_id or bucket, f"rate:{bucket}")


def probe(beside: str) -> str:
    """A short-lived key in the same slot as another."""
    return f"{beside}:probe"


def game_channel(game_id: str) -> str:
    return f"ug:game:{game_id}"


def talk_channel(game_id: str) -> str:
    return f"ug:talk:{game_id}"


def player_channel(player_id: str) -> str:
    return f"ug:player:{player_id}"


def access_channel(player_id: str) -> str:
    """Says that some of the player's tokens may have stopped working."""
    return f"ug:access:{player_id}"
