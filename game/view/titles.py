"""What an activity is called, where it has to be told from others."""

from game.curriculum import MissionInfo
from game.locales.text import Text, _, counted
from game.settings import Settings
from game.view.bar import MODE_TITLES
from game.view.widgets import grid_title


def page_title(settings: Settings) -> Text:
    if not settings.is_voyage:
        return settings.game.wording.title
    return MissionInfo(settings.mission).label if settings.mission else MODE_TITLES[settings.mode]


def activity_title(settings: Settings) -> Text:
    if settings.is_voyage:
        subject = (
            MissionInfo(settings.mission).subject if settings.mission else _("all nine missions")
        )
        return _(
            "Gridfleet: {mission} ({details})",
            mission=page_title(settings),
            details=(subject, settings.seed) if settings.seed else (subject,),
        )
    opponent = _("Two players") if settings.has_two_players else settings.opponent.title
    details: list[Text | str] = [grid_title(settings.grid), opponent]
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
