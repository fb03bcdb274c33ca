"""The settings that a link carries: their defaults, and reading and writing them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, TypeVar
from urllib.parse import urlencode

from game.curriculum import MissionInfo, Negatives, Voyage
from game.curriculum.steps import StepsError, missions_in, read_steps
from game.engine.geometry import ORIGIN, Grid
from game.engine.match import Side
from game.engine.rules import Rules
from game.games import GAMES
from game.games.battleship import BATTLESHIP
from game.games.game import Game, Level
from game.learning.record import Task, fingerprint
from game.learning.symbols import plain
from game.links import link_values
from game.locales.language import best_match
from game.locales.text import Text, _

PLAY, PRACTICE, VOYAGE = "play", "practice", "voyage"
CHALLENGE, DAILY = "challenge", "daily"
QUADRANT_COUNTS = (4, 1)
LENIENT, STRICT = "lenient", "strict"
PLANE_COUNTS = (2, 3)
PLAYER_COUNTS = (1, 2)
QUESTION_COUNTS = range(10, 101)
DEFAULT_QUESTIONS = 20
FARTHEST_END = 99
LONGEST_SEED = 64
LONGEST_SET = 600
SHORT_FIRST_QUADRANT, SHORT_FOUR_QUADRANTS = Grid(0, 6), Grid(-3, 3)
_OF_A_STEP = ("mode", "mission", "voyage", "part")
_OF_A_SET = ("set", "notation", "lang")
_LONGEST_VALUE = 200
_LONGEST_QUOTE = 24

DAMAGED_LINK = _(
    "The link to these questions is cut short or damaged. Ask for the whole link again."
)
GRADES_ONE = _("A SCORM package grades one person, so it cannot be made for two players.")

T = TypeVar("T")


class Settings(NamedTuple):
    game: Game = BATTLESHIP
    grid: Grid = BATTLESHIP.presets[0]
    level: str = BATTLESHIP.default_level
    planes: int = PLANE_COUNTS[0]
    mode: str = PLAY
    notation: str = ""  # empty: whichever suits the mode
    questions: int = DEFAULT_QUESTIONS
    lang: str = ""  # empty: the browser's
    seed: str = ""
    mission: str = ""  # empty: the voyage's map
    players: int = PLAYER_COUNTS[0]
    part: str = ""  # of the mission; empty: its questions
    quadrants: int = QUADRANT_COUNTS[0]
    voyage: int = Voyage.FIRST.number  # the mission's, or the one whose map is open
    lesson: tuple[str, ...] = ()  # its steps; `mode` and `mission` then say which is open
    set: str = ""  # a teacher's own questions, unread: see game/questions/link.py

    @property
    def rules(self) -> Rules:
        return self.game.rules(self.grid, self.planes)

    @property
    def opponent(self) -> Level:
        return self.game.levels[self.level]

    @property
    def is_practice(self) -> bool:
        return self.mode == PRACTICE

    @property
    def is_voyage(self) -> bool:
        return self.mode == VOYAGE

    @property
    def missions(self) -> list[MissionInfo]:
        """Those that a link with these settings sets."""
        if self.set:
            return []
        if self.lesson:
            return missions_in(self.lesson)
        if self.mission:
            return [MissionInfo(self.mission)]
        return Voyage.numbered(self.voyage).missions

    @property
    def step(self) -> str:
        """The lesson's open one. Empty on its own page, which takes the place of the map."""
        return (PRACTICE if self.is_practice else self.mission) if self.lesson else ""

    def at_step(self, step: str) -> "Settings":
        mode, mission = (PRACTICE, "") if step == PRACTICE else (VOYAGE, step)
        voyage = MissionInfo(mission).voyage if mission else Voyage.FIRST
        return self._replace(mode=mode, mission=mission, part="", voyage=voyage.number)

    def mark_of(self, step: str) -> int:
        """Stands for a step of this very lesson, so that no other work can pass for it."""
        terms = self.game.name, write_grid(self.grid), self.questions, self.quadrants, self.seed
        return fingerprint(" ".join(map(str, (step, *self.lesson, *terms))))

    @property
    def set_mark(self) -> int:
        return fingerprint(self.set)

    @property
    def has_two_players(self) -> bool:
        """The voyage is sailed alone, whatever the setting."""
        return self.players == 2 and not self.is_voyage

    @property
    def is_first_quadrant(self) -> bool:
        """Whether the mission is to leave out the negative numbers that it usually has."""
        is_wanted = self.quadrants == 1 and bool(self.mission)
        return is_wanted and MissionInfo(self.mission).can_drop_negatives

    def suits(self, mission: MissionInfo) -> bool:
        return self.quadrants != 1 or not mission.needs_negatives

    def is_computer(self, side: Side) -> bool:
        return side is Side.SECOND and not self.has_two_players

    @property
    def is_strict(self) -> bool:
        return self.notation == STRICT if self.notation else self.is_practice

    @property
    def task(self) -> Task:
        """The opponent's level is no part of it: that makes no question easier."""
        terms = fingerprint(f"{self.game.name} {self.is_strict} {self.seed}")
        return Task(self.grid, self.questions, self.mark_of(self.step) if self.lesson else terms)

    def values(self) -> dict[str, str]:
        """Every setting as a link writes it, empty where a link has no word for it."""
        values = self._asdict() | {"game": self.game.name, "grid": write_grid(self.grid)}
        values["voyage"] = self.voyage if self.is_voyage else ""
        values["lesson"] = ",".join(self.lesson)
        return {key: str(value) for key, value in values.items()}

    def query(self, defaults: str = "") -> str:
        """The shortest query that gives these settings on a site with those defaults."""
        overridden = link_values(defaults)
        usual = _usual(self.game, self.mode, self.lesson, self.quadrants).values()
        usual |= {"game": BATTLESHIP.name, "mode": PLAY}
        if self.mission:  # which says what voyage it is
            usual["voyage"] = str(self.voyage)
        values = {k: v for k, v in self.values().items() if v != usual[k] or k in overridden}
        if self.set:
            return urlencode({key: values[key] for key in _OF_A_SET if key in values})
        if not self.lesson:
            return urlencode(values)
        # Every step has the one link: which is open depends on the pupil.
        others = {k: v for k, v in values.items() if k not in ("lesson", *_OF_A_STEP)}
        return f"lesson={values['lesson']}&{urlencode(others)}".rstrip("&")

    def for_game(self, name: str) -> "Settings":
        """These settings for another game. Pupils who have no negative numbers still get none."""
        other = self.changed(game=name, grid="", level="")
        return other.on_grid_like(self.grid) if self.grid.low >= 0 else other

    def for_mode(self, mode: str) -> "Settings":
        return self.changed(mode=mode).on_grid_like(self.grid)

    def on_grid_like(self, wanted: Grid) -> "Settings":
        """These settings on that grid or, if it cannot be, on the one most like it."""
        if wanted.lettered:
            return self
        low, high = wanted.low, wanted.high
        if self.is_practice and ORIGIN not in wanted:
            low, high = (0, high - max(low - 1, 0)) if low > 0 else (low - min(high + 1, 0), 0)
        sides = self.game.sides
        side = min(max(high - low + 1, sides[0]), sides[-1])
        if side != high - low + 1 and low < 0:
            low = high + 1 - side if high <= 0 else (1 - side) // 2 + (side + 1) % 2
        low = min(max(low, -FARTHEST_END), FARTHEST_END + 1 - side)
        return self._replace(grid=Grid(low, low + side - 1))

    def accepts(self, key: str, value: str) -> bool:
        return not read_settings(urlencode({key: value}), [], defaults=self.query())[1]

    def changed(self, **values: str) -> "Settings":
        """These settings with some changed. Any that no longer fit go back to their default."""
        languages = [values.get("lang", self.lang)]
        present = f"{self.query()}&voyage={self.voyage}" if self.mission else self.query()
        return read_settings(urlencode(values), languages, defaults=present)[0]


