"""What a hand-out's link asks for: a mission's questions, or a teacher's own."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

from game.curriculum import MissionInfo
from game.handouts.choosing import Supply
from game.locales.text import Text, _
from game.questions.asked import needs_the_game
from game.questions.link import QuestionSet, SetError, read_set
from game.settings import read_settings

_SEEDS = range(1000, 10000)


class Request(NamedTuple):
    mission: MissionInfo | None  # None with a set, even one that cannot be read
    own: QuestionSet | None
    set_text: str
    seed: str
    quadrants: int
    lang: str
    refusals: tuple[Text, ...]

    @property
    def title(self) -> Text | str:
        if self.mission:
            return self.mission.subject
        return (self.own and self.own.title) or _("Our own questions")

    @property
    def is_first_quadrant(self) -> bool:
        return self.quadrants == 1 and bool(self.mission and self.mission.can_drop_negatives)

    @property
    def notices(self) -> list[Text]:
        notices = list(self.refusals)
        if self.mission and needs_the_game(self.mission):
            notices.append(
                _(
                    "A hunt or a battle needs the game to reply to each shot, so it cannot be "
                    "asked here. These questions practise the same skills."
                )
            )
        if self.mission and self.quadrants == 1 and self.mission.needs_negatives:
            notices.append(_("This one needs negative numbers."))
        return notices

    def dice(self, purpose: str) -> Random:
        return Random(f"{purpose} {self.mission} {self.seed}")

    def supply(self, mission: MissionInfo, purpose: str) -> Supply:
        return Supply(mission, self.dice(purpose), is_first_quadrant=self.is_first_quadrant)

    def reseeded(self) -> "Request":
        return self._replace(seed=str(Random().choice(_SEEDS)))

    def query(self, page: str, **more: str) -> str:
        quadrants = "1" if self.quadrants == 1 else ""
        values = {"page": page, "mission": self.mission, "set": self.set_text, "lang": self.lang}
        values |= {"quadrants": quadrants, "seed": self.seed, **more}
        return urlencode({key: value for key, value in values.items() if value})

    @property
    def way_back(self) -> str:
        return "?" + self._replace(mission=None, seed="").query(
            "questions" if self.own else "teacher"
        )


def read_request(query: str, languages: Collection[str], defaults: str = "") -> Request:
    """With no seed it draws one, so that the address can bring the same questions back."""
    settings, refusals = read_settings(query, languages, defaults)
    text, mission, own = settings.set, None, None
    if not text:
        mission = (settings.missions or list(MissionInfo))[0]
    else:
        try:
            own = read_set(text)
        except SetError as error:
            refusals = [error.message]
    request = Request(
        mission, own, text, settings.seed, settings.quadrants, settings.lang, tuple(refusals)
    )
    return request if request.seed else request.reseeded()
