"""One game as it is played: all of it that outlives a reload, with its pupil's record."""

from typing import NamedTuple

from game.engine.geometry import Point
from game.engine.match import Match, Side
from game.engine.pieces import Layout
from game.learning import days
from game.learning.plays import Play
from game.learning.record import Answer, Question, Record, StepResult, fingerprint
from game.learning.runs import FIRST_QUADRANT, MissionRun
from game.settings import DAILY, Settings
from game.state.seat import HOST, Seat

MOST_SKETCHES = 12
SETUP, BATTLE, OVER = "setup", "battle", "over"
_NO_RECORD = Record()


class Session(NamedTuple):
    settings: Settings
    layout: Layout  # being placed, when it may be incomplete or overlap; then the first side's
    match: Match | None = None
    sketches: Layout = ()  # the first side's
    question: Question | None = None
    record: Record = Record()  # the host's
    games_finished: int = 0  # under this seed, before this one
    last_answer: Answer | None = None  # in this game; the record's may be from another
    tip: Point | None = None  # what the spy marked for the open question
    seats: tuple[Seat, Seat] = (Seat(HOST), Seat())  # without what the fields above hold
    starter: Side = Side.FIRST
    hidden: Layout | None = None  # the first side's fleet, while the second places theirs
    is_curtained: bool = False
    unknown: str = ""  # what was stored with the game and could not be read

    @classmethod
    def new(cls, settings: Settings, record: Record = _NO_RECORD) -> "Session":
        """Of two players, the first is taken to be the host, if anything is known of them."""
        session = cls(settings, settings.game.opening_layout(settings.rules))
        if settings.has_two_players:
            is_known = record.pupil or record.first_tries
            first = Seat(HOST, is_assumed=True) if is_known else Seat()
            session = session._replace(seats=(first, Seat()))
        return session.with_record(record)

    def seat(self, side: Side) -> Seat:
        seat = self.seats[side]
        record = self.record if seat.pupil == HOST else seat.record.under(self.settings.task)
        return seat._replace(record=record, sketches=self.sketches_of(side))

    def sketches_of(self, side: Side) -> Layout:
        return self.seats[side].sketches if side else self.sketches

    def with_seat(self, side: Side, seat: Seat) -> "Session":
        session = self
        if seat.pupil == HOST:
            session, seat = self._replace(record=seat.record), seat._replace(record=_NO_RECORD)
        if side is Side.SECOND:
            return session._replace(seats=(self.seats[0], seat))
        seats = seat._replace(sketches=()), self.seats[1]
        return session._replace(sketches=seat.sketches, seats=seats)

    def with_record(self, record: Record) -> "Session":
        """This game as a pupil's. One that has not begun takes the next fleet new to them."""
        seen = 0 if self.match else record.fleets_seen(self.settings.seed)
        return self._replace(
            record=record.under(self.settings.task), games_finished=max(seen, self.games_finished)
        )

    def without_records(self) -> "Session":
        """The game alone: pupils' records may grow elsewhere while it stands still."""
        first, second = (seat._replace(record=_NO_RECORD) for seat in self.seats)
        return self._replace(record=_NO_RECORD, seats=(first, second))

    def is_at_the_same_point_as(self, other: "Session") -> bool:
        """Whether a move meant for one is a move in the other."""
        is_same_game = self.without_records() == other.without_records()
        return is_same_game and (self.run, self.play) == (other.run, other.play)

    def counted(self) -> "Session":
        """With every fleet revealed so far in the record, this game's included."""
        if self.settings.has_two_players:  # whose fleets owe nothing to a seed
            return self
        seen = self.games_finished + (self.phase == OVER)
        return self._replace(record=self.record.with_fleets_seen(self.settings.seed, seen))

    @property
    def phase(self) -> str:
        if self.settings.part:
            return OVER if self.play and self.play.is_over else BATTLE
        if self.settings.mission or self.settings.set:
            return OVER if self.run and self.run.is_done else BATTLE
        if self.settings.lesson and not self.settings.step:
            return SETUP if self.step_due else OVER
        if self.match is None:
            return SETUP
        return OVER if self.match.is_over else BATTLE

    @property
    def acting(self) -> Side:
        """Who has to do something now: place a fleet, shoot, or find a called point."""
        if self.match is None:
            return Side.FIRST if self.hidden is None else Side.SECOND
        if self.match.is_over:
            return Side.FIRST
        is_finding = self.question is not None and self.question.is_call
        return self.match.turn.other if is_finding else self.match.turn

    @property
    def run(self) -> MissionRun | None:
        """The run of the open mission. A lesson, or a new seed, wants a run of its own."""
        if self.settings.set:
            return self.record.sets.get(self.settings.set_mark)
        settings, entry = self.settings, self.record.missions.get(self.settings.mission)
        run = entry.run if entry and not settings.part else None
        if run is None or (run.rules == FIRST_QUADRANT) != settings.is_first_quadrant:
            return None
        return run if not (settings.seed or settings.lesson) or run.seed == self.source else None

    def result_at(self, step: str) -> StepResult | None:
        """Of a step of the lesson, once it has been finished."""
        return self.record.lesson_steps.get(self.settings.mark_of(step))

    @property
    def step_due(self) -> str:
        """The lesson's first that is not finished, if any."""
        return next((step for step in self.settings.lesson if not self.result_at(step)), "")

    @property
    def play(self) -> Play | None:
        """Of the open challenge."""
        kept = self.record.at_challenge(self.settings.mission)
        return kept.play_from(self.source) if self.settings.part else None

    @property
    def source(self) -> int:
        """Stands for all that decides a mission's questions or a challenge's puzzles, but luck."""
        settings = self.settings
        if settings.lesson and not settings.part:
            return settings.mark_of(settings.step)
        seed = f"day {days.today()}" if settings.part == DAILY else settings.seed
        return fingerprint(f"{seed} {FIRST_QUADRANT}" if settings.is_first_quadrant else seed)

    @property
    def seed(self) -> str:
        """The link's seed, varied once a finished game has revealed its fleet."""
        seed = self.settings.seed
        return f"{seed}#{self.games_finished}" if seed and self.games_finished else seed

    @property
    def marked_target(self) -> Point | None:
        """The point that the pupil has chosen to name."""
        question = self.question
        return question.target if question and not question.is_call else None

    @property
    def has_progress(self) -> bool:
        return self.match is not None or not self.record.is_blank
