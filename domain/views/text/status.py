"""Where the game stands, and who sits at it."""

from collections.abc import Iterator

from ...language import Text, joined, plural
from ...model.game import Game
from ...plaintext import bidi_isolate
from ...rules.clock import TIMEOUTS_TO_RESIGN
from ...rules.lobby import expires_at
from ...rules.names import name_of
from ..game import ActiveView, DeclinedView, GameView, SeatView, names_at
from ..people.naming import shown_names
from ..story.phrases import coins, hammers, span, tokens, utc
from ..story.result import Departures, departure
from .layout import TextLayout


def write_status(page: TextLayout, game: Game, view: GameView) -> None:
    title, *sentences = heading_lines(game, view)
    page.say(title, 0, hanging=True)
    for sentence in sentences:
        page.say(sentence, 0)


def heading_lines(game: Game, view: GameView) -> Iterator[Text | str]:
    yield Text("Underground: {label}", label=bidi_isolate(view.label)) if view.label else "Underground"
    yield Text("Game {id}, version {version}.", id=view.id, version=view.version)
    if view.arranged:
        yield Text("This game is arranged: its host may have fixed the draws and the rolls.")
    yield from _state(game, view)
    yield from _clock(view)
    yield from takeback_lines(view)
    if view.status == "lobby":
        yield joined(list(_terms(view)))


def seat_line(view: GameView, seat: SeatView, departures: Departures) -> Text:
    notes = list(_notes(view, seat, departures))
    who = Text("{seat}. {name}", seat=seat.seat, name=_name(seat))
    return Text("{who}: {notes}", who=who, notes=notes) if notes else who


def write_seats(page: TextLayout, view: GameView, departures: Departures) -> None:
    page.heading(Text("Seats"))
    for seat in view.seats:
        page.say(seat_line(view, seat, departures), hanging=True)
        if seat.active:
            page.say(Text("active: {race}", race=list(_race(view, seat.active))), 3, hanging=True)
        if seat.declined:
            page.say(Text("in decline: {race}", race=list(_race(view, seat.declined))), 3, hanging=True)


def waiting(view: GameView) -> Text:
    if view.you in view.waiting_for:
        return Text("You must regroup.") if view.phase == "regroup" else Text("It is your turn.")
    who = [_who(view, seat) for seat in view.waiting_for]
    if view.phase != "regroup":
        return Text("It is the turn of {who}.", who=who)
    return Text("Waiting for a regroup by {who:and}.", who=who) if who else Text("The turn is over.")


def _state(game: Game, view: GameView) -> Iterator[Text]:
    match view.status:
        case "lobby":
            free = sum(seat.player is None for seat in view.seats)
            yield plural("Waiting for {count} more player.", "Waiting for {count} more players.", free)
            yield Text("The game is cancelled unless it fills by {time}.", time=utc(expires_at(game)))
        case "playing":
            stage = Text("Round {round} of {rounds}.", round=view.round, rounds=view.rounds)
            yield joined([stage, waiting(view)])
        case "scoring":
            yield Text("Play is over, and the players are being ranked.")
        case "cancelled":
            yield Text("This game was cancelled.")
        case "finished":
            winners = [_who(view, seat) for seat in view.result.winners] if view.result else []
            yield plural(
                "Game over. The winner is {who}.", "Game over. The winners are {who:and}.", len(winners), who=winners
            )


def _clock(view: GameView) -> Iterator[Text]:
    deadline = (view.you is not None and view.seats[view.you].deadline) or view.deadline
    if view.paused:
        yield Text("The host has paused the clock.")
        if any(seat.player == view.host for seat in view.seats):
            yield Text("Since the host plays, any player may start it again.")
    elif deadline and view.on_timeout == "bot":
        yield Text("Deadline: {time}. After that, a bot makes the move.", time=utc(deadline))
    elif deadline:
        yield Text("Deadline: {time}. After that, the move is passed.", time=utc(deadline))


def _terms(view: GameView) -> Iterator[Text]:
    if view.turn_seconds:
        yield Text("Each turn has a clock of {span}.", span=span(view.turn_seconds * 1000))
        if view.bank_seconds:
            yield Text("After that, each player has a bank of {span} in all.", span=span(view.bank_seconds * 1000))
        yield Text("A bot finishes a late turn.") if view.on_timeout == "bot" else Text("A late turn is passed.")
        yield Text("Holidays stop a player's clock.") if view.holidays else Text("Holidays do not stop the clock.")
    yield Text("A turn can be taken back if all agree.") if view.takebacks else Text("There are no take-backs.")
    yield Text("Everyone's coins are shown.") if view.open_coins else Text("Coins are hidden until the end.")
    if view.regroup == "auto":
        yield Text("Regrouping is automatic, unless a player orders otherwise.")
    yield Text("The market shows {count} combos.", count=view.market_size)


def takeback_lines(view: GameView) -> Iterator[Text]:
    if (asked := view.takeback) is None:
        return
    others = [_who(view, seat) for seat in asked.waiting_for]
    yield Text(
        "{who} asks to take back their turn of round {round}. Yet to agree: {others:and}.",
        who=_who(view, asked.seat),
        round=asked.round,
        others=others,
    )
    if view.you in asked.waiting_for:
        yield Text("Send “agree” or “refuse”. Any move withdraws the question.")


def _name(seat: SeatView) -> Text | str:
    if seat.player:
        return seat.shown_name
    return Text("(reserved)") if seat.reserved_for else Text("(free)")


def _who(view: GameView, seat: int) -> Text:
    return shown_names(view.seats, names_at(view), numbered=True)[seat]


def _notes(view: GameView, seat: SeatView, departures: Departures) -> Iterator[Text]:
    if seat.seat == view.you:
        yield Text("you")
    if seat.away_until:
        yield Text("away until {time}", time=utc(seat.away_until))
    if view.first_seat is None:
        return
    if seat.invited:
        yield Text("has yet to accept the invitation")
    if seat.vacant:
        yield Text("minds the seat until the host fills it")
    yield Text("coins hidden") if seat.coins is None else coins(seat.coins)
    if seat.seat == view.first_seat:
        yield Text("opens each round")
    if seat.resigned:
        yield departure(seat.seat, departures)
    elif seat.timeouts and view.status == "playing":
        yield Text(
            "timeouts: {count} ({limit} in a row put a player out)", count=seat.timeouts, limit=TIMEOUTS_TO_RESIGN
        )
    if seat.bank_seconds is not None and view.status == "playing" and not (seat.bot or seat.resigned):
        yield Text("bank: {span}", span=span(seat.bank_seconds * 1000)) if seat.bank_seconds else Text("bank spent")
    if seat.marked:
        yield plural("has marked seat {seats}", "has marked seats {seats:and}", len(seat.marked), seats=seat.marked)


def _race(view: GameView, race: ActiveView | DeclinedView) -> Iterator[Text]:
    held = [region for region in view.regions if region.race == race.race]
    yield joined([name_of(card) for card in (race.race, race.power) if card], " + ")
    if held:
        total = tokens(sum(region.tokens for region in held))
        yield plural("{tokens} in {count} region", "{tokens} in {count} regions", len(held), tokens=total)
    if race.hand or not held:
        yield Text("{hand} in hand", hand=race.hand)
    if isinstance(race, ActiveView) and race.hammers:
        yield hammers(race.hammers)
