"""What an activity is called, where it has to be told from others."""

from game.app.settings import Settings
from game.locales.text import Text, _, counted
from game.view.bar import MODE_TITLES
from game.view.widgets import grid_title


def activity_title(settings: Settings) -> Text:
    details: list[Text | str] = [grid_title(settings.grid), settings.opponent.title]
    if settings.game.plane_counts:
        details.append(counted("{count} plane", "{count} planes", settings.planes))
    if settings.is_practice:
        details.append(counted("{count} question", "{count} questions", settings.questions))
    return _(
        "Gridfleet: {game}, {mode} ({details})",
        game=settings.game.wording.title,
        mode=MODE_TITLES[settings.mode],
        details=tuple(filter(None, [*details, settings.seed])),
    )
