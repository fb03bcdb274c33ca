"""A course in one of the LMS doubles, run under Node, and a browser whose clock tests move."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from game.pupil_page.controller import Controller
from game.pupils.visit import Visit
from game.storage import saves
from game.storage.lms_store import LmsPupilStore
from game.storage.mirrored import Mirrored
from game.storage.scorm.network import Network
from tests.storage.fake_lms import DATA, PRACTICE, SCORE, STATUS
from tests.support.playing import Memory, settings_of

DOUBLES = Path(__file__).parents[1] / "support/lms_doubles.js"
PRODUCTS = ["moodle", "moodle-comparing-text", "eclass"]
_EVALUATE_LINES = """
require("readline").createInterface(process.stdin).on("line", (line) => {
  console.log(JSON.stringify(eval(line) ?? null));
});
let server, api;
"""


@contextmanager
def node():
    """Yields a function that evaluates JavaScript beside the doubles."""
    command = ["node", "--eval", DOUBLES.read_text() + _EVALUATE_LINES]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as child:

        def evaluate(line):
            print(line, file=child.stdin, flush=True)
            return json.loads(child.stdout.readline())

        yield evaluate


class Browser(Mirrored):
    def __init__(self):
        self.local, self.lasting = Memory(), Memory()
        super().__init__(self.local, self.lasting)


class Course(Network):
    is_known_offline = False

    def __init__(self, evaluate, product, query=PRACTICE, held=None):
        self.js, self.product, self.query, self.browser = evaluate, product, query, Browser()
        self.js(f"server = newServer({json.dumps(held or {})}); 0")

    def launch(self, **values):
        self.timers, self.now = [], 0
        self.js(f"api = launchIn('{self.product}', server, {json.dumps(values)}); 0")
        self.lms = LmsPupilStore(self.call, self.later, self.browser, "package", self)
        self.pupil = Controller(
            settings_of(self.query), self.lms, Visit(Memory(), is_continuing=True)
        )
        self.wait(0)
        return self.pupil

    def call(self, function, *arguments):
        return str(self.js(f"api.{function}(...{json.dumps(arguments)})"))

    def later(self, work, milliseconds):
        self.timers.append((self.now + milliseconds, work))

    def wait(self, milliseconds=2000):
        end = self.now + milliseconds
        while due := [timer for timer in self.timers if timer[0] <= end]:
            self.now, work = timer = min(due, key=lambda timer: timer[0])
            self.timers.remove(timer)
            work()
            self.pupil.hear_from_store()
        self.now = end

    def leave(self, *, is_reversed=False):
        """Returns how many commits that took."""
        self.js("server.beacons = []")
        self.lms.finish()
        commits = self.js(f"deliverBeacons(server, {json.dumps(is_reversed)})")
        self.js("api.close()")
        return commits

    def set_line(self, line):
        """As the doubles have it, or "offline": lying, and known to the browser."""
        was_offline, self.is_known_offline = self.is_known_offline, line == "offline"
        self.js(f"server.line = '{'lying' if self.is_known_offline else line}'")
        if was_offline and not self.is_known_offline:
            self.pupil.retry()

    def is_offline(self):
        return self.is_known_offline

    def check(self, hear):
        self.later(lambda: hear(self.js("server.line") != "lying"), 0)

    @property
    def held(self):
        return self.js("server.held")

    @property
    def commits(self):
        return self.js("server.commits")

    @property
    def grade(self):
        return grade_in(self.held)

    @property
    def record(self):
        return saves.read(self.held[DATA]).record


def grade_in(held):
    score = held.get(SCORE, "")
    return held.get(STATUS), None if score == "" else float(score)
