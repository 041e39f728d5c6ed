"""The exit statuses of the audit commands."""

from domain.audit.verdict import Reservation, Verdict

FAILED, BAD_FILE, UNDECIDED = 1, 2, 3


def status_of(verdict: Verdict, reservations: list[Reservation], *, fair: bool) -> int:
    if verdict == "failed":
        return FAILED
    return UNDECIDED if verdict != "passed" or (fair and reservations) else 0
