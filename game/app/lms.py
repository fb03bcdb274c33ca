"""Released names, now in `game.storage`."""

from game.app.notices import NOT_REACHED
from game.storage.lms import Lms
from game.storage.scorm.runtime import Api

__all__ = ["NOT_REACHED", "Api", "Lms"]
