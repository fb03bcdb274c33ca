"""Released names, now in `game.storage`."""

from game.storage.formats.envelope import DamagedSaveError, NewerSaveError
from game.storage.saves import VERSION, pack, unpack

__all__ = ["VERSION", "DamagedSaveError", "NewerSaveError", "pack", "unpack"]
