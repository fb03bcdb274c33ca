"""Timing the tutor's choice of a question inside the built page."""

from collections.abc import Mapping

from playwright.sync_api import Browser

from game.packaging.release import PAGE
from gridfleet.server import serving

# A pupil who swaps every other answer, on the largest grid, against an opponent that rates all of
# its several hundred open points equally.
_MEASURE = """import js, random, time
    from game.battle import aiming, arranging, firing, starting
    from game.practice import questions
    from game.settings import read_settings
    from game.state.session import Session
    from game.state.state import Board, State
    gc.enable()
    times, dice = [], random.Random(0)
    def timed(choose):
        def timing(*arguments):
            start = time.perf_counter()
            point = choose(*arguments)
            times.append(1000 * (time.perf_counter() - start))
            return point
        return timing
    questions.call, questions.tip = timed(questions.call), timed(questions.tip)
    settings = read_settings("mode=practice&grid=-10..10&level=easy", [])[0]
    state = starting.start(arranging.randomize(State(Session.new(settings)), dice), dice)
    for turn in range(100):
        target = state.cursor or dice.choice(state.session.match.player.untried)
        state = aiming.choose(state, Board.ENEMY, target, dice)
        for typed in (target[::-1], target)[turn % 2 :]:
            state = aiming.enter(state, str(tuple(typed)), dice)
        call = state.session.question.target
        state = firing.confirm(aiming.choose(state, Board.OWN, call, dice))
    js.window.times = " ".join(map(str, times))"""


def choosing_times(browser: Browser, site: Mapping[str, bytes]) -> list[float]:
    return list(map(float, measured_in_page(browser, site, _MEASURE).split()))


def measured_in_page(browser: Browser, site: Mapping[str, bytes], code: str) -> str:
    """Runs Python in place of the game, and returns what it leaves in `window.times`."""
    page = site[PAGE].replace(b"await main()", code.encode())
    with serving({**site, PAGE: page}) as server, browser.new_context() as context:
        tab = context.new_page()
        tab.goto(server.url)
        return str(tab.wait_for_function("window.times", timeout=120_000).json_value())