def read_settings(
    query: str, languages: Collection[str], defaults: str = ""
) -> tuple[Settings, list[Text]]:
    """The settings in a link's query, and a notice for each value that was refused.

    `defaults` is the query that the site was built with; the link overrides it.
    """
    link = _Link(link_values(query), link_values(defaults))
    game = link.take("game", lambda text: GAMES.get(text.lower()), BATTLESHIP)
    voyage = link.take("voyage", _number_in([each.number for each in Voyage]), 0)
    mode = link.take("mode", _one_of((PLAY, PRACTICE, VOYAGE)), VOYAGE if voyage else PLAY)
    mission = link.take("mission", _one_of(list(MissionInfo)), "")
    if mission and mode != VOYAGE:  # a mission implies the voyage, unless it is only a default
        mode, mission = (mode, "") if link.overrules("mode", "mission") else (VOYAGE, mission)
    if mission or not voyage or mode != VOYAGE:
        voyage = (MissionInfo(mission).voyage if mission else Voyage.FIRST).number
    parts = (CHALLENGE, DAILY) if mission and MissionInfo(mission).challenge else ()
    lesson = link.take_lesson()
    step = mission or mode
    if lesson:  # whose other settings are those of its practice
        mode, parts = PRACTICE, ()
    quadrants = link.take("quadrants", _number_in(QUADRANT_COUNTS), QUADRANT_COUNTS[0])
    usual = _usual(game, mode, lesson, quadrants)
    planes = link.take("planes", _number_in(PLANE_COUNTS), usual.planes)
    settings = usual._replace(
        grid=link.take("grid", lambda text: read_grid(text, game, mode), usual.grid),
        level=link.take("level", _one_of(game.levels), usual.level),
        planes=planes if planes in game.plane_counts else usual.planes,
        notation=link.take("notation", _one_of((LENIENT, STRICT)), ""),
        questions=link.take("questions", _number_in(QUESTION_COUNTS), usual.questions),
        lang=link.take("lang", lambda text: best_match([text], languages), ""),
        seed=link.take("seed", _read_seed, ""),
        mission=mission,
        players=link.take("players", _number_in((1,) if lesson else PLAYER_COUNTS), usual.players),
        part=link.take("part", _one_of(parts), ""),
        quadrants=quadrants,
        voyage=voyage,
        lesson=lesson,
    )
    if lesson:
        settings = settings.at_step(step if step in lesson else lesson[0])
    if own := link.take_set():
        settings = Settings(mode=VOYAGE, notation=settings.notation, lang=settings.lang, set=own)
    return settings, link.notices


