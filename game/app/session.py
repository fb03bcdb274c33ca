"""One game as it is played: all of it that outlives a reload, with its pupil's record."""

from typing import NamedTuple

from game.app.settings import Settings
from game.engine.geometry import Point
from game.engine.match import Match
from game.engine.pieces import Layout
from game.learning.logbook import Trip
from game.learning.record import Answer, Question, Record, Skill, fingerprint

MOST_SKETCHES = 12
SETUP, BATTLE, OVER = "setup", "battle", "over"


class Ping(NamedTuple):
    centre: Point
    has_echo: bool = False

    def reaches(self, point: Point) -> bool:
        return max(map(abs, point.minus(self.centre))) <= 1


class Session(NamedTuple):
    settings: Settings
    layout: Layout  # the player's; until the match begins it may be incomplete or overlap
    match: Match | None = None
    sketches: Layout = ()
    question: Question | None = None
    record: Record = Record()
    games_finished: int = 0  # under this seed, before this one
    last_answer: Answer | None = None  # in this game; the record's may be from another
    tip: Point | None = None  # what the spy marked for the open question
    run: int = 0  # of right first tries, towards the next ping
    charges: int = 0  # pings earned and not yet used
    pings: tuple[Ping, ...] = ()

    @classmethod
    def new(cls, settings: Settings) -> "Session":
        layout = settings.game.opening_layout(settings.rules)
        return cls(settings, layout, record=Record(task=settings.task))

    def with_record(self, record: Record) -> "Session":
        """This game as a pupil's. One that has not begun takes the next fleet new to them."""
        seen = 0 if self.match else record.fleets_seen(self.settings.seed)
        return self._replace(
            record=record.under(self.settings.task), games_finished=max(seen, self.games_finished)
        )

    def counted(self) -> "Session":
        """With every fleet revealed so far in the record, this game's included."""
        seen = self.games_finished + (self.phase == OVER)
        return self._replace(record=self.record.with_fleets_seen(self.settings.seed, seen))

    @property
    def phase(self) -> str:
        if self.settings.mission:
            return OVER if self.trip and self.trip.is_done else BATTLE
        if self.match is None:
            return SETUP
        return OVER if self.match.is_over else BATTLE

    @property
    def trip(self) -> Trip | None:
        """The run of the open mission. A link with a new seed wants a run of its own."""
        entry, seed = self.record.logbook.get(self.settings.mission), self.settings.seed
        is_for_this_link = entry and (not seed or entry.trip.seed == fingerprint(seed))
        return entry.trip if entry and is_for_this_link else None

    @property
    def seed(self) -> str:
        """The link's seed, varied once a finished game has revealed its fleet."""
        seed = self.settings.seed
        return f"{seed}#{self.games_finished}" if seed and self.games_finished else seed

    @property
    def marked_target(self) -> Point | None:
        """The point that the pupil has chosen to name."""
        question = self.question
        return question.target if question and question.skill is Skill.NAME else None

    @property
    def has_progress(self) -> bool:
        return self.match is not None or not self.record.is_blank
