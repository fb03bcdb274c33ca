"""Presses whatever the page offers, and points and types at random."""

from game.battle import arranging, reviewing
from game.learning.notation import STEPS
from game.locales.text import Text
from game.pupil_page import commands
from game.pupil_page.activities import activity_of
from game.pupil_page.view import page
from game.state.state import Board
from game.view.surroundings import Surroundings
from game.voyage.situation import situation
from tests.missions.playing import answering_rightly, answering_wrongly
from tests.support.playing import Memory, opened
from tests.support.screen import nodes

QUERIES = [
    "grid=-3..3",
    "grid=-3..3&mode=practice&questions=10",
    "grid=-10..10&mode=practice&seed=a",
    "grid=5..11&level=easy&notation=strict",
    "game=avioane",
    "game=avioane&planes=3&mode=practice&notation=lenient",
    "players=2&grid=-3..3&mode=practice&questions=10",
    "players=2&game=avioane",
    "mode=voyage",
    "mission=flagship&seed=a",
    "mission=sonar&notation=strict",
    "mission=scale&part=challenge&quadrants=1",
    "mission=flagship&part=challenge&seed=a",
    "mission=net&part=daily",
]
JUNK = ["", "(", "(1,2", "y=1,x=2", "(99,0)", "<b>", "B4", "(0,0)"]
HANDLED_BY_THE_BROWSER = {"key", "theme", "print", "full-screen", "csv", "copy"}


class AnyLanguage:
    code, name = "en", "English"


def controls(node):
    for found in nodes(node):
        action = found.attributes.get("data-action")
        value = found.attributes.get("data-value") or found.attributes.get("value", "")
        if action and action not in HANDLED_BY_THE_BROWSER and not isinstance(value, Text):
            yield action, value


class Monkey:
    def __init__(self, query, chance):
        self.storage, self.chance = Memory(), chance
        self.controller = opened(self.storage, query)
        commands.prepare(self.controller, chance)

    def page(self, language=AnyLanguage):
        return page(self.controller.state, Surroundings({}), language)

    def say_who_is_playing(self):
        self.controller.choose(None)
        commands.prepare(self.controller, self.chance)

    def act(self):
        state = self.controller.state
        if state.pupil_list:
            self.press()
        elif state.dialog:
            self.press(next(node for node in nodes(self.page()) if node.tag == "dialog"))
        else:
            properly = self.sail_properly if state.settings.is_voyage else self.play_properly
            acts = {self.press: 2, self.point: 3, self.type: 3, self.step: 2, self.drag: 1}
            self.chance.choices([*acts, properly], [*acts.values(), 12])[0]()

    def run(self, action, value=""):
        commands.run(self.controller, action, value, self.chance)
        commands.prepare(self.controller, self.chance)

    def anywhere(self):
        state = self.controller.state
        return self.chance.choice(activity_of(state).chart(state).grid.points)

    def point(self, point=None, board=None):
        choose, board = (
            activity_of(self.controller.state).choose,
            board or self.chance.choice(list(Board)),
        )
        self.controller.do(choose, board, point or self.anywhere(), self.chance)

    def step(self):
        self.run("walk", "{},{}".format(*self.chance.choice(list(STEPS))))

    def sail_properly(self):
        if situation(self.controller.state):
            self.controller.do(
                self.chance.choices([answering_rightly, answering_wrongly], [3, 1])[0]
            )
        else:
            self.press()

    def press(self, within=None):
        action, value = self.chance.choice(list(controls(within or self.page())))
        self.run(action, self.chance.choice(["el", "ro"]) if action == "language" else value)

    def type(self, point=None):
        grid, point = (
            self.controller.state.grid,
            point or self.chance.choice([self.anywhere(), None]),
        )
        name = point and (grid.name(point) if grid.lettered else f"({grid.name(point)})")
        self.run("fire", name or self.chance.choice(JUNK))

    def drag(self):
        if self.controller.state.session.match is None:
            self.controller.do(arranging.drag, self.anywhere(), self.anywhere())
            self.controller.do(self.chance.choice([arranging.drop, arranging.cancel]))

    def play_properly(self):
        session = self.controller.state.session
        match, board = session.match, self.controller.state.board_in_play
        if match is None:
            self.run("ready")
            self.run("randomize")
            self.run("start")
        elif match.is_over:
            self.controller.do(reviewing.let_expert_fire)
            self.press()
        elif session.acting is not match.turn:
            self.point(session.question.target, board)
            self.run("confirm")
        else:
            hidden = [point for piece in match.layout(board.side) for point in piece.points]
            target = self.chance.choice(list(filter(match.known_to(match.turn).is_open, hidden)))
            self.point(target, board)
            self.type(target)
