"""The ways in which an outside service can fail."""

from wordlathe.errors import MachineError


class ServiceError(MachineError):
    """A failure that asking again would not cure."""


class Unreachable(ServiceError):
    """No connection could be made."""


class NotCached(ServiceError):
    """The client may not ask, and the cache has no answer."""


class TooSlow(ServiceError):
    """The service took the request, and did not finish its answer in time."""


class Busy(ServiceError):
    """A failure that may pass. The request is repeated, after at least `wait` seconds."""

    def __init__(self, problem: str, wait: float = 0.0) -> None:
        super().__init__(problem)
        self.wait = wait


class Stopped(ServiceError):
    """The job that was waiting is over. The reason is `cancelled` or `timeout`."""

    def __init__(self, reason: str) -> None:
        super().__init__("Cancelled." if reason == "cancelled" else "The time limit was reached.")
        self.reason = reason
