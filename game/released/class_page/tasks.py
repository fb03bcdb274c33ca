"""What the class page calls the task that a result code came from."""

from game.curriculum import MissionInfo
from game.locales.text import Text, _

_NOT_MISSIONS = {
    "play": _("A game"),
    "first-quadrant": _("Practice, first quadrant"),
    "four-quadrants": _("Practice, four quadrants"),
    "voyage": _("Voyage"),
}


def task_name(task: str) -> Text:
    return _NOT_MISSIONS.get(task) or MissionInfo(task).label
