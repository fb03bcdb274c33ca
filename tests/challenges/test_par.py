"""Par is true, every legal way wins, and thought pays."""

import json
from functools import cache
from random import Random

import pytest

from game import challenges
from game.curriculum import MissionInfo, Negatives
from game.engine.geometry import Point
from tests.challenges import solvers
from tests.challenges.solvers import COVERINGS, HUNTS

IN_SIGHT = [*COVERINGS, "convoy"]
pytestmark = pytest.mark.slow


@cache
def made(mission, seed):
    """Every level, and the first quadrant where there is a choice."""
    is_first_quadrant = seed % 5 == 0 and MissionInfo(mission).negatives is Negatives.OPTIONAL
    puzzle = challenges.after(mission).made(
        Random(seed), 1 + seed % 4, is_first_quadrant=is_first_quadrant
    )
    return puzzle, json.loads(json.dumps(puzzle.given()))


def played(puzzle, entries):
    for chosen, point in entries:
        move = puzzle.move(Point(*point), chosen)
        assert (puzzle.is_over, puzzle.stopped(move)) == (False, None)
        puzzle = puzzle.after(move)
        assert puzzle.reply().words
    return puzzle


def some_way(mission, given, dice, *, is_greedy=False, most=99):
    """Random legal moves that get somewhere or, if greedy, any of those that get farthest."""
    moves = []
    if mission == "convoy":
        here, (x, y) = tuple(given["from"]), given["to"]
        while here != (x, y) and len(moves) < most:
            ends = solvers.sailings(given, here)
            gaps = {move: abs(end[0] - x) + abs(end[1] - y) for move, end in ends.items()}
            least = min(gaps.values())
            moves.append(
                dice.choice([move for move in ends if gaps[move] == least or not is_greedy])
            )
            here = ends[moves[-1]]
        return moves
    reach = COVERINGS[mission](given)
    left = frozenset().union(*reach.values())
    while left:
        gains = {move: len(its & left) for move, its in reach.items()}
        least = max(gains.values()) if is_greedy else 1
        moves.append(dice.choice([move for move, gain in gains.items() if gain >= least]))
        left -= reach[moves[-1]]
    return moves


@pytest.mark.parametrize("mission", IN_SIGHT)
def test_par_is_the_least_and_every_legal_way_wins(mission):
    for seed in range(500):
        (puzzle, given), dice = made(mission, seed), Random(seed)
        assert puzzle.par == solvers.par(mission, given) > 1
        assert played(puzzle, solvers.best_entries(mission, given)).is_well_won
        if mission == "convoy":
            moves = some_way(mission, given, dice, most=3)
            here = [
                start + sum(move[axis] for move in moves)
                for axis, start in enumerate(given["from"])
            ]
            moves += solvers.shortest_passage(given | {"from": here}) if here != given["to"] else []
        else:
            moves = some_way(mission, given, dice)
        won = played(puzzle, solvers.entries(mission, given, moves))
        assert (won.is_won, won.count, won.is_well_won) == (
            True,
            len(moves),
            len(moves) == puzzle.par,
        )


@pytest.mark.parametrize("mission", ["convoy", "mirage", "net"])
def test_just_the_legal_moves_are_let_through(mission):
    for seed in range(24):
        puzzle, given = made(mission, seed)
        wider = solvers.points(
            {"low": min(given["low"] - 1, -8), "high": max(given["high"] + 1, 8)}
        )
        if mission == "convoy":
            legal = {((), move) for move in solvers.sailings(given, given["from"])}
        elif mission == "mirage":
            legal = set(solvers.entries(mission, given, solvers.double_shots(given)))
        else:
            anchor = Random(seed).choice(solvers.points(given))
            puzzle = played(puzzle, [((), anchor)])
            legal = {
                ((), (left + right - anchor[0], bottom + top - anchor[1]))
                for (left, bottom), (right, top) in solvers.nets(given)
                if anchor[0] in (left, right) and anchor[1] in (bottom, top)
            }
        rows = [(place,) for row in puzzle.options() for place in range(len(row.titles))] or [()]
        tried = [(chosen, point) for chosen in rows for point in wider]
        assert {
            each for each in tried if not puzzle.stopped(puzzle.move(Point(*each[1]), each[0]))
        } == legal


@pytest.mark.parametrize("mission", HUNTS)
def test_a_hunts_par_is_its_stated_strategys_worst_and_its_clues_are_true(mission):
    for seed in range(500):
        puzzle, given = made(mission, seed)
        assert puzzle.par == solvers.par(mission, given)
        clues, target = [], puzzle.layout.target
        while not puzzle.is_won:
            shot = solvers.next_shot(mission, given, clues)
            clues.append((shot, HUNTS[mission][1](shot, target)))
            target = solvers.moved(mission, given, shot, target)
            puzzle = played(puzzle, [((), shot)])
            assert puzzle.is_won or (puzzle.clues, puzzle.target) == (clues, target)
        assert puzzle.is_well_won


@pytest.mark.parametrize("mission", IN_SIGHT)
def test_from_the_second_level_neither_luck_nor_greed_is_enough(mission):
    for level in (2, 3, 4):
        puzzles = [made(mission, seed) for seed in range(level - 1, 500, 4)]
        lucky, greedy = (
            sum(
                len(
                    some_way(
                        mission, given, Random(number), is_greedy=is_greedy, most=puzzle.par + 1
                    )
                )
                == puzzle.par
                for number, (puzzle, given) in enumerate(puzzles)
            )
            / len(puzzles)
            for is_greedy in (False, True)
        )
        mean = sum(puzzle.par for puzzle, _given in puzzles) / len(puzzles)
        print(f"{mission}, level {level}: par {mean:.1f}, random {lucky:.0%}, greedy {greedy:.0%}")
        assert (lucky < 0.1, greedy < 0.7) == (True, True)
