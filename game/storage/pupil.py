"""A pupil: one learning record, a language, and the games that they have played."""

from functools import lru_cache
from typing import NamedTuple

from game.learning import merging
from game.learning.record import Record, fingerprint
from game.pupils.store import link_key
from game.settings import VOYAGE, Settings
from game.state.pupil_list import GAMES_KEPT, PupilSummary
from game.state.session import BATTLE, Session
from game.storage.formats import v3_game
from game.storage.formats.envelope import DamagedSaveError


class KeptGame(NamedTuple):
    """A game stays packed until it is opened, as replaying a dozen would slow every start."""

    links: tuple[int, ...]  # fingerprints of those that it was played from
    section: str

    @property
    def settings(self) -> Settings:
        return _settings_in(self.section)

    def session(self) -> Session:
        return v3_game.read(self.section)

    def is_at(self, link: int, settings: Settings) -> bool:
        """A link keeps one game of each kind, so that trying another loses nothing."""
        return link in self.links and _kind(self.settings) == _kind(settings)


class Pupil(NamedTuple):
    record: Record = Record()
    games: tuple[KeptGame, ...] = ()  # the latest played is last
    played: int = 0  # minutes since 1970; 0 if that is not known
    lang: str = ""  # as chosen in the menu
    lang_replaced: str = ""  # what the link had asked for at the time
    upgraded: tuple[int, ...] = ()  # fingerprints of the earlier formats' saves that it holds
    launch: int = 0  # in an LMS: a number drawn by the launch that wrote this,
    stamp: int = 0  # one that grows with every writing,
    reported: int = 0  # and how many answers have been reported as interactions
    unreadable_games: tuple[KeptGame, ...] = ()  # such as a later release's, to be written back
    unknown: str = ""  # and the same of the heading
    voyage: int = 0  # if their latest play at the plain link was on one

    @classmethod
    def of(cls, session: Session) -> "Pupil":
        game = KeptGame((link_mark(session.settings),), v3_game.write(session))
        return cls(session.record, (game,), lang=session.settings.lang)

    def summary(self, pupil_id: str) -> PupilSummary:
        return PupilSummary(pupil_id, self.record.pupil, self.played, self.lang)

    def language_at(self, link: Settings) -> str:
        """Their own choice, unless the link asks for a language that they have not turned down."""
        return (link.lang in ("", self.lang_replaced) and self.lang) or link.lang

    def last_played(self, link: Settings) -> Settings | None:
        mark = link_mark(link)
        return next((game.settings for game in self.games[::-1] if mark in game.links), None)

    def place_to_resume(self, link: Settings) -> Settings | None:
        """A link that sets a game opens that. The plain link opens whatever they last did."""
        if self.voyage and not link_key(link):
            return link.changed(mode=VOYAGE, voyage=str(self.voyage))
        return self.last_played(link)

    def game_at(self, link: Settings, settings: Settings) -> KeptGame | None:
        mark = link_mark(link)
        return next((game for game in self.games[::-1] if game.is_at(mark, settings)), None)

    def has_only_an_unreadable_game_at(self, link: Settings) -> bool:
        is_there = any(link_mark(link) in game.links for game in self.unreadable_games)
        return is_there and self.last_played(link) is None

    def recognising(self, link: Settings, settings: Settings) -> "Pupil":
        """The address shows a game's present settings, so a copy of it leads to that game too."""
        if self.game_at(link, settings):
            return self
        for game in self.games[::-1]:
            if link_key(game.settings) == link_key(settings):
                linked = game._replace(links=(*game.links, link_mark(link)))
                return self._replace(games=tuple(linked if g is game else g for g in self.games))
        return self

    def session(self, link: Settings, settings: Settings) -> Session:
        """The link's game of this kind, or else a new one. Raises DamagedSaveError."""
        game = self.game_at(link, settings)
        session = game.session() if game else Session.new(settings, self.record)
        worded = session.settings._replace(lang=self.language_at(link), notation=link.notation)
        return session._replace(settings=worded).with_record(self.record)

    def keeping(self, link: Settings, session: Session) -> "Pupil":
        pupil = self._replace(record=session.record)
        if not session.settings.is_voyage:  # which is all in the record, whatever the link
            earlier = self.game_at(link, session.settings)
            game = KeptGame(
                earlier.links if earlier else (link_mark(link),), v3_game.write(session)
            )
            pupil = pupil._replace(games=(*self.without(earlier).games, game))
        if not link_key(link):
            settings = session.settings
            pupil = pupil._replace(voyage=settings.voyage if settings.is_voyage else 0)
        if session.settings.lang == self.language_at(link):
            return pupil
        return pupil._replace(lang=session.settings.lang, lang_replaced=link.lang)

    def without(self, game: KeptGame | None) -> "Pupil":
        return self._replace(games=tuple(kept for kept in self.games if kept is not game))

    def least_missed_game(self) -> KeptGame:
        """The oldest that is not under way or, if all are, the oldest."""
        return next((game for game in self.games[:-1] if not _is_under_way(game)), self.games[0])

    def joined_with(self, other: "Pupil") -> "Pupil":
        """Every answer of both. Where each has a game or a run, the later to have played wins."""
        earlier, later = sorted((self, other), key=lambda pupil: pupil.played)
        pupil = earlier.since(Pupil(), later)
        record = merging.joined(earlier.record, later.record)
        return pupil._replace(
            record=record._replace(pupil=self.record.pupil or other.record.pupil),
            unreadable_games=self.unreadable_games + other.unreadable_games,
        )

    def since(self, base: "Pupil", theirs: "Pupil") -> "Pupil":
        """Theirs, with what we have done since `base`. Of a game that both played, theirs wins."""
        was, others = _by_place(base), _by_place(theirs)
        games = dict(others)
        for place, game in _by_place(self).items():
            before, other = was.get(place), others.get(place)
            if game == before:
                continue
            if other is None or (before and other.section == before.section):
                games.pop(place, None)
                games[place] = game
            else:
                games[place] = other._replace(links=tuple(dict.fromkeys(other.links + game.links)))
        speaker = theirs if self.lang == base.lang else self
        return theirs._replace(
            record=merging.merged(base.record, self.record, theirs.record),
            games=tuple(games.values()),
            played=max(self.played, theirs.played),
            voyage=theirs.voyage if self.voyage == base.voyage else self.voyage,
            lang=speaker.lang,
            lang_replaced=speaker.lang_replaced,
            upgraded=tuple(dict.fromkeys(theirs.upgraded + self.upgraded)),
        )


def link_mark(link: Settings) -> int:
    return fingerprint(link_key(link))


def _kind(settings: Settings) -> tuple[str, str]:
    return settings.game.name, settings.mode


def _by_place(pupil: Pupil) -> dict[object, KeptGame]:
    return {(game.links[0], _kind(game.settings)): game for game in pupil.games}


def _is_under_way(game: KeptGame) -> bool:
    try:
        return game.session().phase == BATTLE
    except DamagedSaveError:
        return False


_settings_in = lru_cache(maxsize=4 * GAMES_KEPT)(v3_game.settings_in)
