"""Queues whatever is overdue, so that no work depends on a job having been queued, or on its worker having lived."""

from store.store import Store


def sweep(store: Store) -> None:
    """Any number of sweepers may run at once."""
    if store.uptime.take_news_of_outage():
        store.due.bring_forward("deadline")  # so that players see at once the time that they get back
    for shard in store.due.overdue():
        for duty in store.due.lease(shard):
            store.queues.enqueue(duty)
