"""A person is not called to do what can no longer be done. Programs get every notice, and judge for themselves."""

from domain.events.envelope import replay
from domain.model.game import Game
from domain.rules.takebacks import yet_to_agree
from domain.rules.timekeeping import deadline_of
from service.app import App
from service.games import talk
from service.notices.notice import Notice, NoticeData


def is_stale(app: App, notice: Notice, *, by_mail: bool = False) -> bool:
    data, now = notice.data, app.store.log.head(notice.data.game).game
    seat = now.seat_of(data.player)
    match notice.type:
        case "your_turn" | "deadline_near" | "bank_started" | "deadline_changed":
            if seat is None or seat not in now.waiting_for or now.wait != _then(app, data, now).wait:
                return True
            return notice.type != "your_turn" and deadline_of(now, seat) != data.deadline
        case "takeback_asked":
            may_answer = now.question is not None and (data.seat is None or seat in yet_to_agree(now))
            return not may_answer or now.asks != _then(app, data, now).asks
        case "takeback_answered":  # whoever plays the turn again gets `your_turn`, which says more
            return now.ended or (data.taken_back is True and seat in _then(app, data, now).waiting_for)
        case "invited":
            return now.ended or data.player not in now.invitations
        case "game_started" | "invitation_declined":
            return now.ended
        case "table_talk":  # another mail may have brought it
            return by_mail and not talk.news_for_mail(app, data.player, now, "en")
        case "table_stuck":
            return now.ended or (data.seat is None and now.version != data.version)
    return False


def _then(app: App, data: NoticeData, now: Game) -> Game:
    return now if now.version == data.version else replay(app.store.log.events(data.game, data.version))
