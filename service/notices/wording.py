"""What a notice says to a person, in a mail or a chat."""

from collections.abc import Iterator

from domain.language import Text, plural
from domain.model.game import Game
from domain.model.moments import later, to_millis
from domain.plaintext import bidi_isolate
from domain.rules.clock import TIMEOUTS_TO_RESIGN
from domain.rules.timekeeping import bank_ms, deadline_of
from domain.views.game import takeback_view
from domain.views.people.naming import Names, shown_beside, shown_names
from domain.views.story.phrases import local_time, span
from service.accounts.players import Player
from service.notices.notice import Notice
from store import clock


def headline(notice: Notice, game: Game) -> Text:
    data = notice.data
    match notice.type:
        case "game_started":
            return Text("Your game has started")
        case "game_finished" | "table_finished":
            return Text("Your game was cancelled") if data.status == "cancelled" else Text("Your game is over")
        case "table_stuck":
            return Text("Your game is not moving")
        case "invited" if game.options.rematch:
            return Text("You are invited to a rematch")
        case "invited":
            return Text("You are invited to a game")
        case "invitation_declined":
            return Text("Seat {seat} of your game needs a player", seat=data.seat)
        case "seat_lost":
            return Text("Your invitation is no longer open") if data.invited else Text("The host has taken your seat")
        case "timed_out" if data.timeouts >= TIMEOUTS_TO_RESIGN:
            return Text("You ran out of time, and are out of the game")
        case "timed_out":
            return Text("You ran out of time")
        case "takeback_asked":
            return Text("A player asks to take a turn back")
        case "takeback_answered":
            return Text("A turn was taken back") if data.taken_back else Text("Your take-back was refused")
        case "deadline_changed":
            return Text("You have a new deadline") if data.deadline else Text("Your clock is paused")
        case "deadline_near" if data.timeouts == TIMEOUTS_TO_RESIGN - 1:
            return Text("Last warning: move now, or you lose the game")
        case "deadline_near":
            return Text("Your time is running out in round {round}", round=data.round)
        case "bank_started":
            return Text("Your time bank is running in round {round}", round=data.round)
        case "table_talk":
            return Text("There is new talk at your table")
        case "your_turn" if data.phase == "regroup":
            return Text("You must regroup in round {round}", round=data.round)
        case "your_turn":
            return Text("Your turn in round {round}", round=data.round)


def name_of_game(game: Game, names: Names) -> Text:
    """As the lists have it: its label, or else its players. Either is users' text."""
    if game.options.label:
        return Text("{name}", name=bidi_isolate(game.options.label))
    seated = [name for seat, name in zip(game.seats, shown_names(game.seats, names), strict=True) if seat.player]
    return Text("{name:and}", name=seated or [shown_beside(game.host, game.seats, names)])


def details(notice: Notice, game: Game, names: Names, player: Player) -> Iterator[Text]:
    seated = shown_names(game.seats, names)
    match notice.type:
        case "game_started":
            yield Text("At the table: {who:and}.", who=list(seated))
        case "game_finished" | "table_finished" if game.result:
            winners = [seated[seat] for seat in game.result.winners]
            yield plural("{who} wins.", "{who:and} share the win.", len(winners), who=winners)
        case "invited":
            host = shown_beside(game.host, game.seats, names)
            yield Text(
                "{host} has given you a seat. You can decline it, and it will never count against you.", host=host
            )
        case "table_stuck" if game.status == "lobby":
            yield Text("Its lobby has not filled. You can give a seat to another player, or to a bot.")
        case "table_stuck":
            seats = game.waiting_for if notice.data.seat is None else [notice.data.seat]
            yield Text("It is held up by {who}.", who=[seated[seat] for seat in seats])
        case "timed_out" if notice.data.timeouts < TIMEOUTS_TO_RESIGN:
            yield Text("The clock finished your turn for you.")
        case "takeback_asked" if asked := takeback_view(game):
            yield Text(
                "{who} would like to play their turn of round {round} again. You can agree or refuse.",
                who=seated[asked.seat],
                round=asked.round,
            )
    if notice.type != "game_started" and game.seat_of(player.id) in game.waiting_for:
        yield from time_to_play(game, player)


def time_to_play(game: Game, player: Player) -> Iterator[Text]:
    """For a player whom the game is waiting for."""
    seat, zone = game.seat_of(player.id), zone_of(player)
    if seat is not None and (deadline := deadline_of(game, seat)):
        yield Text("You have until {time}.", time=local_time(deadline, zone, player.lang))
        bank, left = bank_ms(game, seat), to_millis(deadline) - clock.now_ms()
        if 1000 <= bank < left:
            yield Text(
                "From {time}, you are spending your time bank of {span}.",
                time=local_time(later(deadline, -bank), zone, player.lang),
                span=_roughly(bank),
            )
        elif 1000 <= left <= bank:
            yield Text("The turn's own time is over, and your time bank has {span} left.", span=_roughly(left))
        if game.seats[seat].away_until:
            yield Text("Your clock stands still while you are away.")
        if game.seats[seat].timeouts == TIMEOUTS_TO_RESIGN - 1:
            yield Text("If your time runs out once more, you are out of the game.")


def zone_of(player: Player) -> str:
    return player.timezone or "UTC"


def _roughly(milliseconds: int) -> Text:
    return span(milliseconds - milliseconds % (60_000 if milliseconds >= 60_000 else 1000))
