"""What the standings say of simulated pupils after a mission, and after sailing it twice."""

from collections import Counter
from random import Random

from game.curriculum import Finding, MissionInfo
from game.learning.record import Record
from game.learning.standings import Level, standings
from game.learning.verdict import verdict
from gridfleet.simulation.mission_habits import TRIED_WITH
from gridfleet.simulation.sailing import Sailor, after_a_run

COLUMNS = ("named", Level.SECURE, Level.TOO_EARLY, Level.NEEDS_WORK, "extras", "improved")
_LEVELS = {Finding.NONE: Level.SECURE, Finding.TOO_EARLY: Level.TOO_EARLY}


def sailors(mission: str) -> dict[str, Sailor]:
    habits = TRIED_WITH[mission]
    return {
        **{name: Sailor(name) for name in habits},
        "no habit": Sailor(),
        "no habit, 15% slips": Sailor(slips=0.15),
        f"{habits[-1]}, 30%": Sailor(habits[-1], rate=0.3),
        f"{habits[-1]}, always": Sailor(habits[-1], rate=1),
        "always guesses": Sailor(guesses=1),
    }


def figures(sailor: Sailor, mission: str, pupils: int, seed: str) -> Counter[str]:
    """Counts of pupils, but of questions for "extras". Only "improved" is after a second run."""
    counts: Counter[str] = Counter()
    topic = MissionInfo(mission).topic
    for number in range(pupils):
        dice = Random(f"{seed} {number}")
        record = after_a_run(sailor, mission, Record(), dice)
        found, table, run = verdict(record), standings(record), record.missions[mission].run
        assert run
        counts["named"] += found.finding is sailor.expected
        counts["extras"] += run.extras
        if topic:
            counts[table[topic].level] += 1
        else:  # a mission of several topics goes by the headline
            counts[_LEVELS.get(found.finding, Level.NEEDS_WORK)] += 1
        later = standings(after_a_run(sailor, mission, record, dice))
        counts["improved"] += any(its.outgrown for its in (*table.values(), *later.values()))
    return counts
