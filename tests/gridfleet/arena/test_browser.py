import re
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow


def test_every_move_of_the_arenas_games_is_timed_in_chromium():
    # In a process of its own: this one may already be driving a browser.
    def arena(option):
        options = f"--grid=-3..3 --level expert --games 2 --seed 1 {option}".split()
        command = [sys.executable, "-m", "gridfleet", "arena", *options]
        return subprocess.check_output(command, text=True)

    moves = sum(map(int, arena("--counts").split()))
    assert re.search(rf"Chromium .* {moves} moves: median \d", arena("--in-browser"))
