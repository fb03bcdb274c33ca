"""Holds the present state, applies actions to it, and sees that nothing is lost."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from game.app import seating
from game.app.door import Door
from game.app.grading import Standing
from game.app.keeper import GradedKeeper, Keeper, KeeperError, SharedKeeper
from game.app.roll import Roll
from game.app.session import Session
from game.app.settings import VOYAGE, Settings
from game.app.state import Dialog, Effects, State
from game.app.visit import Visit
from game.engine.match import Side
from game.locales.text import Text, _

OTHER_TAB = _("This game has moved on in another tab or window. It is now up to date here too.")

P = ParamSpec("P")


class Controller:
    def __init__(self, settings: Settings, keeper: Keeper, visit: Visit) -> None:
        self.link = visit.link or settings
        self._keeper, self._visit = keeper, visit
        self._door = Door(keeper, visit, self.link) if isinstance(keeper, SharedKeeper) else None
        self._graded = keeper if isinstance(keeper, GradedKeeper) else None
        self._failure: Text | None = None
        self.state = State(Session.new(settings))
        if self._door and (roll := self._door.arrive()):
            self._ask(roll)
        elif visit.is_continuing:
            self._open(settings)
        else:
            self._open_link()

    def do(
        self,
        action: Callable[Concatenate[State, P], State],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        before = self.state._replace(effects=Effects())
        after = action(before, *args, **kwargs)
        if before.roll and not after.roll:
            self.choose(None)
        elif before.roll or after.session == before.session:
            self.state = after
        elif not self._keeper.is_stale(before.settings):
            self.state = after.without(OTHER_TAB)
            self._save()
        elif not self.catch_up():
            self.do(action, *args, **kwargs)  # again, on the record as it now stands

    def catch_up(self) -> bool:
        """Follow what was kept from elsewhere. Returns whether that changed the game in hand."""
        state = self.state
        if state.roll or not self._keeper.is_stale(state.settings):
            return False
        session = self._load(state.settings)
        if self._note_player() or session is None:
            self._visit.forget()
            self._open(self.link)
        elif session.without_records() == state.session.without_records():
            self.state = self.state._replace(session=session, effects=Effects())
            return False
        else:
            self.state = self.state.showing(session).noting(OTHER_TAB)
        return True

    def hear_from_keeper(self) -> None:
        """An LMS has been spoken to between moves."""
        if self._graded:
            self.state = self.state._replace(effects=Effects())
            self.catch_up()
            self._note_failure(self._graded.trouble())

    def retry(self) -> None:
        if self._graded:
            self._graded.retry()
            self.hear_from_keeper()

    def switch(self, key: str, value: str) -> None:
        """Move to another game or mode. The one left behind stays saved."""
        present = self.state.settings
        if value == VOYAGE:
            self.sail_to("")
        elif present.values()[key] != value:
            other = present.for_game(value) if key == "game" else present.for_mode(value)
            self._open(self._visit.recall(other) or other)

    def sail_to(self, mission: str) -> None:
        """Open a mission or, given none, the map. The game left behind stays saved."""
        self._open(self.state.settings.changed(mode=VOYAGE, mission=mission))

    def name_side(self, side: Side, name: str) -> None:
        self.do(seating.name, side, name, self._door.namesakes(name) if self._door else {})

    def start_clean(self) -> None:
        """Make way for the next pupil. Nothing is erased."""
        if self._door:
            self._door.hand_over()
            self.state = self.state._replace(notices=())
            self._begin_visit()

    def ask_who(self) -> None:
        if self._door:
            self.state = self.state._replace(notices=())
            self._ask(self._door.call_roll())

    def choose(self, pupil_id: str | None) -> None:
        """Answer "Who is playing?" with a pupil or, given None, with someone new."""
        if self._door and self.state.roll:
            self._door.admit(pupil_id)
            self._begin_visit()

    def list_everyone(self) -> None:
        if self._door and (roll := self.state.roll):
            self.state = self.state._replace(roll=self._door.lengthened(roll), effects=Effects())

    def name_last(self, name: str) -> None:
        if self._door and (roll := self.state.roll) and roll.can_name:
            self.state = self.state._replace(roll=self._door.rename(roll, name), effects=Effects())

    def erase(self) -> None:
        """Erase whoever has been picked and confirmed."""
        if not (self._door and (roll := self.state.roll) and roll.doomed):
            return
        try:
            left = self._door.erase(roll)
        except KeeperError as error:
            self.state, left = self.state.noting(error.notice), roll._replace(doomed="")
        self._ask(left) if left else self.choose(None)

    def _ask(self, roll: Roll) -> None:
        lang = self.state.settings.lang or (roll.last.lang if roll.last else "")
        blank = self.state.showing(Session.new(self.link._replace(lang=lang)))
        self.state = blank._replace(roll=roll, dialog=Dialog.RESUME, player=None, announcements=())

    def _begin_visit(self) -> None:
        self._visit.forget()
        self._failure = None
        self.state = State(self.state.session, notices=self.state.notices)
        self._open_link()
        self.state = self.state.focusing(self.state.home)

    def _open_link(self) -> None:
        last = self._door.last_played() if self._door and not self.link.is_voyage else None
        self._open(last or self.link)

    def _open(self, settings: Settings) -> None:
        session = self._load(settings) or Session.new(settings)
        self.state = self.state.showing(session)
        self._note_player()
        self._visit.remember(session.settings)
        if session.match:
            self.state = self.state.focusing(self.state.home)

    def _note_player(self) -> bool:
        """Whether the keeper has had to seat somebody else."""
        before, player = self.state.player, self._door.player() if self._door else None
        self.state = self.state._replace(
            player=player,
            standing=self._standing(),
            has_company=self._door is not None and self._door.knows_anyone(),
        )
        return bool(before and player and before.id != player.id)

    def _standing(self) -> Standing | None:
        return self._graded.standing() if self._graded else None

    def _load(self, settings: Settings) -> Session | None:
        try:
            return self._keeper.load(settings)
        except KeeperError as error:
            self.state = self.state.noting(error.notice)
            return error.kept

    def _save(self) -> None:
        self._visit.remember(self.state.settings)
        failure = None
        try:
            self._keeper.save(self.state.session, self.state.effects.answer)
        except KeeperError as error:
            if error.kept:
                self.state = self.state.noting(error.notice)
            else:
                failure = error.notice
        self._note_failure(failure)

    def _note_failure(self, failure: Text | None) -> None:
        state = self.state
        for outdated in {self._failure, self._keeper.failure} - {failure}:
            state = state.without(outdated) if outdated else state
        # Once dismissed, a notice stays away until saving has worked and failed again.
        if failure and failure != self._failure:
            state = state.noting(failure)
        self._failure = failure
        self.state = state._replace(standing=self._standing())
