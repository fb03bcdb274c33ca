"""Presses whatever the page offers, and points and types at random."""

from game.app import aiming, arranging, commands, reviewing
from game.app.state import Board
from game.locales.text import Text
from game.view.markup import Node
from game.view.page import Surroundings, page
from tests.app.playing import Memory, opened

QUERIES = [
    "grid=-3..3",
    "grid=-3..3&mode=practice&questions=10",
    "grid=-10..10&mode=practice&seed=a",
    "grid=5..11&level=easy&notation=strict",
    "game=avioane",
    "game=avioane&planes=3&mode=practice&notation=lenient",
    "players=2&grid=-3..3&mode=practice&questions=10",
    "players=2&game=avioane",
]
JUNK = ["", "(", "(1,2", "y=1,x=2", "(99,0)", "<b>", "B4", "(0,0)"]
HANDLED_BY_THE_BROWSER = {"key", "theme", "print", "full-screen", "csv", "copy"}


class AnyLanguage:
    code, name = "en", "English"


def nodes(node):
    yield node
    for child in node.children:
        if isinstance(child, Node):
            yield from nodes(child)


def controls(node):
    for found in nodes(node):
        action = found.attributes.get("data-action")
        value = found.attributes.get("data-value") or found.attributes.get("value", "")
        is_a_games = (
            action not in HANDLED_BY_THE_BROWSER and action != "mission" and value != "voyage"
        )
        if action and is_a_games and not isinstance(value, Text):
            yield action, value


class Monkey:
    def __init__(self, query, chance):
        self.storage, self.chance = Memory(), chance
        self.controller = opened(self.storage, query)

    def page(self, language=AnyLanguage):
        return page(self.controller.state, Surroundings({}), language)

    def act(self):
        if self.controller.state.roll:
            self.press()
            return
        if self.controller.state.dialog:
            self.press(next(node for node in nodes(self.page()) if node.tag == "dialog"))
            return
        acts = {self.press: 2, self.point: 3, self.type: 3, self.step: 2, self.drag: 1}
        self.chance.choices([*acts, self.play_properly], [*acts.values(), 12])[0]()

    def answer_roll(self):
        self.controller.choose(None)

    def press(self, within=None):
        action, value = self.chance.choice(list(controls(within or self.page())))
        self.run(action, self.chance.choice(["el", "ro"]) if action == "language" else value)

    def run(self, action, value=""):
        commands.run(self.controller, action, value, self.chance)

    def anywhere(self):
        return self.chance.choice(self.controller.state.grid.points)

    def point(self, point=None, board=None):
        board = board or self.chance.choice(list(Board))
        self.controller.do(aiming.choose, board, point or self.anywhere(), self.chance)

    def type(self, point=None):
        grid, point = (
            self.controller.state.grid,
            point or self.chance.choice([self.anywhere(), None]),
        )
        name = point and (grid.name(point) if grid.lettered else f"({grid.name(point)})")
        self.run("fire", name or self.chance.choice(JUNK))

    def step(self):
        self.controller.do(aiming.step, self.chance.choice(list(aiming.STEPS)))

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
