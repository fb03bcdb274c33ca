"""A mission's charts: the open question, the shot that has just landed, and the example."""

from collections.abc import Sequence

from game.app.state import Board, State
from game.engine.geometry import ORIGIN, Point
from game.engine.match import Match, Side
from game.engine.rules import is_destroyed
from game.games.battleship import BATTLESHIP
from game.learning.logbook import MOST_HELP, Trip
from game.learning.record import Skill
from game.learning.skills.exercise import Exercise, Form, Prop, Spot
from game.learning.skills.search import Search
from game.locales.text import Text, _
from game.view import layers
from game.view.art import piece_on
from game.view.chart import Chart, numbers
from game.view.markup import Child, Node, h
from game.voyage import hunt
from game.voyage.art import at, line, prop_on
from game.voyage.flight import burst, counter, flight, label, splash
from game.voyage.mission import Mission
from game.voyage.sailing import Situation

_QUADRANTS = {"I": (1, 1), "II": (-1, 1), "III": (-1, -1), "IV": (1, -1)}
_DESTROYS = (Skill.NAME, Skill.SCALE, Skill.TRANSLATE, Skill.REFLECT, Skill.SEARCH)


def seas(state: State, mission: Mission, trip: Trip) -> tuple[Node | None, ...]:
    now = Situation(mission, trip, mission.exercise(trip))
    if match := mission.match(trip):
        return _battle(state, now, match)
    if trip.is_done:
        return (h("div.sea", _triumph(mission, trip)),)
    # The last scene stays in front for a moment, so that the pupil sees their shot land.
    before = state.last_shot[0] if state.last_shot and not trip.tries else None
    afterglow = h("div.afterglow", _triumph(mission, before), key=before) if before else None
    chart = mission.chart(trip)
    wrecks = () if now.has_pencil else [Prop("wreck", spot) for spot in trip.trail]
    live = _live(state, now, Board.ENEMY, _props(chart, wrecks))
    return (h("div.sea", live, afterglow),)


def example(mission: Mission) -> Node:
    exercise = mission.example.exercise
    chart = mission.sea._replace(unit=exercise.unit)
    if isinstance(exercise, Search):
        clues = (
            hunt.diamonds(chart, exercise, exercise.misses),
            hunt.echoes(chart, exercise, is_live=False),
        )
        return chart.svg(
            numbers(chart), *clues, _success(chart, exercise, "slow"), aria_hidden=True
        )
    return chart.svg(
        _props(chart, exercise.props()),
        _numbers(chart),
        _success(chart, exercise, "slow"),
        aria_hidden=True,
    )


def _triumph(mission: Mission, trip: Trip) -> Node:
    chart, exercise = mission.chart(trip), mission.exercise(trip)
    echoes = hunt.echoes(chart, exercise, is_live=False) if isinstance(exercise, Search) else None
    props = [prop for prop in exercise.props() if prop.look not in ("own-ship", "torn")]
    return chart.svg(
        _props(chart, props),
        _numbers(chart),
        echoes,
        _success(chart, exercise, "swift"),
        aria_hidden=True,
    )


def _success(chart: Chart, exercise: Exercise, pace: str) -> Node:
    answer = exercise.answer()
    spot, is_quadrant = exercise.landing(answer), exercise.form is Form.QUADRANT
    is_hit = exercise.skill in _DESTROYS and exercise.form is not Form.PICK
    corners = [prop.at for prop in exercise.success() if prop.look == "buoy"]
    return flight(
        chart,
        exercise.route(answer),
        f"right.{pace}",
        h("polygon.mesh-net", points=line(chart, "", *corners).attributes["points"])
        if corners
        else None,
        burst(chart, spot) if is_hit else None,
        _props(chart, exercise.success()),
        counter(chart, exercise.route(answer)) if exercise.skill is Skill.NAME else None,
        None
        if is_quadrant
        else label(chart, spot, exercise.written(answer), came_from=exercise.route(answer)[0]),
    )


