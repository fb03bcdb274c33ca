"""A page's own copy of a pupil, which keeps whatever it has not yet been able to store."""

from game.storage.pupil import Pupil


class Copy:
    def __init__(self) -> None:
        self.pupil = Pupil()
        self.text: str | None = None  # as it was last read or written
        self.has_been_read = False
        self.has_news = False  # for the screen, from another tab or from the store
        self._stored = self.pupil

    @property
    def is_unsaved(self) -> bool:
        return self.pupil is not self._stored

    def take_in(self, text: str | None, stored: Pupil) -> None:
        """What is stored has been read for the first time, or has changed behind our back."""
        if stored != self._stored:
            self.pupil = self.pupil.since(self._stored, stored) if self.is_unsaved else stored
            self._stored, self.has_news = stored, True
        self.text, self.has_been_read = text, True

    def was_stored_as(self, text: str) -> None:
        self.text, self._stored = text, self.pupil

    def was_lost(self) -> None:
        """What was stored is unreadable, so all that this copy holds is unsaved again."""
        self.text = None
        if self.pupil != Pupil():
            self._stored = Pupil()
