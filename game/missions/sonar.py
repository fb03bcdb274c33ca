"""One hidden submarine at a time. Each miss tells its distance along the grid lines."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.engine.geometry import Grid, Point
from game.learning.judging import Attempt, Outcome
from game.learning.notation import pair
from game.learning.runs import MOST_HELP, MissionRun
from game.learning.skills.exercise import Prop
from game.learning.skills.search import Search, Span, par
from game.locales.text import Text, _, counted
from game.missions.mission import Example, Mission, Notes, Stage, scored
from game.view.chart import Chart

_EXAMPLE = Search(Span(-5, 5), Point(1, 2), Point(-2, 1), Point(3, -1))


class Hunt(NamedTuple):
    shots: int
    par: int


class Hunts(NamedTuple):
    finished: tuple[Hunt, ...] = ()
    pencil: tuple[Point, ...] = ()  # the pupil's guesses in the open one


def _hunt(id_: str, reach: int) -> Stage:
    grid = Grid(-reach, reach)
    return Stage(
        id_,
        Search,
        lambda dice, _before: (Span(-reach, reach), dice.choice(grid.points)),
        chart=Chart(grid),
    )


class Sonar(Mission[Hunts]):
    """A hunt's misses are its `tries`. Every shot that could have been right counts as right."""

    opening = _("Each miss tells you how many steps away the submarine is. Can you match par?")
    learnt = _(
        "The points at one distance make a diamond. The submarine is where the diamonds cross."
    )
    example = Example(
        _EXAMPLE,
        _("4 steps from one miss, and 5 from the other: it is where the diamonds meet."),
        _EXAMPLE.help_props(MOST_HELP),
    )
    stages = (_hunt("hunt-1", 5), _hunt("hunt-2", 5), _hunt("hunt-3", 5), _hunt("hunt-4", 6))
    no_progress = Hunts()

    def posing(self, run: MissionRun, index: int, *, is_repeat: bool = False) -> MissionRun:
        """Anywhere at all: a point that was passed over would be a clue."""
        stage = self.stages[index]
        posed = stage.pose(Random(f"{run.luck} {index}"), ())
        return run._replace(stage=stage.id, posed=posed, tries=())

    def check(self, run: MissionRun) -> None:
        if self.has_stage(run) and self.exercise(run).grid != self.chart(run).grid:
            raise ValueError("the hunt is in another sea")
        super().check(run)

    def exercise(self, run: MissionRun) -> Search:
        ends, submarine = run.posed
        return Search(ends, submarine, *run.tries)

    def attempt(self, run: MissionRun, given: Point) -> Attempt:
        """A hunt's first shot needs no thought, so it counts only if it hits."""
        return Attempt(is_first_try=bool(run.tries) or given == self.exercise(run).submarine)

    def is_worked(self, run: MissionRun) -> bool:
        return False

    def praise(self, run: MissionRun, given: Point) -> Text:
        search, shots = self.exercise(run), len(run.tries) + 1
        if given != search.submarine:
            return _("Missed, but it could have been there.") if run.tries else _("Ping!")
        if shots < par(search.grid):
            return counted(
                "Sunk in {count} shot. Under par!", "Sunk in {count} shots. Under par!", shots
            )
        if shots == par(search.grid):
            return counted("Sunk in {count} shot. Par!", "Sunk in {count} shots. Par!", shots)
        return counted(
            "Sunk in {count} shot. To reach par, try starting in a corner.",
            "Sunk in {count} shots. To reach par, try starting in a corner.",
            shots,
        )

    def after(self, run: MissionRun, outcome: Outcome[Point]) -> MissionRun:
        search, help_, run = self.exercise(run), run.help, scored(run, outcome)
        if outcome.given != search.submarine:
            help_ = min(help_ + (not outcome.is_right), MOST_HELP)
            return run._replace(tries=(*run.tries, outcome.given), help=help_)
        hunts = Hunts((*run.progress.finished, Hunt(len(run.tries) + 1, par(search.grid))))
        return self.onward(run._replace(progress=hunts, help=max(help_ - 1, 0)))

    def tapped(self, run: MissionRun, point: Point) -> tuple[MissionRun, Text]:
        pencil = run.progress.pencil
        if point in pencil:
            marks, said = (
                tuple(mark for mark in pencil if mark != point),
                _("Pencil mark rubbed out."),
            )
        else:
            marks, said = (*pencil, point), _("Pencil mark made.")
        return run._replace(progress=run.progress._replace(pencil=marks)), said

    def props(self, run: MissionRun) -> Sequence[Prop]:
        return [Prop("pencil", mark) for mark in run.progress.pencil]

    def wrong_answer(self, run: MissionRun) -> None:
        """Every miss is on the chart already, with its distance."""

    def notes(self, run: MissionRun) -> Notes:
        search = self.exercise(run)
        echoes = (
            _("{point}: {result}", point=pair(miss), result=search.reply(miss))
            for miss in search.misses
        )
        count = _shots_and_par([Hunt(len(run.tries), par(search.grid))])
        return Notes(count, _("Tap the grid to pencil in a guess."), tuple(echoes))

    def scorecard(self, run: MissionRun) -> Text:
        return _shots_and_par(run.progress.finished)


def _shots_and_par(hunts: Sequence[Hunt]) -> Text:
    shots, pars = sum(hunt.shots for hunt in hunts), sum(hunt.par for hunt in hunts)
    return _("Shots: {shots}. Par: {par}.", shots=shots, par=pars)
