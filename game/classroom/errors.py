"""Why a whole paste or file is refused."""

from game.classroom.school_class import MOST_HAND_INS, MOST_PUPILS
from game.locales.text import Text, _

TOO_LARGE = _("That is more than 1 MB, which is the limit for one paste or file.")
TOO_MANY = _("A class holds at most {limit} pupils, so nothing was added.", limit=MOST_PUPILS)
TOO_MANY_CODES = _(
    "A class holds at most {limit} codes for each pupil, so nothing was added.", limit=MOST_HAND_INS
)


class UnreadableError(ValueError):
    def __init__(self, message: Text) -> None:
        super().__init__(message.template)
        self.message = message
