"""Times as the log writes them: UTC to the millisecond, in one fixed form, so that text order is time order."""

from datetime import UTC, datetime, timedelta

Moment = str

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def from_millis(millis: int) -> Moment:
    return (_EPOCH + millis * _MILLISECOND).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def to_millis(moment: Moment) -> int:
    return (datetime.fromisoformat(moment) - _EPOCH) // _MILLISECOND


def later(moment: Moment, millis: int) -> Moment:
    return from_millis(to_millis(moment) + millis)
