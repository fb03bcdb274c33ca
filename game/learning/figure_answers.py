"""The kinds of answer that are more than a point or a number: a line, a shape, a move."""

from collections.abc import Callable, Sequence
from typing import Any

from game.engine.geometry import FOUR_STEPS, Point
from game.learning import lines
from game.learning.answer_kinds import (
    TYPED_PAIR,
    AnswerKind,
    Chosen,
    Entered,
    Options,
    Plotted,
    Typed,
    TypedNumber,
)
from game.learning.equations import read_line, read_value
from game.learning.lines import Line, equation
from game.learning.moves import (
    Enlargement,
    Move,
    Outline,
    Reflection,
    Rotation,
    Translation,
    simplest,
)
from game.learning.notation import ANY_MOVE, pair
from game.learning.refusal import Cause, RefusalError
from game.locales.text import Text, _, in_context


class _TypedValue(TypedNumber):
    keys = "−"

    def read(self, typed: str, *, strict: bool) -> Entered[int]:
        value = read_value(typed)
        if value.denominator > 1:
            raise RefusalError(Cause.NOT_WHOLE, _("This one is a whole number."))
        return Entered(int(value))


TYPED_VALUE = _TypedValue()


# Lines.


class _OfLines(AnswerKind[Line]):
    response_type = Line

    def __init__(self, *, as_a_sum: bool = False) -> None:
        """Whether y = −x + 4 is written x + y = 4."""
        self._as_a_sum = as_a_sum

    def written(self, response: Line) -> Text:
        return equation(response, as_a_sum=self._as_a_sum)

    def in_ascii(self, response: Line) -> str:
        return lines.in_ascii(response)

    def near(self, response: Line) -> Sequence[Line]:
        return response.shifted(1), response.shifted(-1)


class TypedLine(_OfLines, Typed[Line]):
    keys = "xy=+−½/()"
    placeholder = _("equation")

    def read(self, typed: str, *, strict: bool) -> Entered[Line]:
        return Entered(read_line(typed))


class PlottedLine(_OfLines, Plotted[Line]):
    def joined(self, points: tuple[Point, ...]) -> Line:
        return Line.through(*points)


# Shapes.


class _PlottedShape(Plotted[Outline]):
    response_type = Outline

    def joined(self, points: tuple[Point, ...]) -> Outline:
        return points

    def written(self, response: Outline) -> Text:
        return _("{points}", points=tuple(map(pair, response)))

    def in_ascii(self, response: Outline) -> str:
        return "".join(map(TYPED_PAIR.in_ascii, response))

    def normal(self, response: Outline) -> Outline:
        """From its least vertex, towards the lesser of that one's neighbours."""
        first = response.index(min(response))
        onward = response[first:] + response[:first]
        return min(onward, onward[:1] + onward[:0:-1])

    def near(self, response: Outline) -> Sequence[Outline]:
        """With every vertex a step out, or only one."""
        whole = [tuple(vertex.plus(step) for vertex in response) for step in FOUR_STEPS]
        return whole + [
            (*response[:place], vertex.plus(step), *response[place + 1 :])
            for place, vertex in enumerate(response)
            for step in FOUR_STEPS
            if vertex.plus(step) not in response
        ]


PLOTTED_SHAPE = _PlottedShape()


# Moves.

ANGLE = Options(_("Angle"), ("90°", "180°", "270°"))
DIRECTION = Options(
    in_context("of a rotation", "Direction"), (_("↻ clockwise"), _("↺ anticlockwise"))
)
_NAMES: dict[type[Move], Text] = {
    Translation: _("Translation"),
    Reflection: _("Reflection"),
    Rotation: _("Rotation"),
    Enlargement: _("Enlargement"),
}


def degrees_chosen(angle: int, direction: int) -> int:
    """From the places of the pressed buttons. A half turn needs no direction."""
    if angle < 0:
        raise RefusalError(Cause.NOT_CHOSEN, _("Choose the angle too."))
    if direction < 0 and angle != 1:
        raise RefusalError(Cause.NOT_CHOSEN, _("Choose the direction too."))
    return 90 * (angle + 1) * (1 if direction else -1)


class _OfMoves(Typed[Move]):
    response_type = Move

    def written(self, response: Move) -> Text:
        return _("“{move}”", move=response.words())

    def in_ascii(self, response: Move) -> str:
        numbers = (
            TYPED_PAIR.in_ascii(each) if isinstance(each, Point) else str(each)
            for each in response.numbers().values()
        )
        return " ".join([type(response).__name__.lower(), *numbers])

    def normal(self, response: Move) -> Move:
        return simplest(response)

    def near(self, response: Move) -> Sequence[Move]:
        match response:
            case Translation(by):
                return [Translation(by.plus(step)) for step in FOUR_STEPS]
            case Reflection(mirror):
                return [Reflection(mirror.shifted(steps)) for steps in (1, -1)]
            case Rotation(centre, degrees):
                return [Rotation(centre.plus(step), degrees) for step in FOUR_STEPS]
        return [Enlargement(halves) for halves in (1, 4, 6, 8) if halves != response.halves]


class _Filling(_OfMoves):
    """What is typed to complete a move, once its kind has been chosen."""

    def __init__(self, box: Typed[Any], placeholder: Text, make: Callable[[Any], Move]) -> None:
        self._box, self._make = box, make
        self.keys, self.placeholder = box.keys, placeholder

    def read(self, typed: str, *, strict: bool) -> Entered[Move]:
        filling, is_improper = self._box.read(typed, strict=strict)
        return Entered(self._make(filling), is_improper)


class _TypedFactor(Typed[int]):
    keys = "−½/"

    def read(self, typed: str, *, strict: bool) -> Entered[int]:
        halves = 2 * read_value(typed)
        if halves.denominator > 1 or not halves:
            message = _("A scale factor here is a whole number or a half, and not 0.")
            raise RefusalError(Cause.NOT_WHOLE, message)
        return Entered(int(halves))


class DescribedMove(_OfMoves):
    """Chosen from some kinds of move, if there are several, and filled in."""

    placeholder = "…"

    def __init__(self, *ways: type[Move]) -> None:
        self.ways = ways

    def read(self, typed: str, *, strict: bool) -> Entered[Move]:
        raise RefusalError(Cause.NOT_CHOSEN, _("First choose the kind of move."))

    def options(self, chosen: Chosen) -> Sequence[Options]:
        names = [Options(_("Kind of move"), [_NAMES[way] for way in self.ways])]
        is_turn = self._split(chosen)[0] is Rotation
        return names * (len(self.ways) > 1) + [ANGLE, DIRECTION] * is_turn

    def under(self, chosen: Chosen) -> Typed[Move]:
        way, (angle, direction, *_unused) = self._split(chosen)
        fillings: dict[type[Move] | None, Typed[Move]] = {
            Translation: _Filling(TYPED_PAIR, ANY_MOVE, Translation),
            Reflection: _Filling(TypedLine(), _("mirror's equation"), Reflection),
            Rotation: _Filling(
                TYPED_PAIR, _("centre"), lambda at: Rotation(at, degrees_chosen(angle, direction))
            ),
            Enlargement: _Filling(_TypedFactor(), _("scale factor"), Enlargement),
        }
        return fillings.get(way, self)

    def _split(self, chosen: Chosen) -> tuple[type[Move] | None, Chosen]:
        """The kind of move, and the choices that go with it."""
        chosen = (*chosen, -1, -1, -1)
        if len(self.ways) == 1:
            return self.ways[0], chosen
        return self.ways[chosen[0]] if chosen[0] >= 0 else None, chosen[1:]
