"""Released names, now in `game.storage.bits`."""

from game.storage.bits import Reader, T, Writer

__all__ = ["Reader", "T", "Writer"]
