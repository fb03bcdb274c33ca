"""What the pupil's page asks of whatever is being played on it: the battle, or the voyage.

An activity keeps nothing itself. Its own part of the screen's state is a field of `State`.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from random import Random
from types import MappingProxyType
from typing import Protocol

from game.engine.geometry import Point
from game.locales.text import Text
from game.state.state import Board, State
from game.view.chart import Chart
from game.view.markup import Node
from game.view.surroundings import Surroundings

MOMENT_MS = 1500

Command = Callable[[State, str, Random], State]
"""An action, given the value of the control that asked for it."""


class Grip(Enum):
    """What a press on a chart takes hold of."""

    NOTHING = auto()
    POINT = auto()  # which a tap chooses
    MARK = auto()  # which follows the finger, and is chosen where that lifts
    PIECE = auto()  # which can be dragged, or tapped


class Activity(Protocol):
    commands: Mapping[str, Command] = MappingProxyType({})
    """By a control's `data-action`. `game/browser/` also turns keys and clicks into commands."""

    def view(self, state: State, around: Surroundings) -> Node: ...

    def banner(self, state: State, around: Surroundings) -> Node | None:
        return None

    def help(self, state: State) -> tuple[Text, Node] | None:
        """Its title and contents, in place of the game's rules."""
        return None

    def screen(self, state: State) -> object:
        """A value that changes whenever a press that is under way would lose its meaning."""
        return None

    def focused(self, state: State) -> State:
        """With the keyboard where it is needed to go on."""
        return state

    def needs_preparing(self, state: State) -> bool:
        """Whether the command `prepare` has to run before the next painting."""
        return False

    def has_slow_work(self, state: State) -> bool:
        """Whether the command `work` should run, a little at a time, between paintings."""
        return False

    def moment(self, state: State) -> str:
        """Names something that is shown for MOMENT_MS, until the command `moment-over`."""
        return ""

    def takes_arrows(self, state: State, *, has_typed: bool) -> bool:
        """Whether arrow keys move on the chart while the keyboard is in the box or on Confirm."""
        return False

    def chart(self, state: State) -> Chart:
        return Chart(state.grid)

    def grip(self, state: State, board: Board, point: Point) -> Grip:
        return Grip.NOTHING

    def choose(self, state: State, board: Board, point: Point, chance: Random) -> State:
        return state

    def slide(self, state: State, board: Board, pressed: Point, point: Point) -> State:
        """Carry the mark or the piece that was pressed. The command `drop` lets go of a piece."""
        return state

    def follows_mouse(self, state: State) -> bool:
        return False

    def hover(self, state: State, board: Board, point: Point | None) -> State:
        return state


def point_in(value: str) -> Point:
    """From a command's value, such as `-1,0`."""
    return Point(*map(int, value.split(",")))
