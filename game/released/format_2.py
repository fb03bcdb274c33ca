"""The released functions that wrote format 2, and read it into a release's types."""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from game.curriculum import Finding, Mistake, Skill
from game.engine.geometry import Grid, Point
from game.engine.match import Side
from game.engine.pieces import Piece
from game.learning.coverage import Need
from game.learning.diagnosis import Explanations
from game.learning.record import Answer, Question, Record, Region, Rounds, Score, Task
from game.released.trips import LOGBOOK, Entry, Logbook
from game.settings import Settings
from game.state.seat import Ping, Seat
from game.state.session import Session
from game.storage.formats import bits, v2, v2_upgrade, v3, v3_game
from game.storage.formats.bits import _MARKS, _width
from game.storage.pupil import Pupil

T = TypeVar("T")

SKILLS, KINDS = tuple(map(Skill, v2.SKILLS)), tuple(map(Mistake, v2.MISTAKES))
FINDINGS, REGIONS = tuple(map(Finding, v2.FINDINGS)), tuple(map(Region, v2.REGIONS))
NEEDS = tuple(map(Need, v2.NEEDS))


def write(pupil: Pupil) -> list[str]:
    heading = Writer()
    heading.text(pupil.record.pupil)
    heading.count(pupil.played)
    heading.text(pupil.lang)
    heading.text(pupil.lang_replaced)
    heading.each(pupil.upgraded, heading.mark)
    heading.mark(pupil.launch)
    heading.count(pupil.stamp)
    heading.count(pupil.reported)
    heading.each(pupil.games, lambda game: heading.each(game.links, heading.mark))
    record, logbook = write_record(pupil.record), write_logbook(LOGBOOK.get(pupil.record))
    return [heading.packed(), record, logbook, *(write_game(g.session()) for g in pupil.games)]


def write_record(record: Record) -> str:
    return _RecordWriter(record).packed()


def write_logbook(logbook: Logbook) -> str:
    writer = _LogbookWriter()
    writer.each(logbook.items(), writer.entry)
    return writer.packed()


def write_game(session: Session) -> str:
    return _GameWriter(session).packed()


def read(sections: list[str]) -> Pupil:
    return v2_upgrade.from_v2(sections)


def card(section: str) -> tuple[str, int, str]:
    return v3.summary(v2.heading(section))


def read_record(section: str) -> Record:
    heading, _record, logbook = write(Pupil())
    return read([heading, section, logbook]).record


def read_logbook(section: str) -> Logbook:
    logbook: Logbook = LOGBOOK.get(read([*write(Pupil())[:2], section]).record)
    return logbook


def read_game(section: str) -> Session:
    return v3_game.read(v2_upgrade.game_section(section))


def settings_in(section: str) -> Settings:
    return v3_game.settings_in(v2_upgrade.game_section(section))


class Writer:
    def __init__(self) -> None:
        self._bits: list[str] = []

    def index(self, value: int, options: int) -> None:
        if not 0 <= value < options:
            raise ValueError(f"{value} is not one of {options} options")
        self._bits.append(f"{value:0{_width(options)}b}")

    def indices(self, values: Collection[int], options: int) -> None:
        self.count(len(values))
        self._bits += map(f"{{:0{_width(options)}b}}".format, values)

    def choice(self, value: T, options: Sequence[T]) -> None:
        self.index(options.index(value), len(options))

    def flag(self, value: bool) -> None:
        self.index(value, 2)

    def count(self, value: int) -> None:
        digits = f"{value + 1:b}"
        self._bits.append("0" * (len(digits) - 1) + digits)

    def number(self, value: int) -> None:
        self.count(2 * value if value >= 0 else -2 * value - 1)

    def member(self, value: T, members: Sequence[T]) -> None:
        self.count(members.index(value))

    def mark(self, value: int) -> None:
        self.index(value, _MARKS)

    def optional(self, value: T | None, write: Callable[[T], None]) -> None:
        self.flag(value is not None)
        if value is not None:
            write(value)

    def each(self, items: Collection[T], write: Callable[[T], None]) -> None:
        self.count(len(items))
        for item in items:
            write(item)

    def text(self, value: str) -> None:
        self.indices(value.encode(errors="replace"), 256)

    def packed(self) -> str:
        bits = "".join(self._bits)
        bits += "0" * (-len(bits) % 24)  # whole base64 groups need no padding sign
        return urlsafe_b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode()


class Reader(bits.Reader):
    def member(self, members: Sequence[T]) -> T:
        index = self.count()
        if index >= len(members):
            raise ValueError(f"{index} is not one of {len(members)} members")
        return members[index]


class ValueWriter(Writer):
    def point(self, point: Point) -> None:
        self.number(point.x)
        self.number(point.y)

    def answer(self, answer: Answer) -> None:
        self.member(answer.skill, SKILLS)
        self.point(answer.target)
        self.optional(None if answer.is_right else answer.given, self.point)

    def members(self, values: Collection[T], members: Sequence[T]) -> None:
        self.each(sorted(map(members.index, values)), self.count)

    def grid(self, grid: Grid) -> None:
        self.number(grid.low)
        self.count(grid.high - grid.low)
        self.flag(grid.lettered)

    def score(self, score: Score) -> None:
        self.count(score.right)
        self.count(score.asked - score.right)


