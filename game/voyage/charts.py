"""A mission's charts: the open question, the shot that has just landed, and the example."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from game.engine.geometry import ORIGIN, Point
from game.engine.match import Match, Side
from game.engine.rules import is_destroyed
from game.games.battleship import BATTLESHIP
from game.learning.runs import MissionRun
from game.learning.skills.exercise import Exercise, Prop, Spot
from game.locales.text import Text, _
from game.missions.mission import Example, Mission
from game.state.state import Board, State
from game.view import layers
from game.view.art import piece_on
from game.view.chart import Chart, numbers
from game.view.markup import Child, Node, h
from game.voyage.art import ABOVE_THE_NUMBERS, at, marked_by, prop_on
from game.voyage.flight import burst, counted_spots, counter, flight, splash
from game.voyage.labels import label
from game.voyage.situation import Situation, just_answered


def seas(state: State, mission: Mission[Any], run: MissionRun) -> tuple[Node, ...]:
    now = None if run.is_done else Situation(mission, run, mission.exercise(run))
    if match := mission.match(run):
        return _battle(state, now, mission.sea, match)
    if now is None:
        return (h("div.sea", _solved(mission, run)),)
    # The last scene stays in front for a moment, so that the pupil sees their shot land.
    before = just_answered(state, run)
    afterglow = h("div.afterglow", _solved(mission, before), key=before) if before else None
    return (h("div.sea", _live(state, now), afterglow),)


def example(mission: Mission[Any], shown: Example | None = None) -> Node:
    exercise, _words, props, _opening = shown or mission.example
    chart = mission.sea._replace(unit=exercise.unit)
    scenery = _scenery(chart, [*props, *exercise.lasting_props()])
    return chart.svg(*scenery, _success(chart, exercise, "slow"), aria_hidden=True)


def _solved(mission: Mission[Any], run: MissionRun) -> Node:
    if not mission.has_stage(run):
        return mission.sea.svg(_numbers(mission.sea), aria_hidden=True)
    chart, exercise = mission.chart(run), mission.exercise(run)
    if run.is_done and mission.is_worked(run):  # it was never hit
        return chart.svg(
            *_scenery(chart, exercise.props()), _working(chart, exercise), aria_hidden=True
        )
    scenery = _scenery(chart, exercise.lasting_props())
    return chart.svg(*scenery, _success(chart, exercise, "swift"), aria_hidden=True)


def _success(chart: Chart, exercise: Exercise[Any], pace: str) -> Node:
    answer = exercise.answer()
    route = exercise.legs(answer)
    return flight(
        chart,
        route,
        f"right.{pace}",
        burst(chart, exercise.landing(answer)) if exercise.explodes else None,
        _props(chart, exercise.success()),
        counter(chart, route) if exercise.counts_from_origin else None,
        _label(chart, exercise, answer, route, exercise.success()),
        counting=exercise.counting,
    )


def _live(state: State, now: Situation, *beneath: Child) -> Node:
    mission, run, exercise = now
    chart, board = mission.chart(run), now.board
    return chart.svg(
        *beneath,
        _props(chart, mission.props(run)),
        _props(chart, exercise.help_props(run.help)),
        *_scenery(chart, exercise.props()),
        _correction(chart, now),
        _target(chart, exercise),
        _cursor(state, chart, now),
        id=f"{board}-grid",
        data_testid=f"{board}-grid",
        data_board=board.value,
        data_slides=now.is_picked,
        role="application",
        tabindex=0,
        aria_label=_chart_in_words(chart),
    )


def _battle(state: State, now: Situation | None, chart: Chart, match: Match) -> tuple[Node, Node]:
    wording, seen = BATTLESHIP.wording, match.seen_by(Side.FIRST)

    def sea(board: Board) -> Node:
        title = wording.own_board if board is Board.OWN else wording.enemy_board
        layout, shooter = seen.layout(board.side), seen.known_to(board.side.other)
        pieces = (
            piece_on(chart, piece, "wrecked" if is_destroyed(piece, shooter.fired) else "whole")
            for piece in layout
        )
        drawn = h("g", *pieces, aria_hidden=True), layers.shots(shooter, BATTLESHIP)
        if now and board is now.board:
            return h("div.sea.in-play", h("h3", title), _live(state, now, *drawn))
        picture = chart.svg(
            *drawn, numbers(chart), data_testid=f"{board}-grid", role="img", aria_label=title
        )
        return h("div.sea.at-rest", h("h3", title), picture)

    return sea(Board.OWN), sea(Board.ENEMY)


def _scenery(chart: Chart, props: Sequence[Prop]) -> tuple[Node, Node, Node]:
    below = [prop for prop in props if prop.look not in ABOVE_THE_NUMBERS]
    above = [prop for prop in props if prop.look in ABOVE_THE_NUMBERS]
    return _props(chart, below), _numbers(chart), _props(chart, above)


def _props(chart: Chart, props: Sequence[Prop]) -> Node:
    return h("g", *(prop_on(chart, prop) for prop in props), aria_hidden=True)


def _numbers(chart: Chart) -> Node:
    if chart.labelled is None:
        return numbers(chart)
    hidden = [step for step in chart.grid.span if step and step not in chart.labelled]
    x, y = chart.locate((0, 0))
    puffs = [h("ellipse", cx=chart.across(step), cy=y + 21, rx=25, ry=12) for step in hidden]
    puffs += [h("ellipse", cx=x - 20, cy=chart.down(step), rx=15, ry=24) for step in hidden]
    return h("g", h("g.fog", *puffs), numbers(chart))


def _target(chart: Chart, exercise: Exercise[Any]) -> Node | None:
    spots = [prop.at for prop in exercise.props() if prop.look == "target"]
    return at(chart, spots[0], h("circle.sight", r=26, data_testid="target")) if spots else None


def _correction(chart: Chart, now: Situation) -> Node | None:
    """The wrong answer where it landed. Beside the working, it goes without its route."""
    mission, run, exercise = now
    if (given := mission.wrong_answer(run)) is None:
        return None
    is_worked, spot = mission.is_worked(run), exercise.landing(given)
    if area := exercise.area(given):
        wrong = h("g.flight.wrong", prop_on(chart, area), key=run.tries)
    else:
        route = () if is_worked else exercise.legs(given)
        ending = splash(chart, spot), None if is_worked else _label(chart, exercise, given, route)
        wrong = flight(
            chart, route, "wrong.swift", *ending, key=run.tries, counting=exercise.counting
        )
    working = _working(chart, exercise, Prop("", spot)) if is_worked else None
    return h("g", wrong, working, aria_hidden=True)


def _working(chart: Chart, exercise: Exercise[Any], *beside: Prop) -> Node:
    steps, answer = exercise.working(), exercise.answer()
    route: Sequence[Spot] = [steps[0].start, *(step.end for step in steps)]
    if area := exercise.area(answer):
        return flight(chart, route, "right.slow", prop_on(chart, area))
    if (legs := exercise.legs(answer))[0] == route[0] and legs[-1] == route[-1]:
        route = legs
    tag = _label(chart, exercise, answer, route, beside)
    ring = at(chart, route[-1], h("circle.splash-ring", r=17))
    return flight(chart, route, "right.slow", ring, tag, counting=exercise.counting)


def _label(
    chart: Chart,
    exercise: Exercise[Any],
    given: Any,
    route: Sequence[Spot],
    more: Sequence[Prop] = (),
) -> Node | None:
    if exercise.area(given):
        return None
    marked = [spot for prop in (*exercise.props(), *more) for spot in marked_by(prop)]
    lines = [*pairwise(route), *((prop.at, prop.to) for prop in exercise.props() if prop.to)]
    marked += counted_spots(chart, route, exercise.counting)
    return label(chart, exercise.landing(given), exercise.tag(given), marked, lines)


def _cursor(state: State, chart: Chart, now: Situation) -> Node:
    point, exercise = state.cursor, now.exercise
    if point and now.is_steered:
        return flight(chart, exercise.route(point), "steered")
    if point and now.is_picked and (area := exercise.area(exercise.picked(point))):
        return prop_on(chart, area)
    return layers.cursor(chart, point or ORIGIN, is_set=bool(point))


def _chart_in_words(chart: Chart) -> Text:
    if not chart.labelled:
        return _("Grid. The arrow keys walk from the origin, and Enter chooses.")
    steps = chart.labelled[0]
    across, up = chart.value_of(Point(steps, steps))
    return _(
        "Grid. At step {steps}, the x-axis says {across} and the y-axis says {up}. "
        "The arrow keys walk from the origin.",
        steps=steps,
        across=across,
        up=up,
    )
