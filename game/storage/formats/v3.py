"""Format 3: one pupil, as a heading, their record and a section for each game.

Each section is deflated JSON. A list of pupils reads headings alone, and a game stays packed until
it is opened.
"""

from typing import Any, NamedTuple

from game.storage.formats.envelope import DamagedSaveError
from game.storage.formats.fields import Document, Items, packed, plain, unpacked
from game.storage.formats.v3_record import COUNT, RECORD, TEXT
from game.storage.pupil import KeptGame, Pupil


class _Heading(NamedTuple):
    name: str = ""
    played: int = 0
    lang: str = ""
    lang_replaced: str = ""
    upgraded: tuple[int, ...] = ()
    launch: int = 0
    stamp: int = 0
    reported: int = 0
    links: tuple[tuple[int, ...], ...] = ()  # of each game
    voyage: int = 0
    unknown: str = ""


_HEADING = Document(
    _Heading,
    name=("name", TEXT),
    played=("played", COUNT),
    lang=("lang", TEXT),
    lang_replaced=("declined", TEXT),
    upgraded=("upgraded", Items(COUNT)),
    launch=("launch", COUNT),
    stamp=("stamp", COUNT),
    reported=("reported", COUNT),
    voyage=("voyage", COUNT),
    links=("links", plain(tuple[tuple[int, ...], ...])),
)
_ALIKE = [field for field in _Heading._fields if field in Pupil._fields]


def write(pupil: Pupil) -> list[str]:
    games = pupil.unreadable_games + pupil.games
    heading = _Heading(
        name=pupil.record.pupil,
        links=tuple(game.links for game in games),
        **{field: getattr(pupil, field) for field in _ALIKE},
    )
    documents = _HEADING.write(heading), RECORD.write(pupil.record._replace(pupil=""))
    return [*map(packed, documents), *(game.section for game in games)]


def read(sections: list[str]) -> Pupil:
    heading, record, *games = sections
    return pupil_from(unpacked(heading), unpacked(record), games)


def pupil_from(stored_heading: Any, stored_record: Any, sections: list[str]) -> Pupil:
    heading = _HEADING.read(stored_heading)
    games = [KeptGame(*game) for game in zip(heading.links, sections, strict=True)]
    return Pupil(
        RECORD.read(stored_record)._replace(pupil=heading.name),
        games=tuple(game for game in games if _is_readable(game)),
        unreadable_games=tuple(game for game in games if not _is_readable(game)),
        **{field: getattr(heading, field) for field in _ALIKE},
    )


def summary(stored_heading: Any) -> tuple[str, int, str]:
    heading = _HEADING.read(stored_heading)
    return heading.name, heading.played, heading.lang


def _is_readable(game: KeptGame) -> bool:
    try:
        return bool(game.links and game.settings)
    except DamagedSaveError:
        return False
