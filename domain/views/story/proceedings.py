"""Tells the commands that are not moves: those of the lobby, the host, the clock and take-backs."""

from ...events import lifecycle, takebacks, time_off
from ...events.envelope import Event
from ...language import Text, plural
from ..people.naming import BOT_NAMES
from .context import StoryContext
from .phrases import span


def proceeding(event: Event, context: StoryContext) -> Text | None:
    """A clause for an event that opens such a command. `context` is from before the event."""
    seat, game = event.seat, context.game
    match fact := event.data:
        case lifecycle.GameCreated():
            terms = {"host": context.person(fact.host), "seats": fact.options.seats, "rounds": fact.board.turns}
            if fact.options.setup:
                return Text(
                    "{host} opens an arranged game of {rounds} rounds for {seats} players, "
                    "whose position, draws and rolls may be fixed",
                    **terms,
                )
            return Text("{host} opens a game of {rounds} rounds for {seats} players", **terms)
        case lifecycle.PlayerJoined():
            name = BOT_NAMES[fact.bot] if fact.bot else context.alone(fact.player)
            return Text("{name} takes seat {seat}", name=name, seat=seat)
        case lifecycle.PlayerLeft():
            return Text("{name} leaves seat {seat}", name=context.alone(fact.player), seat=seat)
        case lifecycle.GameStarted():
            return Text("Every seat is taken, and the game starts")
        case lifecycle.InvitationAccepted():
            return Text("{name} accepts the invitation to seat {seat}", name=context.alone(fact.player), seat=seat)
        case lifecycle.InvitationDeclined():
            return _declined(fact, seat, context)
        case lifecycle.HostCommanded():
            return _order(fact, seat, context)
        case lifecycle.OperatorCancelled():
            return Text("The server's operator cancels the game")
        case lifecycle.PauseEnded():
            return Text("The host has gone, so the pause is over and the clock runs again")
        case lifecycle.ClockRenewed():
            who = [context.who(waited) for waited in game.waiting_for]
            return Text("The clock is reset, to give {who:and} {span} to play", who=who, span=span(fact.milliseconds))
        case lifecycle.ClockExtended():
            return Text("The server was away, so the clock gives back {span}", span=span(fact.milliseconds))
        case lifecycle.ClockExpired():
            return plural(
                "{who} runs out of time",
                "{who} runs out of time, {count} times in a row now",
                fact.timeouts,
                who=context.who(seat),
            )
        case lifecycle.LobbyExpired():
            return Text("The lobby did not fill in time")
        case time_off.HolidayStarted():
            return Text("{who} is away until {time}", who=context.who(seat), time=context.when(fact.until))
        case time_off.HolidayEnded():
            return Text("{who} is back", who=context.who(seat))
        case takebacks.TakebackAsked():
            return Text("{who} asks to take a turn back", who=context.who(seat))
        case takebacks.TakebackAgreed():
            return Text("{who} agrees to the take-back", who=context.person(fact.player))
        case takebacks.TakebackRefused() if game.question and game.question.seat == seat:
            return Text("{who} no longer asks for a take-back", who=context.who(seat))
        case takebacks.TakebackRefused():
            return Text("{who} refuses the take-back", who=context.person(fact.player))
    return None


def going_back(fact: takebacks.TurnTakenBack, seat: int | None, context: StoryContext) -> Text:
    return Text(
        "the game goes back to the start of the turn of {who} in round {round}", who=context.who(seat), round=fact.round
    )


def ending(fact: lifecycle.GameEnded) -> Text:
    return {
        "last_round": Text("The last round is over"),
        "resignation": Text("Only one player is left, so the game is over"),
        "cancelled": Text("The game is cancelled, and has no winner"),
    }[fact.reason]


def _declined(fact: lifecycle.InvitationDeclined, seat: int | None, context: StoryContext) -> Text:
    terms = {"name": context.person(fact.player), "seat": seat}
    told = {
        "declined": Text("{name} declines the invitation to seat {seat}", **terms),
        "timeout": Text("{name} did not take up the invitation to seat {seat} in time", **terms),
        "forfeit": Text("The host withdraws the invitation to seat {seat}, which {name} never took up", **terms),
        "ended": Text("{name} never took up the invitation to seat {seat}, so its result is not theirs", **terms),
    }[fact.cause]
    if context.game.status != "playing":
        return told
    return Text("{told}; a bot minds the seat until the host fills it", told=told)


def _order(fact: lifecycle.HostCommanded, seat: int | None, context: StoryContext) -> Text:
    host = context.person(fact.host)
    match fact.command:
        case "pause":
            return Text("{host} pauses the clock", host=host)
        case "resume" if fact.host != context.game.host:
            return Text("{who} ends the host's pause, and the clock runs again", who=host)
        case "resume":
            return Text("{host} starts the clock again", host=host)
        case "cancel":
            return Text("{host} cancels the game", host=host)
        case "forfeit":
            return Text("{host} rules that {who} forfeits", host=host, who=context.who(seat))
        case "free":
            told = Text("{host} frees seat {seat}", host=host, seat=seat)
        case "replace" if fact.bot:
            told = Text("{host} gives seat {seat} to {name}", host=host, seat=seat, name=BOT_NAMES[fact.bot])
        case "replace":
            told = Text(
                "{host} invites {name} to seat {seat}", host=host, seat=seat, name=context.person(fact.player or "")
            )
    if not any(number == seat and each.player for number, each in enumerate(context.game.seats)):
        return told
    if fact.command == "free":
        return Text("{told}, which {who} had taken", told=told, who=context.who(seat))
    return Text("{told}, in place of {who}", told=told, who=context.who(seat))
