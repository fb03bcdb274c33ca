"""Two people at one screen."""

from playwright.sync_api import expect

from game.engine.geometry import Point

SEAS = {1: "own", 2: "enemy"}


class Pair:
    def __init__(self, pupil, shifts=(0, 1)):
        self.pupil, self.shifts, self.fleets = pupil, shifts, {}

    @property
    def turn(self):
        return int(self.pupil.frame.evaluate("document.documentElement.dataset.turn"))

    def name(self, first, second):
        self.pupil["name-1"].fill(first)
        self.pupil["name-2"].fill(second)
        return self

    def place(self, side):
        """Notes where the side's pieces lie, as a list of points each, and presses START."""
        pupil = self.pupil.place_fleet(self.shifts[side - 1])
        names = {pupil.settings.grid.name(point): point for point in pupil.settings.grid.points}
        self.fleets[side] = [[names[name] for name in piece.split()] for piece in pupil.pieces()]
        pupil.press(pupil["start"])

    def begin(self):
        self.place(1)
        self.pupil.press(self.pupil["ready"])
        self.place(2)
        expect(self.pupil.frame.locator("html")).to_have_attribute("data-phase", "battle")
        return self

    def afloat(self, side):
        return [point for piece in self.fleets[side] for point in piece]

    def empty(self, side):
        return [p for p in self.pupil.settings.grid.points if p not in self.afloat(side)]

    def call(self, point, answer=None):
        """The shooter's half of a turn, which in play is all of it."""
        if self.pupil.settings.is_practice:
            self.pupil.touch(SEAS[3 - self.turn], point)
        self.pupil.fire(answer or point)

    def find(self, point=None):
        self.pupil.touch(SEAS[3 - self.turn], point or self.pupil.called_point())
        self.pupil.press(self.pupil["confirm"])

    def shoot(self, point):
        self.call(Point(*point))
        if self.pupil.settings.is_practice:
            self.find()
