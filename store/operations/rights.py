"""Whether the Redis user has the rules that docs/operating.md gives it."""

from typing import NamedTuple

from redis.exceptions import NoPermissionError

from store.redis import keys
from store.redis.connection import Connection, script_source


class Need(NamedTuple):
    """Commands that stand for a pattern: one for each type of value, with `@` in place of a `name` that it matches."""

    what: str
    rule: str
    name: str
    commands: tuple[str, ...]


STORE = (
    Need("the keys ug:*", "~ug:*", keys.game("a"), ("GET @", "HSET @ 0 0", "XADD @ * 0 0", "ZADD @ 0 0", "DEL @")),
    Need("the channels ug:*", "&ug:*", keys.game_channel("a"), ("PUBLISH @ 0", "SUBSCRIBE @")),
)
QUEUE = (Need("the keys {rq}*", "~{rq}*", "{rq}:job:a", ("HSET @ 0 0", "RPUSH @ 0", "BLPOP @ 0", "SADD @ 0")),)


def missing(connection: Connection, needs: tuple[Need, ...]) -> dict[str, str]:
    """What the user lacks on any primary, by the ACL rule that gives it."""
    lacking: dict[str, str] = {}
    for node in connection.primaries():
        for what, rule, name, commands in needs:
            try:
                denied = node.eval(script_source("rights"), 0, *(command.replace("@", name) for command in commands))
            except NoPermissionError:
                return {"+eval": "the command EVAL"}
            if len(denied) == len(commands):
                lacking[rule] = what
            else:
                lacking |= {f"+{command.lower()}": f"the command {command}" for command in map(bytes.decode, denied)}
    return lacking
