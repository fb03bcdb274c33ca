"""Questions and answers on a plain grid, as a textbook would draw them."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Any

from game.learning.figure_answers import PLOTTED_SHAPE
from game.learning.lines import Line
from game.learning.runs import MOST_HELP
from game.learning.skills.exercise import Prop, Spot
from game.learning.skills.moving import DescribeMove
from game.locales.text import Text, _
from game.questions.asked import Asked
from game.view.chart import Chart, numbers
from game.view.markup import Child, Node, h
from game.voyage import figures
from game.voyage.art import at, line, prop_on, props_on
from game.voyage.charts import chart_in_words

_SCENERY = ("lurker", "ring", "mirage-hull")
_GUIDES = ("arm", "ray", "trail", "ghost")
_LETTER_RADIUS = 17
_ASIDE = (0, 0), (0, -34), (0, 34), (34, 0), (-34, 0)


def plain_chart(chart: Chart, *beneath: Child, over: Sequence[Child] = ()) -> Node:
    label = chart_in_words(chart) if chart.labelled else _("Grid")
    drawn = chart.svg(*beneath, numbers(chart), *over, role="img", aria_label=label)
    return h("div.textbook", drawn)


def question_chart(asked: Asked, *beneath: Child, letters: Sequence[Child] = ()) -> Node:
    """Letters are large, so they go under the axes' numbers, and the points under them."""
    chart = asked.chart
    props = [each for each in asked.exercise.props() if each.look not in _SCENERY]
    lines = (prop_on(chart, each) for each in props if not _is_a_point(each))
    points = [_point(chart, each) for each in props if _is_a_point(each)]
    if letters:
        return plain_chart(chart, *lines, *beneath, *points, *letters)
    return plain_chart(chart, *lines, *beneath, over=points)


def answer_mark(asked: Asked, given: Any, look: str = "right") -> Node:
    """The shape, the line or the point that an answer comes to."""
    chart, exercise = asked.chart, asked.exercise
    if corners := _corners(asked, given):
        drawn = prop_on(chart, Prop("image", corners[0], corners=corners))
    elif isinstance(given, Line):
        drawn = prop_on(chart, Prop("held-beam", *given.spots()))
    elif area := exercise.area(given):
        drawn = prop_on(chart, area)
    else:
        drawn = at(
            chart, exercise.landing(given), h("path.cross-mark", d="M-9 -9l18 18m0 -18l-18 18")
        )
    return h(f"g.answer.{look}", drawn)


def worked_chart(asked: Asked) -> Node:
    exercise, chart = asked.exercise, asked.chart
    helps = [each for each in exercise.help_props(MOST_HELP) if each.look != "guide"]
    helps += [each for each in exercise.strokes(exercise.answer()) if each.look in _GUIDES]
    route = line(chart, "working", *exercise.legs(exercise.answer()))
    return question_chart(
        asked, props_on(chart, helps), route, answer_mark(asked, exercise.answer())
    )


def lettered(asked: Asked, answers: Sequence[tuple[str, Any, str]]) -> Iterator[Node]:
    """For each letter, answer and look: where it lands or, if another is there, beside that."""
    chart, taken = asked.chart, list[Spot]()
    spots = [(_place_for_a_letter(asked, given), letter, look) for letter, given, look in answers]
    for spot, letter, look in sorted(spots, key=lambda each: not chart.holds(each[0])):
        x, y = chart.locate(spot)
        around = ((x + across, y + down) for across, down in _ASIDE)
        taken.append(next((each for each in around if _is_free(chart, each, taken)), (x, y)))
        across, down = taken[-1]
        yield h(
            f"g.letter.{look}" if chart.holds(spot) else f"g.letter.beyond.{look}",
            h("path", d=f"M{x:g} {y:g}L{across:g} {down:g}") if chart.holds(spot) else None,
            h("circle", cx=across, cy=down, r=_LETTER_RADIUS),
            h("text", letter, x=across, y=down),
        )


def _is_free(chart: Chart, place: Spot, taken: Sequence[Spot]) -> bool:
    is_in_sight = all(_LETTER_RADIUS / 2 < each < chart.size - _LETTER_RADIUS / 2 for each in place)
    return is_in_sight and all(dist(place, each) > 1.5 * _LETTER_RADIUS for each in taken)


def off_the_grid(asked: Asked, given: Any) -> Text | None:
    is_a_number = isinstance(given, int)
    return (
        None
        if is_a_number or asked.chart.holds(_place_for_a_letter(asked, given))
        else _("Off the grid.")
    )


def is_a_figure(asked: Asked, given: Any) -> bool:
    return isinstance(given, Line) or bool(_corners(asked, given))


def _corners(asked: Asked, given: Any) -> tuple[Spot, ...]:
    exercise = asked.exercise
    if isinstance(exercise, DescribeMove):
        return tuple(map(given.of, exercise.corners))
    return given if exercise.answer_kind is PLOTTED_SHAPE else ()


def _place_for_a_letter(asked: Asked, given: Any) -> Spot:
    exercise = asked.exercise
    if corners := _corners(asked, given):
        x, y = (sum(each) / len(corners) for each in zip(*corners, strict=True))
        return x, y
    if isinstance(given, Line):
        return figures.in_sight(asked.chart, Prop("", *given.spots()))[1]
    x, y = exercise.landing(given)
    reach = asked.chart.grid.high / 2 if exercise.area(given) else 1
    return x * reach, y * reach


def _is_a_point(prop: Prop) -> bool:
    return not (prop.to or prop.corners or prop.look == "mirror")


def _point(chart: Chart, prop: Prop) -> Node:
    return at(chart, prop.at, h("circle.centre" if prop.look == "whirlpool" else "circle.dot", r=7))
