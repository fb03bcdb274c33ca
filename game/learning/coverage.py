"""What a round has to ask before it is complete, so that nobody can dodge what they find hard."""

from collections.abc import Iterable
from enum import StrEnum

from game.engine.geometry import Point


class Need(StrEnum):
    FIND_I = "I"
    FIND_II = "II"
    FIND_III = "III"
    FIND_IV = "IV"
    FIND_ON_AN_AXIS = "axes"
    NAME_NEGATIVE_X = "negative x"
    NAME_NEGATIVE_Y = "negative y"
    NAME_ZERO = "zero"


Needs = frozenset[Need]

OF_NAMING = frozenset({Need.NAME_NEGATIVE_X, Need.NAME_NEGATIVE_Y, Need.NAME_ZERO})
OF_FINDING = frozenset(Need) - OF_NAMING


def met_by_finding(point: Point) -> Needs:
    x, y = point
    if not (x and y):
        return frozenset({Need.FIND_ON_AN_AXIS})
    above, below = (Need.FIND_I, Need.FIND_IV) if x > 0 else (Need.FIND_II, Need.FIND_III)
    return frozenset({above if y > 0 else below})


def met_by_naming(point: Point) -> Needs:
    x, y = point
    met = {Need.NAME_NEGATIVE_X: x < 0, Need.NAME_NEGATIVE_Y: y < 0, Need.NAME_ZERO: not (x and y)}
    return frozenset(need for need, is_met in met.items() if is_met and x != y)


def possible(to_name: Iterable[Point], to_find: Iterable[Point]) -> Needs:
    """What can be asked with these points. Only their signs matter, and whether x is y."""
    names = {((x > 0) - (x < 0), 2 * ((y > 0) - (y < 0))) for x, y in to_name if x != y}
    finds = {((x > 0) - (x < 0), (y > 0) - (y < 0)) for x, y in to_find}
    return frozenset().union(
        *(met_by_naming(Point(*signs)) for signs in names),
        *(met_by_finding(Point(*signs)) for signs in finds),
    )


def answers_needed(lacking: Needs) -> int:
    """A point lies in one region, but can have any two of a negative x, a negative y and a zero."""
    return len(lacking & OF_FINDING) + (len(lacking & OF_NAMING) + 1) // 2
