"""Holds the present state, applies actions to it, and sees that nothing is lost."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from game.battle import sides
from game.curriculum import MissionInfo
from game.engine.match import Side
from game.learning.verdict import next_mission
from game.locales.text import Text, _
from game.pupil_page import dialogs, naming
from game.pupil_page.activities import activity_of
from game.pupils import lessons
from game.pupils.sign_in import SignIn
from game.pupils.store import GradedPupilStore, PupilStore, SharedPupilStore, StoreError
from game.pupils.visit import Visit
from game.settings import PLAY, VOYAGE, Settings
from game.state.pupil_list import PupilList
from game.state.session import Session
from game.state.state import Dialog, Effects, LmsStatus, State

OTHER_TAB = _("This game has moved on in another tab or window. It is now up to date here too.")

P = ParamSpec("P")


class Controller:
    def __init__(self, settings: Settings, store: PupilStore, visit: Visit) -> None:
        self.link = visit.link or settings
        self._store, self._visit = store, visit
        self.sign_in = (
            SignIn(store, visit, self.link) if isinstance(store, SharedPupilStore) else None
        )
        self._graded = store if isinstance(store, GradedPupilStore) else None
        self._failure: Text | None = None
        self.state = State(Session.new(settings))
        if self.sign_in and (pupil_list := self.sign_in.arrive()):
            self._ask(pupil_list)
        elif visit.is_continuing and not settings.lesson:
            self._open(settings)
        else:
            self._open_link()

    def do(
        self,
        action: Callable[Concatenate[State, P], State],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        if self.asks_again():
            return
        before = self.state._replace(effects=Effects())
        after = action(before, *args, **kwargs)
        after = after._replace(session=lessons.with_step_noted(after.session))
        if before.pupil_list and not after.pupil_list:
            self.choose(None)
        elif before.pupil_list or after.session == before.session:
            self.state = after
        elif not self._store.is_stale(before.settings):
            self.state = after.without(OTHER_TAB)
            self._save()
        elif not self.catch_up():
            self.do(action, *args, **kwargs)  # again, on the record as it now stands

    def asks_again(self) -> bool:
        """After a long pause, the question of who is playing takes the place of any action."""
        if self.state.pupil_list or not (self.sign_in and self.sign_in.is_in_doubt()):
            return False
        self._ask(self.sign_in.ask_again()._replace(can_name=False))
        return True

    def come_back(self) -> None:
        """The page is in sight again. Back can bring it out of memory with an earlier pupil."""
        if self.sign_in and self._visit.refresh():
            pupil_list = self.sign_in.arrive()
            self.state = self.state._replace(notices=())
            self._ask(pupil_list) if pupil_list else self._begin_visit()
        elif not (self._visit.has_paused() and self.asks_again()):
            self.catch_up()

    def catch_up(self) -> bool:
        """Follow what was kept from elsewhere. Returns whether that changed the game in hand."""
        state = self.state
        if state.pupil_list or not self._store.is_stale(state.settings):
            return False
        session = self._load(state.settings)
        if self._note_player() or session is None:
            self._visit.forget()
            self._open_link()
        elif session.is_at_the_same_point_as(state.session):
            self.state = self.state._replace(session=session, effects=Effects())
            return False
        else:
            self.state = self.state.showing(session).noting(OTHER_TAB)
        return True

    def hear_from_store(self) -> None:
        """An LMS has been spoken to between moves."""
        if self._graded:
            self.state = self.state._replace(effects=Effects())
            self.catch_up()
            self._note_failure(self._graded.trouble())

    def retry(self) -> None:
        if self._graded:
            self._graded.retry()
            self.hear_from_store()

    def switch(self, key: str, value: str) -> None:
        """Move to another game or mode. The one left behind stays saved."""
        present = self.state.settings
        if value == VOYAGE:
            self.open_map(self._last_voyage())
        elif present.values()[key] != value:
            other = present.for_game(value) if key == "game" else present.for_mode(value)
            before = self.state.session
            self._open(self._visit.recall(other) or other)
            self.do(sides.with_the_players_of, before)

    def open_mission(self, mission: str, part: str = "") -> None:
        """Open a mission or, given none, the map. The game left behind stays saved."""
        if self.state.settings.lesson:
            self.open_step(mission, part)
        else:
            self._open(self.state.settings.changed(mode=VOYAGE, mission=mission, part=part))

    def open_step(self, step: str, part: str = "") -> None:
        """Open a step of the lesson or, given none, the lesson's own page."""
        if self.state.settings.lesson and lessons.can_open(self.state.session, step):
            self._open(self.state.settings.at_step(step)._replace(part=part))
            self.take_focus()

    def open_map(self, voyage: int) -> None:
        self._open(self.state.settings.changed(mode=VOYAGE, mission="", voyage=str(voyage)))

    def open_battleship(self) -> None:
        """On the first quadrant, for a pupil who has come from the first missions."""
        self._open(
            self.state.settings.changed(mode=PLAY, mission="", game="battleship", grid="0..10")
        )

    def follow_address(self, settings: Settings) -> None:
        """Back or Forward has moved between the map and a mission."""
        settings = settings._replace(lang=self.state.settings.lang)
        if not (self.asks_again() or self.state.pupil_list or settings == self.state.settings):
            self._open(settings)

    def take_focus(self) -> None:
        self.state = activity_of(self.state).focused(self.state)

    def name_side(self, side: Side, name: str) -> None:
        known = self.sign_in.recognised if self.sign_in else set()
        known.update(seat.pupil for seat in self.state.session.seats if seat.is_visitor)
        namesakes = self.sign_in.namesakes(name) if self.sign_in else {}
        self.do(sides.name, side, name, {who: namesakes[who] for who in known & namesakes.keys()})

    def type_name(self, name: str) -> None:
        namesakes = self.sign_in.summaries(self.sign_in.namesakes(name)) if self.sign_in else ()
        self.do(naming.type_name, name, namesakes, self._visit.clock())

    def become(self, pupil_id: str) -> None:
        """The name that was typed is another pupil's: this one's or, given none, a new one's."""
        if self.sign_in and (typed := self.state.naming):
            self.seat(pupil_id or None)
            if not pupil_id:
                self.do(naming.rename_pupil, typed.typed)

    def join_with(self, pupil_id: str) -> None:
        """The name that was typed is this pupil's own, from an earlier visit."""
        state = self.state
        if state.player and state.naming and self._joins(pupil_id, state.player.id):
            self._open(state.settings)
            if state.dialog:
                self.do(dialogs.show, state.dialog)

    def join_picked(self) -> None:
        if self.sign_in and (pupil_list := self.state.pupil_list) and pupil_list.to_join[1:]:
            self._joins(*pupil_list.to_join)
            self._ask(self.sign_in.whole_list() or pupil_list)

    def start_clean(self) -> None:
        """Make way for the next pupil. Nothing is erased."""
        if self.sign_in:
            self.sign_in.hand_over()
            self.state = self.state._replace(notices=())
            self._begin_visit()

    def ask_who(self) -> None:
        if self.sign_in:
            self.state = self.state._replace(notices=())
            self._ask(self.sign_in.ask_again())

    def choose(self, pupil_id: str | None) -> None:
        """Answer "Who is playing?" with a pupil or, given None, with someone new."""
        if self.state.pupil_list:
            self.seat(pupil_id)

    def seat(self, pupil_id: str | None) -> None:
        if self.sign_in:
            self.sign_in.admit(pupil_id)
            self._begin_visit()

    def give_way_to(self, pupil_id: str) -> None:
        """Or, given nobody, to the question of who is playing. An empty record is not kept."""
        state = self.state
        if state.player and state.session.record.is_blank and self.sign_in:
            self.sign_in.discard(state.player.id)
        self.seat(pupil_id or None)
        if not pupil_id and self.state.has_company:
            self.ask_who()

    def list_everyone(self) -> None:
        if self.sign_in and (pupil_list := self.state.pupil_list):
            self.state = self.state._replace(
                pupil_list=self.sign_in.with_everyone(pupil_list), effects=Effects()
            )

    def name_last(self, name: str) -> None:
        if self.sign_in and (pupil_list := self.state.pupil_list) and pupil_list.can_name:
            self.state = self.state._replace(
                pupil_list=self.sign_in.rename(pupil_list, name), effects=Effects()
            )

    def erase(self) -> None:
        """Erase whoever has been picked and confirmed."""
        if not (self.sign_in and (pupil_list := self.state.pupil_list) and pupil_list.to_erase):
            return
        try:
            left = self.sign_in.erase(pupil_list)
        except StoreError as error:
            self.state, left = self.state.noting(error.notice), pupil_list._replace(to_erase="")
        self._ask(left) if left else self.choose(None)

    def _last_voyage(self) -> int:
        """The open one, or the link's, or the one last sailed here, or that of their next stop."""
        for settings in (self.state.settings, self.link):
            if settings.is_voyage:
                return settings.voyage
        record = self.state.session.record
        mission = list(record.missions)[-1] if record.missions else next_mission(record)
        return MissionInfo(mission).voyage.number

    def _joins(self, kept: str, other: str) -> bool:
        try:
            if self.sign_in:
                self.sign_in.join(kept, other)
        except StoreError as error:
            self.state = self.state.noting(error.notice)
            return False
        return True

    def _ask(self, pupil_list: PupilList) -> None:
        lang = self.state.settings.lang or (pupil_list.last.lang if pupil_list.last else "")
        blank = self.state.showing(Session.new(self.link._replace(lang=lang)))
        self.state = blank._replace(
            pupil_list=pupil_list, dialog=Dialog.RESUME, player=None, announcements=()
        )

    def _begin_visit(self) -> None:
        self._visit.forget()
        self._failure = None
        self.state = State(self.state.session, notices=self.state.notices)
        self._open_link()
        self.take_focus()

    def _open_link(self) -> None:
        if self.link.lesson:
            session = self._load(self.link) or Session.new(self.link)
            self._open(self.link.at_step(lessons.step_to_resume(session)))
            return
        last = self.sign_in.last_played() if self.sign_in and not self.link.is_voyage else None
        self._open(last or self.link)

    def _open(self, settings: Settings) -> None:
        session = self._load(settings) or Session.new(settings)
        self.state = self.state.showing(session)
        self._note_player()
        self._visit.remember(session.settings)
        if session.match or settings.is_voyage:
            self.take_focus()

    def _note_player(self) -> bool:
        """Whether the store has had to seat somebody else."""
        before, player = self.state.player, self.sign_in.player() if self.sign_in else None
        self.state = self.state._replace(
            player=player,
            lms_status=self._lms_status(),
            has_company=self.sign_in is not None and self.sign_in.knows_anyone(),
        )
        return bool(before and player and before.id != player.id)

    def _lms_status(self) -> LmsStatus | None:
        return self._graded.lms_status() if self._graded else None

    def _load(self, settings: Settings) -> Session | None:
        try:
            return self._store.load(settings)
        except StoreError as error:
            self.state = self.state.noting(error.notice)
            return error.kept

    def _save(self) -> None:
        self._visit.remember(self.state.settings)
        failure = None
        try:
            self._store.save(self.state.session, self.state.effects.outcome)
        except StoreError as error:
            if error.kept:
                self.state = self.state.noting(error.notice)
            else:
                failure = error.notice
        self._note_failure(failure)

    def _note_failure(self, failure: Text | None) -> None:
        state = self.state
        for outdated in {self._failure, self._store.failure} - {failure}:
            state = state.without(outdated) if outdated else state
        # Once dismissed, a notice stays away until saving has worked and failed again.
        if failure and failure != self._failure:
            state = state.noting(failure)
        self._failure = failure
        self.state = state._replace(lms_status=self._lms_status())
