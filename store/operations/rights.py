"""The rights that the server needs of its Redis user, and which of them the user lacks."""

import json
from typing import NamedTuple

from redis.exceptions import NoPermissionError

from store.redis import keys
from store.redis.connection import Connection, script_source


class Need(NamedTuple):
    """Commands with arguments of the right number, in which `@` stands for each of `names`."""

    what: str
    rule: str  # the ACL rule that gives access to the names
    names: tuple[str, ...]
    commands: str


_SESSION = "PING, MULTI, EXEC, EVALSHA 0 0, SCRIPT LOAD 0"
_CLUSTER = Need("", "", ("",), "ASKING, CLUSTER SLOTS, CLUSTER NODES, COMMAND")
STORE = (
    Need("", "", ("",), f"{_SESSION}, SCRIPT EXISTS 0, SCAN 0, UNSUBSCRIBE, WAIT 0 0"),
    Need(
        "the keys ug:*",
        "~ug:*",
        (keys.FORMAT, keys.game("a"), keys.player("b")),
        "DEL @, EXISTS @, EXPIRE @ 0, PEXPIREAT @ 0, PTTL @, TTL @, TYPE @, GET @, INCR @, SET @ 0, "
        "HDEL @ 0, HEXISTS @ 0, HGET @ 0, HGETALL @, HINCRBYFLOAT @ 0 0, HKEYS @, HMGET @ 0, HSET @ 0 0, HSETNX @ 0 0, "
        "HINCRBY @ 0 0, HSTRLEN @ 0, ZREMRANGEBYLEX @ - +, "
        "LRANGE @ 0 0, LREM @ 0 0, SADD @ 0, SCARD @, SISMEMBER @ 0, "
        "LTRIM @ 0 0, RPUSH @ 0, XADD @ * 0 0, XLEN @, XRANGE @ - +, "
        "ZADD @ 0 0, ZCARD @, ZCOUNT @ 0 0, ZLEXCOUNT @ - +, ZMSCORE @ 0, ZRANGE @ 0 0, ZRANGEBYSCORE @ 0 0, "
        "ZREM @ 0, ZREVRANGEBYLEX @ + -, ZREMRANGEBYSCORE @ 0 0, ZSCAN @ 0, ZSCORE @ 0",
    ),
    Need(
        "the channels ug:*",
        "&ug:*",
        (keys.game_channel("a"), keys.player_channel("b"), f"{keys.PREFIX}idle"),
        "PUBLISH @ 0, SUBSCRIBE @",
    ),
)
QUEUE = (
    Need("", "", ("",), f"{_SESSION}, UNWATCH"),
    Need(
        "the keys {rq}*",
        "~{rq}*",
        ("{rq}:queue:games", "{rq}:job:a", "{rq}:probe"),
        "DEL @, EXISTS @, EXPIRE @ 0, PERSIST @, WATCH @, GET @, SET @ 0, "
        "HDEL @ 0, HGET @ 0, HGETALL @, HINCRBY @ 0 0, HINCRBYFLOAT @ 0 0, HMGET @ 0, HSET @ 0 0, "
        "BLMOVE @ @ LEFT RIGHT 0, LLEN @, LMOVE @ @ LEFT RIGHT, LRANGE @ 0 0, LREM @ 0 0, RPUSH @ 0, "
        "SADD @ 0, SMEMBERS @, SREM @ 0, ZADD @ 0 0, ZRANGE @ 0 0, ZRANGEBYSCORE @ 0 0, ZREM @ 0, "
        "ZCARD @, ZPOPMIN @, ZSCORE @ 0, ZREMRANGEBYSCORE @ 0 0",
    ),
)


def missing(connection: Connection, needs: tuple[Need, ...]) -> dict[str, str]:
    """What the user lacks on any primary, by the ACL rule that gives it."""
    if connection.is_cluster:
        needs += (_CLUSTER,)
    lacking: dict[str, str] = {}
    for node in connection.primaries():
        for need in needs:
            commands = need.commands.split(", ")
            for name in need.names:
                samples = [json.dumps(command.replace("@", name).split()) for command in commands]
                try:
                    denied = node.eval(script_source("rights"), 0, *samples)
                except NoPermissionError:
                    return {"+eval": "the command EVAL"}
                if need.rule and len(denied) == len(commands):
                    lacking[need.rule] = need.what
                    continue
                for index in denied:
                    words = _name(commands[index])
                    lacking["+" + "|".join(words).lower()] = f"the command {' '.join(words)}"
    return lacking


def _name(command: str) -> list[str]:
    words = command.split()
    return words[:2] if words[0] in ("CLUSTER", "SCRIPT") else words[:1]
