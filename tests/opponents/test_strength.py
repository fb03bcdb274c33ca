"""How many shots each level needs, against figures from independent simulations."""

from random import Random
from statistics import fmean

import pytest

from game.engine.geometry import Grid
from game.engine.knowledge import Knowledge
from game.games import AVIOANE, BATTLESHIP
from gridfleet.arena.fleets import HABITS, every_layout
from tests.opponents.playing import SEA, SKY, finish

pytestmark = pytest.mark.slow


def shots(level, rules, layouts):
    """The engine refuses a repeated or off-board shot, so these games had none."""
    think, start = level.strategy, Knowledge(rules)
    return [len(finish(think, start, layout, seed)) for seed, layout in enumerate(layouts)]


def drawn(rules, count, habit="uniform"):
    chance = Random(0)
    return [HABITS[habit](rules, chance) for _ in range(count)]


@pytest.mark.parametrize(
    ("level", "side", "games", "mean"),
    [
        ("easy", 10, 300, 95.4),
        ("easy", 11, 300, 115.3),
        ("classic", 10, 1000, 59.5),
        ("classic", 11, 1000, 70.1),
    ],
)
def test_battleship_means(level, side, games, mean):
    rules = BATTLESHIP.rules(Grid(1, side), 2)
    counts = shots(BATTLESHIP.levels[level], rules, drawn(rules, games))
    assert fmean(counts) == pytest.approx(mean, abs=1)


@pytest.mark.parametrize(
    ("habit", "games", "limit"),
    [("uniform", 300, 45), ("rim", 100, 42), ("apart", 100, 42), ("inland", 100, 40)],
)
def test_the_battleship_expert_profits_from_habits(habit, games, limit):
    assert fmean(shots(BATTLESHIP.levels["expert"], SEA, drawn(SEA, games, habit))) < limit


@pytest.mark.parametrize(
    ("level", "mean"), [("very-easy", 65), ("easy", 56), ("medium", 38), ("hard", 34)]
)
def test_avioane_means_over_every_layout(level, mean):
    counts = shots(AVIOANE.levels[level], SKY, every_layout(SKY))
    assert fmean(counts) == pytest.approx(mean, abs=2)


def test_the_avioane_expert_over_every_layout():
    counts = shots(AVIOANE.levels["expert"], SKY, every_layout(SKY))
    assert fmean(counts) <= 10.30
    assert max(counts) <= 16


def test_the_avioane_expert_against_three_planes():
    rules = AVIOANE.rules(SKY.grid, 3)
    assert fmean(shots(AVIOANE.levels["expert"], rules, drawn(rules, 400))) <= 13
