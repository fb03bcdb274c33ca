"""`gridfleet pupils`"""

from argparse import Namespace
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import islice
from random import Random
from statistics import mean

from game.curriculum import MissionInfo
from game.learning.verdict import verdict
from game.settings import Settings, read_settings
from gridfleet.commands.build import checked_query
from gridfleet.errors import CommandError
from gridfleet.simulation.lesson import first_tries
from gridfleet.simulation.pupils import DESCRIBED, DODGERS, UNDESCRIBED, Simulated
from gridfleet.simulation.term import a_term
from gridfleet.simulation.voyage_figures import COLUMNS, figures, sailors

MOMENTS = (10, 20)  # answers
_COLUMNS = ("too-early", "none", "swapped", "signs", "off-by-one", "zero", "other", "improved")
_GROUPS = {"Described by the model": DESCRIBED, "Not described": UNDESCRIBED | DODGERS}


def run(arguments: Namespace) -> int:
    query = f"{checked_query(arguments.settings)}&mode=practice"
    pupils, seed, only = arguments.pupils, arguments.seed, getattr(arguments, "only", None)
    if only not in (None, "practice", "term", *MissionInfo):
        raise CommandError(f"--only must be one of practice, term, {', '.join(MissionInfo)}")
    print(f"{pupils} simulated pupils a row; per cent")
    with ProcessPoolExecutor() as pool:
        if only in (None, "practice"):
            _print_practice(pool, query, pupils, seed)
        for mission in MissionInfo:
            if only in (None, mission):
                _print_mission(pool, str(mission), pupils, seed)
        if only in (None, "term"):
            _print_terms(pool, pupils, seed)
    return 0


def advice(kind: Simulated, settings: Settings, pupils: int, seed: str) -> dict[int, Counter[str]]:
    """How many pupils get each finding, or are said to have improved, by the number of answers."""
    found: dict[int, Counter[str]] = {moment: Counter() for moment in MOMENTS}
    for number in range(pupils):
        states = islice(first_tries(kind, settings, Random(f"{seed} {number}")), max(MOMENTS))
        for asked, state in enumerate(states, 1):
            if asked in found:
                said = verdict(state.session.record)
                found[asked].update([str(said.finding), *["improved"] * bool(said.outgrown)])
    return found


def _advice_for(name: str, query: str, pupils: int, seed: str) -> dict[int, Counter[str]]:
    kind = (DESCRIBED | UNDESCRIBED | DODGERS)[name]
    return advice(kind, read_settings(query, [])[0], pupils, f"{seed} {name}")


def _print_practice(pool: Executor, query: str, pupils: int, seed: str) -> None:
    print(f"Practice on ?{read_settings(query, [])[0].query()}")
    for title, kinds in _GROUPS.items():
        rows = {name: pool.submit(_advice_for, name, query, pupils, seed) for name in kinds}
        for moment in MOMENTS:
            counts = {name: row.result()[moment] for name, row in rows.items()}
            for name, its in counts.items():
                its["right"] = its[kinds[name].expected]
            _print_table(f"{title}, after {moment} answers", ("right", *_COLUMNS), counts, pupils)


def _print_mission(pool: Executor, mission: str, pupils: int, seed: str) -> None:
    rows = {
        name: pool.submit(figures, sailor, mission, pupils, f"{seed} {mission} {name}")
        for name, sailor in sailors(mission).items()
    }
    counts = {name: row.result() for name, row in rows.items()}
    _print_table(f"After one run of {mission}", COLUMNS, counts, pupils)


def _print_terms(pool: Executor, terms: int, seed: str) -> None:
    print(f"\n{terms} terms of 30 pupils on the class page")
    for carries_codes, who in ((True, "who carry their codes"), (False, "who do not")):
        simulate = partial(a_term, carries_codes=carries_codes)
        outcomes = list(pool.map(simulate, (f"{seed} {number}" for number in range(terms))))
        right, asked = (mean(column) for column in zip(*outcomes, strict=True))
        print(
            f"{who}: every row right in {100 * right:.1f}%, after {asked:.1f} questions on average"
        )


def _print_table(
    title: str, columns: tuple[str, ...], rows: Mapping[str, Counter[str]], pupils: int
) -> None:
    print(f"\n{title:48}" + "".join(f"{column:>11}" for column in columns))
    for name, counts in rows.items():
        print(f"{name:48}" + "".join(f"{100 * counts[each] / pupils:11.1f}" for each in columns))