def _live(state: State, now: Situation, board: Board, *beneath: Child) -> Node:
    mission, trip, exercise = now
    chart = mission.chart(trip)
    return chart.svg(
        *beneath,
        _quadrant_names(chart) if exercise.form is Form.QUADRANT else None,
        hunt.helping(chart, exercise, trip) if isinstance(exercise, Search) else None,
        _guide(chart, now),
        _props(chart, exercise.props()),
        _numbers(chart),
        hunt.echoes(chart, exercise, is_live=now.has_pencil)
        if isinstance(exercise, Search)
        else None,
        None if now.has_pencil else _correction(chart, now),
        _target(chart, exercise),
        _cursor(state, chart, now),
        id=f"{board}-grid",
        data_testid=f"{board}-grid",
        data_board="mission",
        data_slides=now.is_picked,
        role="application",
        tabindex=0,
        aria_label=_chart_in_words(chart),
    )


def _battle(state: State, now: Situation, match: Match) -> tuple[Node, Node]:
    chart, is_over = now.mission.sea, now.trip.is_done
    in_play = Board.ENEMY if now.exercise.skill is Skill.FIRE else Board.OWN
    wording, seen = BATTLESHIP.wording, match.seen_by(Side.FIRST)

    def sea(board: Board) -> Node:
        title = wording.own_board if board is Board.OWN else wording.enemy_board
        layout, shooter = seen.layout(board.side), seen.known_to(board.side.other)
        pieces = (
            piece_on(chart, piece, "wrecked" if is_destroyed(piece, shooter.fired) else "whole")
            for piece in layout
        )
        drawn = h("g", *pieces, aria_hidden=True), layers.shots(shooter, BATTLESHIP)
        if board is in_play and not is_over:
            return h("div.sea.in-play", h("h3", title), _live(state, now, board, *drawn))
        picture = chart.svg(
            *drawn, numbers(chart), data_testid=f"{board}-grid", role="img", aria_label=title
        )
        return h("div.sea.at-rest", h("h3", title), picture)

    return sea(Board.OWN), sea(Board.ENEMY)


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


def _guide(chart: Chart, now: Situation) -> Node | None:
    """With the most help, the way to a ship that is in plain sight anyway."""
    is_wanted = now.trip.help == MOST_HELP and now.exercise.skill is Skill.NAME
    return line(chart, "guide", *now.exercise.route(now.exercise.answer())) if is_wanted else None


def _target(chart: Chart, exercise: Exercise) -> Node | None:
    spots = [prop.at for prop in exercise.props() if prop.look == "target"]
    return at(chart, spots[0], h("circle.sight", r=26, data_testid="target")) if spots else None


def _correction(chart: Chart, now: Situation) -> Node | None:
    mission, trip, exercise = now
    if not trip.tries:
        return None
    given = trip.tries[-1]
    if exercise.form is Form.QUADRANT:
        wrong = h("g.flight.wrong", prop_on(chart, Prop("beam", given)), key=trip.tries)
    else:
        spot = exercise.landing(given)
        ending = (
            splash(chart, spot),
            label(chart, spot, exercise.written(given), came_from=exercise.route(given)[0]),
        )
        wrong = flight(chart, exercise.route(given), "wrong.swift", *ending, key=trip.tries)
    return h(
        "g", wrong, _working(chart, exercise) if mission.is_worked(trip) else None, aria_hidden=True
    )


def _working(chart: Chart, exercise: Exercise) -> Node:
    steps = exercise.working()
    route: list[Spot] = [steps[0].start, *(step.end for step in steps)]
    if exercise.form is Form.QUADRANT:
        return flight(chart, route, "right.slow", _props(chart, exercise.success()))
    words = exercise.written(exercise.answer())
    return flight(chart, route, "right.slow", label(chart, route[-1], words, came_from=route[0]))


def _cursor(state: State, chart: Chart, now: Situation) -> Node:
    point = state.cursor
    if point and now.is_steered:
        return flight(chart, now.exercise.route(point), "steered")
    if point and 0 not in point and now.exercise.form is Form.QUADRANT:
        return prop_on(chart, Prop("beam", point.signs()))
    return layers.cursor(chart, point or ORIGIN, is_set=bool(point))


def _quadrant_names(chart: Chart) -> Node:
    reach = chart.grid.high - 0.5
    names = (
        at(chart, (x * reach, y * reach), h("text", name)) for name, (x, y) in _QUADRANTS.items()
    )
    return h("g.quadrant-names", *names, aria_hidden=True)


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
