"""The form of an id, and today's date, for those who check input."""

from datetime import date, timedelta

from store import clock
from store.ids import ID_PATTERN

__all__ = ["ID_PATTERN", "latest_today"]


def latest_today() -> str:
    """A date that nobody's own today is after: no time zone is more than a day ahead of UTC."""
    return (date.fromisoformat(clock.now()[:10]) + timedelta(days=1)).isoformat()
