"""What the browser can tell of the way to the LMS, whose own answers prove nothing."""

from collections.abc import Callable


class Network:
    """This one is never down."""

    def is_offline(self) -> bool:
        return False

    def check(self, hear: Callable[[bool], None]) -> None:
        """Finds out, now or later, whether the LMS's server answers."""
        hear(True)
