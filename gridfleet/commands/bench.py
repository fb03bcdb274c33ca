"""`gridfleet bench`"""

import os
import platform
from argparse import Namespace
from collections.abc import Sequence
from itertools import islice
from statistics import median, quantiles

from playwright.sync_api import Browser

from game.app.roll import MOST_PUPILS
from gridfleet.bench.crowd import crowd
from gridfleet.bench.shots import shot_times
from gridfleet.bench.starts import Start, cold_start, start_with
from gridfleet.bench.stock import stock_site
from gridfleet.chromium import launched
from gridfleet.server import SiteServer, serving
from gridfleet.site import build_site
from gridfleet.tools import announce


def run(arguments: Namespace) -> int:
    with serving(build_site()) as game, launched() as browser:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}")
        for name in arguments.only or _PARTS:
            _PARTS[name](browser, game, arguments)
    return 0


# Whatever is compared is taken in turns, so that both sides meet the same load on the machine.


def _starts(browser: Browser, game: SiteServer, arguments: Namespace) -> None:
    announce(f"Starting each page {arguments.starts} times")
    with serving(stock_site()) as stock:
        turns = range(arguments.starts)
        _print_starts([(cold_start(browser, stock), cold_start(browser, game)) for _ in turns])


def _pupils(browser: Browser, game: SiteServer, arguments: Namespace) -> None:
    announce(f"Starting with 1 pupil and with {MOST_PUPILS}, {arguments.starts} times")
    one, full = crowd(1), crowd(MOST_PUPILS)
    ratios = [
        start_with(browser, game, full) / start_with(browser, game, one)
        for _ in range(arguments.starts)
    ]
    _print_ratios(f"Start-up with {MOST_PUPILS} pupils to start-up with 1", ratios)


def _shots(browser: Browser, game: SiteServer, arguments: Namespace) -> None:
    announce(f"Firing {arguments.shots} shots")
    _print_shots(list(islice(shot_times(browser, game.url), arguments.shots)))


_PARTS = {"starts": _starts, "pupils": _pupils, "shots": _shots}


def _print_ratios(title: str, ratios: Sequence[float]) -> None:
    print(f"{title}: median {median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}")


def _print_starts(pairs: list[tuple[Start, Start]]) -> None:
    print(f"{'':20}{'median start':>14}{'transfer':>12}{'without gzip':>14}")
    pages = zip(("Stock hello-world", "Gridfleet"), zip(*pairs, strict=True), strict=True)
    for name, starts in pages:
        milliseconds = median(start.milliseconds for start in starts)
        packed, plain = (starts[0].transfer(compressed=gzips) / 1e6 for gzips in (True, False))
        print(f"{name:20}{milliseconds:11.0f} ms{packed:9.2f} MB{plain:11.2f} MB")
    ratios = [game.milliseconds / stock.milliseconds for stock, game in pairs]
    _print_ratios("Start-up ratio", ratios)


def _print_shots(times: list[float]) -> None:
    slow = quantiles(times, n=20, method="inclusive")[-1]
    print(
        f"Enter to paint on -10..10, {len(times)} shots: median {median(times):.0f} ms, "
        f"95th percentile {slow:.0f} ms, worst {max(times):.0f} ms"
    )
