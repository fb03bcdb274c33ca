"""Released names, now in `game.storage`."""

from game.app.keeper import Storage
from game.app.notices import CANNOT_SAVE, DAMAGED, NEWER
from game.storage.shelf import Shelf

__all__ = ["CANNOT_SAVE", "DAMAGED", "NEWER", "Shelf", "Storage"]
