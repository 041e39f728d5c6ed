"""What the store raises, besides the Redis client's own errors. It imports nothing, so a command can load it early."""


class CannotStart(Exception):
    """Something that the operator has to put right. The message is one line, and says how."""


class UnreadableRecord(Exception):
    """A stored record is damaged, or is of a later version than this release knows."""


class ArchiveUnavailable(Exception):
    """The message says why, and holds no secret. If it `may_pass`, no setting need be wrong."""

    def __init__(self, message: str, *, may_pass: bool = False) -> None:
        super().__init__(message)
        self.may_pass = may_pass
