"""Only a ship's reflection can be seen. Later ones lie on the mirror, or are whole ships."""

from random import Random

from game.engine.geometry import Point
from game.learning.notation import pair
from game.learning.skills.reflection import BOTH_AXES, X_AXIS, Y_AXIS, Mirror, Reflect
from game.locales.text import _
from game.missions import words
from game.missions.drill import Drill
from game.missions.mission import Example, Posed, Stage
from game.missions.words import word

_PLUS, _ANY = (1, 2, 3, 4, 5), (-5, -4, -3, -2, -1, 1, 2, 3, 4, 5)


def _mirage(id_: str, numbers: tuple[int, ...], *mirrors: Mirror) -> Stage:
    return Stage(
        id_, Reflect, lambda dice, _before: (Point(*dice.sample(numbers, 2)), dice.choice(mirrors))
    )


def _on_the_mirror(dice: Random, _before: Posed) -> Posed:
    along = dice.choice(_ANY)
    return dice.choice([(Point(0, along), Y_AXIS), (Point(along, 0), X_AXIS)])


def _whole_ship(dice: Random, _before: Posed) -> Posed:
    """It points away from the mirror, so that its reflection points the other way."""
    near, side = dice.choice((1, 2)), dice.choice((-1, 1))
    along = dice.choice([number for number in _ANY if abs(number) not in (near, near + 2)])
    ends = [Point(side * out, along) for out in (near, near + 2)]
    if dice.random() < 0.5:
        return ends[0], Y_AXIS, ends[1]
    return Point(*ends[0][::-1]), X_AXIS, Point(*ends[1][::-1])


def _its_other_end(dice: Random, before: Posed) -> Posed:
    return before[::-1] or _whole_ship(dice, before)


class Mirage(Drill):
    opening = _("That ship is only an image in a mirror. The real one is as far behind it.")
    learnt = _("The y-axis changes the sign of x. The x-axis changes the sign of y.")
    example = Example(
        Reflect(Point(3, 2), Y_AXIS),
        _("3 steps to the mirror, and 3 beyond: {point}", point=pair(Point(-3, 2))),
        (word(_("mirror line"), (2.6, -3.4), (0, -2.5)), word(_("image"), (3.4, 3.9), (3, 2.4))),
    )
    terms = words.IMAGE, words.AXES
    stages = (
        _mirage("y-axis", _PLUS, Y_AXIS),
        _mirage("x-axis", _PLUS, X_AXIS),
        _mirage("y-axis-signed", _ANY, Y_AXIS),
        _mirage("x-axis-signed", _ANY, X_AXIS),
        Stage("on-mirror", Reflect, _on_the_mirror, is_special=True),
        Stage("ship", Reflect, _whole_ship),
        Stage("other-end", Reflect, _its_other_end),
        _mirage("both", _PLUS, BOTH_AXES),
        _mirage("both-signed", _ANY, BOTH_AXES),
    )
