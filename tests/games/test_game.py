import subprocess
import sys

PLAY_WITHOUT_THE_EXPERT = """
import sys
from tests.support.playing import started, typing
import game.view.page

typing(started(), "(1,2)")
print(*(name for name in sys.modules if name.startswith("game.opponents.")))
"""


def test_only_the_chosen_opponent_is_imported():
    imported = subprocess.check_output([sys.executable, "-c", PLAY_WITHOUT_THE_EXPERT], text=True)
    assert {name.rpartition(".")[2] for name in imported.split()} == {
        "thought",
        "classic",
        "scatter",
    }