def presets(game: Game, mode: str) -> list[Grid]:
    return [grid for grid in game.presets if _suits(grid, mode)]


def write_grid(grid: Grid) -> str:
    return "" if grid.lettered else f"{grid.low}..{grid.high}"


def read_grid(text: str, game: Game, mode: str) -> Grid | None:
    ends = re.fullmatch(r"([-+]?\d+)(?:\.{2,3}|…)([-+]?\d+)", plain(text).replace(" ", ""))
    if not ends:
        return None
    grid = Grid(int(ends[1]), int(ends[2]))
    fits = grid.side in game.sides and grid.low >= -FARTHEST_END and grid.high <= FARTHEST_END
    return grid if fits and _suits(grid, mode) else None


class _Link:
    """Hands out a link's values one key at a time, noting those that it has to refuse."""

    def __init__(self, given: Mapping[str, str], defaults: Mapping[str, str]) -> None:
        self._given, self._defaults = given, defaults
        self.notices: list[Text] = []

    def overrules(self, key: str, other: str) -> bool:
        return key in self._given and other not in self._given

    def take_lesson(self) -> tuple[str, ...]:
        """A default one gives way to a link that asks for something else."""
        if any(self.overrules(key, "lesson") for key in _OF_A_STEP):
            return ()
        try:
            return self.take("lesson", read_steps, ())
        except StepsError as error:
            if "lesson" in self._given:
                self.notices.append(_refusal_of_a_lesson(self._given["lesson"], error.cause))
            return ()

    def take_set(self) -> str:
        """As with a lesson. One that is too long stays so, for its reader to refuse."""
        if any(self.overrules(key, "set") for key in (*_OF_A_STEP, "lesson")):
            return ""
        return self._given.get("set", self._defaults.get("set", ""))[: LONGEST_SET + 1].upper()

    def take(self, key: str, read: Callable[[str], T | None], usual: T) -> T:
        for source in (self._given, self._defaults):
            if key not in source:
                continue
            text = source[key]
            if not text:
                return usual
            if len(text) <= _LONGEST_VALUE and (value := read(text)) is not None:
                return value
            if source is self._given:
                self.notices.append(_refusal(key, text))
        return usual


def _refusal(key: str, text: str) -> Text:
    return _(
        "The setting “{key}={value}” cannot be used here, so its default applies.",
        key=key,
        value=_quoted(text),
    )


def _refusal_of_a_lesson(text: str, cause: Text) -> Text:
    refusal = _(
        "The setting “{key}={value}” cannot be used. {cause}",
        key="lesson",
        value=_quoted(text),
        cause=cause,
    )
    return _("{first} {second}", first=DAMAGED_LINK, second=refusal)


def _quoted(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _usual(game: Game, mode: str, lesson: tuple[str, ...], quadrants: int) -> Settings:
    usual = Settings(game, presets(game, mode)[0], game.default_level, mode=mode)
    if not lesson:
        return usual
    # Its practice is short, and brings in no negative numbers where its missions have none.
    has_none = {mission.negatives for mission in missions_in(lesson)} == {Negatives.NONE}
    grid = SHORT_FIRST_QUADRANT if has_none or quadrants == 1 else SHORT_FOUR_QUADRANTS
    return usual.on_grid_like(grid)


def _suits(grid: Grid, mode: str) -> bool:
    return mode != PRACTICE or (not grid.lettered and ORIGIN in grid)


def _one_of(options: Collection[str]) -> Callable[[str], str | None]:
    return lambda text: text.lower() if text.lower() in options else None


def _number_in(allowed: Collection[int]) -> Callable[[str], int | None]:
    return lambda text: int(text) if text.isdecimal() and int(text) in allowed else None


def _read_seed(text: str) -> str | None:
    seed = unicodedata.normalize("NFC", text)
    return seed if len(seed) <= LONGEST_SEED else None
