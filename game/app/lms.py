"""Released names, now in `game.storage.lms`."""

from game.storage.lms import NOT_REACHED, Api, Lms

__all__ = ["NOT_REACHED", "Api", "Lms"]