class ValueReader(Reader):
    def point(self) -> Point:
        return Point(self.number(), self.number())

    def answer(self) -> Answer:
        skill, target = self.member(SKILLS), self.point()
        return Answer(skill, target, self.optional(self.point) or target)

    def members(self, members: Sequence[T]) -> frozenset[T]:
        return frozenset(self.each(lambda: self.member(members)))

    def grid(self) -> Grid:
        low = self.number()
        return Grid(low, low + self.count(), self.flag())

    def score(self) -> Score:
        right = self.count()
        return Score(right, right + self.count())


class _RecordWriter(ValueWriter):
    def __init__(self, record: Record) -> None:
        super().__init__()
        self.each(record.first_tries.items(), self._first_tries)
        self.each(record.wrong_answers.items(), self._wrong_answers)
        self.each(record.misses, self.answer)
        self.optional(record.task, self._task)
        self.each(record.other_tasks.items(), self._other_task)
        self.each(record.fleets.items(), self._fleets)
        self.each(record.evidence, self.answer)
        self.optional(record.asked_on, self.grid)
        self.each(record.history, self.score)
        self.members(record.taught, FINDINGS)
        self._rounds(record.rounds)

    def _first_tries(self, entry: tuple[tuple[Skill, Region], Score]) -> None:
        (skill, region), score = entry
        self.member(skill, SKILLS)
        self.member(region, REGIONS)
        self.score(score)

    def _wrong_answers(self, entry: tuple[Explanations, int]) -> None:
        kinds, count = entry
        self.members(kinds, KINDS)
        self.count(count)

    def _task(self, task: Task) -> None:
        self.grid(task.grid)
        self.count(task.questions)
        self.mark(task.terms)

    def _other_task(self, entry: tuple[Task, Rounds]) -> None:
        self._task(entry[0])
        self._rounds(entry[1])

    def _fleets(self, entry: tuple[int, int]) -> None:
        self.mark(entry[0])
        self.count(entry[1])

    def _rounds(self, rounds: Rounds) -> None:
        for score in (rounds.round, rounds.last_round, rounds.best_round):
            self.score(score)
        self.flag(rounds.owes_a_call)
        self.members(rounds.covered, NEEDS)


class _LogbookWriter(ValueWriter):
    def entry(self, item: tuple[str, Entry]) -> None:
        mission, (trip, best) = item
        self.member(mission, tuple(v2.STAGES))
        self.mark(trip.seed)
        self.mark(trip.luck)
        self.count(trip.stage)
        self.each(trip.posed, self.point)
        self.each(trip.tries, self.point)
        self.flag(trip.is_repeat)
        self.count(trip.help)
        self.score(trip.score)
        self.each(trip.slips, lambda kind: self.member(kind, KINDS))
        self.each(trip.trail, self.point)
        self.each(trip.pencil, self.point)
        self.flag(trip.is_done)
        self.score(best)


class _GameWriter(ValueWriter):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._grid = session.settings.grid
        self._settings(session.settings)
        if session.settings.has_two_players:
            self.choice(session.starter, tuple(Side))
        self.each(session.layout, self._piece)
        self.each(session.sketches, self._piece)
        self.flag(session.match is not None)
        if session.match:
            self.each(session.match.computer_layout, self._piece)
            self.indices(
                list(map(self._grid.index, session.match.moves)),
                len(self._grid.points),
            )
        self.optional(session.question, self._question)
        self.count(session.games_finished)
        self.optional(session.last_answer, self.answer)
        self.optional(session.tip, self._on_grid)
        self._sonar(session.seats[Side.FIRST])
        if session.settings.has_two_players:
            self._sonar(session.seats[Side.SECOND])
            self.each(session.seats[Side.SECOND].sketches, self._piece)
            self.optional(session.hidden, lambda fleet: self.each(fleet, self._piece))
            self.flag(session.is_curtained)
            for seat in session.seats:
                self._person(seat)

    def _sonar(self, seat: Seat) -> None:
        self.count(seat.run)
        self.count(seat.charges)
        self.each(seat.pings, self._ping)

    def _person(self, seat: Seat) -> None:
        self.text(seat.pupil)
        self.flag(seat.is_assumed)
        self.flag(seat.is_team)
        self.score(seat.score)
        self.count(seat.wins)
        if not seat.pupil:
            self.text(seat.record.pupil)
            self.text(write_record(seat.record._replace(misses=())))  # a guest has no report

    def _ping(self, ping: Ping) -> None:
        self._on_grid(ping.centre)
        self.flag(ping.has_echo)

    def _settings(self, settings: Settings) -> None:
        # Defaults are spelled out, as they may change. The seed is apart, as escaping triples it.
        values = settings._replace(seed="").values()
        if settings.players == 1:  # which is what saying nothing means, here, for ever
            del values["players"]
        self.text("&".join(f"{key}={value}" for key, value in values.items() if value))
        self.text(settings.seed)

    def _on_grid(self, point: Point) -> None:
        self.index(self._grid.index(point), len(self._grid.points))

    def _piece(self, piece: Piece) -> None:
        self._on_grid(piece.pivot)
        self.index(piece.turn, 4)

    def _question(self, question: Question) -> None:
        self.member(question.skill, SKILLS)
        self.optional(question.target, self._on_grid)
        self.count(question.misses)
        self.flag(question.is_scored)
