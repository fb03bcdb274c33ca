"""`gridfleet pupils`"""

from argparse import Namespace
from collections import Counter
from collections.abc import Mapping
from itertools import islice
from random import Random

from game.learning.verdict import verdict
from game.settings import Settings, read_settings
from gridfleet.commands.build import checked_query
from gridfleet.simulation.lesson import first_tries
from gridfleet.simulation.pupils import DESCRIBED, UNDESCRIBED, Simulated

MOMENTS = (10, 20)  # answers
_COLUMNS = ("too-early", "none", "swapped", "signs", "off-by-one", "zero", "other")


def run(arguments: Namespace) -> int:
    query = checked_query(arguments.settings)
    settings = read_settings(f"{query}&mode=practice", [])[0]
    print(f"{arguments.pupils} simulated pupils a row, on ?{settings.query()}; per cent")
    for title, kinds in (("Described by the model", DESCRIBED), ("Not described", UNDESCRIBED)):
        rows = {
            name: advice(kind, settings, arguments.pupils, f"{arguments.seed} {name}")
            for name, kind in kinds.items()
        }
        for moment in MOMENTS:
            _print_table(
                f"{title}, after {moment} answers",
                kinds,
                {n: row[moment] for n, row in rows.items()},
            )
    return 0


def advice(kind: Simulated, settings: Settings, pupils: int, seed: str) -> dict[int, Counter[str]]:
    """How many pupils get each finding, by the number of answers."""
    found: dict[int, Counter[str]] = {moment: Counter() for moment in MOMENTS}
    for number in range(pupils):
        states = islice(first_tries(kind, settings, Random(f"{seed} {number}")), max(MOMENTS))
        for asked, state in enumerate(states, 1):
            if asked in found:
                found[asked][verdict(state.session.record).finding] += 1
    return found


def _print_table(
    title: str, kinds: Mapping[str, Simulated], rows: Mapping[str, Counter[str]]
) -> None:
    print(f"\n{title:42}{'right':>7}" + "".join(f"{column:>11}" for column in _COLUMNS))
    for name, counts in rows.items():
        shares = [
            100 * counts[finding] / counts.total() for finding in (kinds[name].expected, *_COLUMNS)
        ]
        print(f"{name:42}{shares[0]:7.1f}" + "".join(f"{share:11.1f}" for share in shares[1:]))
