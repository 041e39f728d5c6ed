"""An operator who holds a player's request, and fits the game's secret to the entropy in it."""

import hashlib
import json
from itertools import count

from domain.audit.chain import hash_of
from domain.log.draws import SecretChance, commitment
from domain.model.moments import later
from store.redis import keys


def choose_the_first_seat(server, game_id, entropy, seat):
    """Rewrites the lobby of a game for two, so that `seat` starts once the last player has joined with `entropy`."""
    events = server.must("GET", f"/v1/games/{game_id}/export")["events"]
    entropies = [*(event["data"]["entropy"] for event in events if event["type"] == "player_joined"), entropy]
    tries = (hashlib.sha256(b"%d" % number).digest() for number in count())
    secret = next(secret for secret in tries if SecretChance(secret).choose(entropies, 0, [0, 1]) == seat)
    events[0]["data"]["commitment"] = commitment(secret)
    events[0]["at"] = later(events[0]["at"], -1)  # so that the running server forgets the secret that it had read
    head = ""
    with server.redis() as redis, redis.pipeline() as change:
        change.delete(keys.events(game_id))
        for event in events:
            event["hash"] = head = hash_of(event, head)
            change.xadd(keys.events(game_id), {"e": json.dumps(event)}, f"{event['seq']}-0")
        change.hset(keys.game(game_id), mapping={"secret": secret.hex(), "hash": head})
        change.execute()
