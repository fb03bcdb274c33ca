"""A pupil as one line of text, and back again from any released format."""

from collections.abc import Callable

from game.app.session import Session
from game.storage.formats import upgrade, v1, v2
from game.storage.formats.envelope import DamagedSaveError, opened, reading, sealed
from game.storage.pupil import Pupil

VERSION = 2
_PRESENT = f"gridfleet.{VERSION}."

_READERS: dict[int, Callable[[list[str]], Pupil]] = {
    1: lambda sections: upgrade.from_v1(v1.read(sections)),
    2: v2.read,
}


def write(pupil: Pupil) -> str:
    return sealed(VERSION, v2.write(pupil))


def read(text: str) -> Pupil:
    """Raises DamagedSaveError or NewerSaveError. A game's moves are checked when it is opened."""
    version, sections = opened(text, VERSION)
    with reading():
        pupil = _READERS[version](sections)
    if not all(game.links and game.settings for game in pupil.games):
        raise DamagedSaveError("a game belongs to no link")
    return pupil


def card(text: str) -> tuple[str, int, str]:
    """The name, time and language in a save of the present format, without checking the rest."""
    if not text.startswith(_PRESENT):
        raise DamagedSaveError("not of the present format")
    with reading():
        return v2.card(text[len(_PRESENT) : text.index(".", len(_PRESENT))])


def pack(session: Session) -> str:
    """A pupil who has only this game."""
    return write(Pupil.of(session))


def unpack(text: str) -> Session:
    """The game that a save's pupil played last, with their record."""
    pupil = read(text)
    if not pupil.games:
        raise DamagedSaveError("it holds no game")
    return pupil.games[-1].session()._replace(record=pupil.record)
