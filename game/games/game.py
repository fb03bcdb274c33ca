"""All that the rest of the program may ask about a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple

from game.engine.geometry import Grid
from game.engine.pieces import Layout, Shape
from game.engine.rules import Result, Rules, Shot
from game.locales.text import Text
from game.opponents.thought import Strategy


class Level(NamedTuple):
    title: Text
    method: Text  # how it plays, for Help
    module: str  # in game.opponents

    @property
    def strategy(self) -> Strategy:
        """Imported on first use, so that nobody waits for an opponent they did not choose."""
        think: Strategy = import_module(f"game.opponents.{self.module}").think
        return think


class Mark(NamedTuple):
    symbol: str  # a drawing in game.view.marks
    name: Text


class Wording(NamedTuple):
    title: Text
    rules: tuple[Text, ...]
    own_board: Text
    enemy_board: Text
    arranging: Text  # how to move pieces
    overlap: Text
    won: Text
    lost: Text
    piece: Callable[[Shape, int], Text]  # a piece's name, from its shape and place in the fleet
    player_shot: Callable[[Shot], Text]
    computer_shot: Callable[[Shot], Text]
    score: Callable[[int, int], Text]  # from the pieces left to the player and to the computer
    goal: Text | None = None  # one line, for the first screen
    on_paper: Text | None = None  # the rules, for two people with pencils
    anyones_shot: Callable[[Shot], Text] | None = None  # between two people, on one screen
    board_of: Callable[[Text | str], Text] | None = None  # from its owner's name


@dataclass(frozen=True, eq=False)
class Game:
    """One of a kind, and so compared by identity."""

    name: str
    wording: Wording
    levels: Mapping[str, Level]  # weakest first
    default_level: str
    presets: tuple[Grid, ...]  # the default first
    sides: range  # how many points a side a grid may have
    rules: Callable[[Grid, int], Rules]  # from a grid and the `planes` setting
    opening_layout: Callable[[Rules], Layout]  # the player puts down whatever this leaves out
    marks: Mapping[Result, Mark]
    plane_counts: tuple[int, ...] = ()  # values of `planes` that make a difference
    has_toolbar: bool = False  # orientation, level and pencil buttons above the boards

    @property
    def level_titles(self) -> dict[str, Text]:
        return {name: level.title for name, level in self.levels.items()}
