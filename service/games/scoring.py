"""Final scoring and tie-breaks, which the workers do."""

from domain.model.commands import DeclineInvitation, Score
from domain.rules.scoring import rank
from service.app import App
from service.commands.draft import Draft
from service.games import profiles
from service.jobs import running
from store.jobs.schedule import ScheduledJob


def score(app: App, job: ScheduledJob) -> None:
    def plan(draft: Draft) -> None:
        if draft.game.status == "scoring":
            winners = rank(draft.game).winners
            for player, seat in draft.game.invitations.items():
                if seat not in winners:  # a seat that they never took up is never their loss
                    draft.run(DeclineInvitation(player, "ended"))
            draft.run(Score())

    app.writer.carry_out(job, plan)
    # Here, since another worker would have to replay the game first. It stays scheduled until it is done.
    record = ScheduledJob("record", job.subject)
    running.run(app.store, record, lambda: profiles.count_game(app, record))
