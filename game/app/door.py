"""Settles whose work a tab keeps: when to ask "Who is playing?", and what each answer does."""

from game.app.keeper import SharedKeeper
from game.app.roll import EVERYONE, Card, Roll
from game.app.settings import Settings
from game.app.visit import Visit
from game.learning.record import Record, tidy_name


class Door:
    def __init__(self, keeper: SharedKeeper, visit: Visit, link: Settings) -> None:
        self._keeper, self._visit, self._link = keeper, visit, link
        self._present: str | None = None  # who was playing when the roll was called
        keeper.arrive(link)

    def arrive(self) -> Roll | None:
        """The question to ask, unless this tab knows who is playing or nobody's work is here."""
        keeper, visit = self._keeper, self._visit
        if visit.pupil:
            keeper.seat(visit.pupil)
            if visit.was_seated_at(self._link) or not keeper.has_a_stranger_waiting():
                return None
        roll = keeper.roll()
        if roll and visit.pupil is None and visit.is_continuing:  # an earlier release's tab
            keeper.seat(roll.last.id if roll.last else None)
        elif roll:
            visit.seat("", self._link)
            return roll
        elif not visit.pupil:
            keeper.seat(None)
        return None

    def call_roll(self) -> Roll:
        """The pupil leaves their seat, and has to answer like anybody else to get it back."""
        player = self._keeper.playing()
        if self._visit.pupil:
            self._present = player.id
        self._visit.seat("", self._link)
        roll = self._keeper.roll(present=self._present, is_whole=True) or Roll(None)
        return roll._replace(can_name=self._present == player.id and not player.name)

    def lengthened(self, roll: Roll) -> Roll:
        whole = self._keeper.roll(present=roll.last and roll.last.id, is_whole=True, limit=None)
        return roll._replace(others=whole.others if whole else (), has_more=False)

    def admit(self, pupil_id: str | None) -> None:
        self._keeper.seat(pupil_id)

    def hand_over(self) -> None:
        self._keeper.hand_over()

    def player(self) -> Card:
        player = self._keeper.playing()
        self._visit.seat(player.id, self._link)
        return player

    def knows_anyone(self) -> bool:
        return self._keeper.knows_anyone()

    def last_played(self) -> Settings | None:
        return self._keeper.last_played()

    def namesakes(self, name: str) -> dict[str, Record]:
        return self._keeper.namesakes(tidy_name(name))

    def rename(self, roll: Roll, name: str) -> Roll:
        self._keeper.rename(tidy_name(name))
        return roll._replace(last=self._keeper.playing())

    def erase(self, roll: Roll) -> Roll | None:
        """Returns whoever is left. Raises KeeperError."""
        self._keeper.erase(roll.doomed)
        if roll.doomed in (EVERYONE, self._present):
            self._present = None
        return self._keeper.roll(present=self._present, is_whole=True)
