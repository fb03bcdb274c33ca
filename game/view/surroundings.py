"""What a page needs to know of where it runs."""

from typing import NamedTuple

from game.locales.language import Languages


class Surroundings(NamedTuple):
    languages: Languages
    is_touch: bool = False
    is_locked: bool = False  # only the language can be changed
    has_teachers_page: bool = True
    is_framed: bool = False
    can_fill_screen: bool = False
