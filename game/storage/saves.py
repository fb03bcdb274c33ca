"""A pupil as one line of text, and back again from any released format."""

import re

from game.state.session import Session
from game.storage.formats import v3
from game.storage.formats.envelope import DamagedSaveError, opened, reading, sealed
from game.storage.formats.fields import unpacked
from game.storage.pupil import Pupil

VERSION = 3
_HEADING = re.compile(r"gridfleet\.([23])\.([\w-]+)\.")


def write(pupil: Pupil) -> str:
    return sealed(VERSION, v3.write(pupil))


def read(text: str) -> Pupil:
    """Raises DamagedSaveError or NewerSaveError. A game's moves are checked when it is opened."""
    version, sections = opened(text, VERSION)
    with reading():
        return v3.read(sections) if version == VERSION else _upgraded(version, sections)


def summary(text: str) -> tuple[str, int, str]:
    """The name, time and language in a save that has a heading, without checking the rest."""
    if not (found := _HEADING.match(text)):
        raise DamagedSaveError("it has no heading")
    with reading():
        return v3.summary(_heading_2(found[2]) if found[1] == "2" else unpacked(found[2]))


def pack(session: Session) -> str:
    """A pupil who has only this game."""
    return write(Pupil.of(session))


def unpack(text: str) -> Session:
    """The game that a save's pupil played last, with their record."""
    pupil = read(text)
    if not pupil.games:
        raise DamagedSaveError("it holds no game")
    return pupil.games[-1].session()._replace(record=pupil.record)


# Few devices hold an earlier format, so no start waits for their readers.


def _upgraded(version: int, sections: list[str]) -> Pupil:
    from game.storage.formats import v1, v1_upgrade, v2_upgrade

    return v1_upgrade.from_v1(v1.read(sections)) if version == 1 else v2_upgrade.from_v2(sections)


def _heading_2(section: str) -> object:
    from game.storage.formats import v2

    return v2.heading(section)
