"""`gridfleet arena`: its options, and what they add up to."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.engine.geometry import Grid
from game.engine.pieces import Layout
from game.engine.rules import Rules
from game.games import GAMES
from game.games.game import Game
from game.settings import FARTHEST_END, PLANE_COUNTS, PLAY, read_grid
from gridfleet.arena import book, plot
from gridfleet.arena.contest import Contest, cores, outcomes
from gridfleet.arena.fleets import HABITS, Habit, every_layout
from gridfleet.arena.fleets_file import read_fleets
from gridfleet.arena.progress import with_progress
from gridfleet.arena.summary import Summary, describe
from gridfleet.errors import CommandError
from gridfleet.tools import announce

ALL = "all"
DEFAULT_GAMES = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", choices=[*GAMES, ALL], default=next(iter(GAMES)), help="default: %(default)s")
    add("--level", help=f"a level of the game, or {ALL} (default: the game's own default)")
    add("--grid", metavar="A..B", help="the ends of both axes, written as in --grid=-5..5")
    add("--planes", type=int, choices=PLANE_COUNTS, help="how many planes, in avioane")
    source = parser.add_mutually_exclusive_group().add_argument
    source("--games", type=_positive, metavar="N", help=f"random fleets (default: {DEFAULT_GAMES})")
    source("--fleets", type=Path, metavar="FILE", help="the fleets in a file, one board a line")
    source("--every-layout", action="store_true", help="every layout of the planes, once")
    add("--habit", choices=HABITS, help="how random ships are laid out (default: uniform)")
    add("--seed", type=int, default=0, metavar="N", help="default: %(default)s")
    add("--jobs", type=_positive, default=cores(), metavar="N", help="default: one for each core")
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--counts", action="store_true", help="print only each fleet's shot count, a line each")
    mode("--plot", type=Path, metavar="FILE", help="draw the distributions of the shot counts")
    mode("--in-browser", action="store_true", help="time the moves in Chromium instead")
    mode("--write-book", action="store_true", help="work out the Avioane expert's openings anew")


def run(arguments: argparse.Namespace) -> int:
    if arguments.write_book:
        announce(f"Writing {book.MODULE}, which takes a few minutes")
        book.write_books()
    elif arguments.in_browser:
        _time_in_browser(arguments)
    else:
        _measure(arguments)
    return 0


def _time_in_browser(arguments: argparse.Namespace) -> None:
    from gridfleet.arena.browser import timings  # needs Playwright

    for setting, level, contest in _contests(arguments):
        print(f"{setting}, {level}, {timings(contest)}", flush=True)


def _measure(arguments: argparse.Namespace) -> None:
    contests = list(_contests(arguments))
    if arguments.counts and len(contests) > 1:
        raise CommandError("--counts needs one game and one level")
    if arguments.plot:
        plot.check(arguments.plot)
    summaries = []
    for setting, level, contest in contests:
        games = with_progress(outcomes(contest, arguments.jobs), len(contest.fleets), level)
        summary = Summary(setting, level, list(games))
        print("\n".join(map(str, summary.shots)) if arguments.counts else summary, flush=True)
        summaries.append(summary)
    if arguments.plot:
        plot.plot(summaries, arguments.plot)


def _contests(arguments: argparse.Namespace) -> Iterator[tuple[str, str, Contest]]:
    """Each contest asked for, with the names of its setting and level."""
    for game in GAMES.values() if arguments.game == ALL else [GAMES[arguments.game]]:
        levels = _levels(game, arguments.level)
        rules, fleets = _fleets(game, arguments)
        for level in levels:
            contest = Contest(rules, game.levels[level].strategy, fleets, arguments.seed)
            yield describe(game.name, rules), level, contest


def _levels(game: Game, level: str | None) -> list[str]:
    if level == ALL:
        return list(game.levels)
    if level is not None and level not in game.levels:
        raise CommandError(f"{game.name} has no level {level!r}; it has {', '.join(game.levels)}")
    return [level or game.default_level]


def _fleets(game: Game, arguments: argparse.Namespace) -> tuple[Rules, Sequence[Layout | Habit]]:
    grid = None if arguments.grid is None else _grid(game, arguments.grid)
    if arguments.habit and (arguments.fleets or game.plane_counts):
        raise CommandError("--habit applies only to random fleets of ships")
    if arguments.fleets:
        return read_fleets(arguments.fleets, game, grid, arguments.planes)
    rules = game.rules(grid or game.presets[0], arguments.planes or PLANE_COUNTS[0])
    if not arguments.every_layout:
        return rules, [HABITS[arguments.habit or "uniform"]] * (arguments.games or DEFAULT_GAMES)
    if not game.plane_counts:
        raise CommandError(f"{game.name} has too many layouts for --every-layout")
    return rules, every_layout(rules)


def _grid(game: Game, text: str) -> Grid:
    if grid := read_grid(text, game, PLAY):
        return grid
    sides = " to ".join(map(str, sorted({game.sides[0], game.sides[-1]})))
    raise CommandError(
        f"--grid={text} does not suit {game.name}: write A..B, "
        f"with {sides} points a side and both ends within ±{FARTHEST_END}"
    )


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
