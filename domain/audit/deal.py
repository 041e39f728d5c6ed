"""Whether the server could have chosen the deal: the draws as a whole, by trying secrets or entropies before the start.

The log cannot show that its commitment came before the players' entropy, since the server writes both. Only a head
that somebody kept before the last entropy was sent can.
"""

from collections.abc import Mapping, Sequence

from ..events.envelope import Event
from ..events.lifecycle import GameCreated, PlayerJoined, PlayerLeft, SeatReassigned
from ..language import Text
from .evidence import KeptReceipt
from .outcome import name_of


def last_entropy(events: Sequence[Event]) -> int | None:
    """Its event. What a host sends with the request that creates the game precedes the commitment, and is no use."""
    created = events[0]
    assert isinstance(created.data, GameCreated)
    sent = [
        event.seq
        for event in events
        if isinstance(join := event.data, PlayerJoined)
        and join.entropy
        and not join.bot
        and (join.player, event.at) != (created.data.host, created.at)
    ]
    return max(sent, default=None)


def deal_statement(events: Sequence[Event], kept: Sequence[KeptReceipt], names: Mapping[str, str]) -> Text:
    """Of a game that has started, is not arranged, and has passed every check."""
    if (last := last_entropy(events)) is None:
        return Text("The server could have chosen the deal: no player sent entropy on joining.")
    heads = sorted((each for each in kept if each.receipt.version < last), key=lambda each: each.receipt.version)
    if not heads:
        return Text(
            "The log cannot show whether the server chose the deal. That takes a receipt from before event {event}, "
            "the last entropy.",
            event=last,
        )
    # Only a head that was kept with its entropy is known to have been in hand before that entropy was sent.
    own = [head for head in heads if head.entropy]
    version = (own[-1] if own else heads[0]).receipt.version
    others = _who_could_steer(events[version:], {head.entropy for head in own})
    if not others:
        return Text("The deal was not chosen: you kept the lobby's signed head before you sent the last entropy.")
    return Text(
        "If you had your receipt for event {version} before {players:and} joined, the deal was not chosen, "
        "unless through their entropy.",
        players=[name_of(join.player, join.bot, names) for join in others],
        version=version,
    )


def _who_could_steer(later: Sequence[Event], own: set[str | None]) -> list[PlayerJoined]:
    """A join with no entropy goes into the draws too, so one who came and went is a way to try another deal."""
    facts = [event.data for event in later]
    gone: set[str | None] = {fact.player for fact in facts if isinstance(fact, PlayerLeft)}
    gone |= {fact.previous for fact in facts if isinstance(fact, SeatReassigned)}
    joins = [fact for fact in facts if isinstance(fact, PlayerJoined)]
    entropies = [join.entropy for join in joins]
    others = [join for join in joins if join.entropy not in own or entropies.count(join.entropy) > 1]
    return list({join.player: join for join in others if join.entropy is not None or join.player in gone}.values())
