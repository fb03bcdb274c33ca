"""What the class page's views need to know besides its state."""

from collections.abc import Callable
from typing import NamedTuple

from game.locales.language import Language, Languages
from game.view.markup import Node


class Outside(NamedTuple):
    site: str
    today: int
    languages: Languages
    language: Language
    qr_code: Callable[[str], Node | None] | None = None
