"""Reading the packed bits of formats 1 and 2. Frozen, as they are."""

from base64 import urlsafe_b64decode
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MARKS = 2**32


def _width(options: int) -> int:
    return max(1, (options - 1).bit_length())


class Reader:
    """Raises ValueError where the bits cannot be what is asked for."""

    def __init__(self, packed: str) -> None:
        content = urlsafe_b64decode(packed)
        self._bits = f"{int.from_bytes(content):0{8 * len(content)}b}" if content else ""
        self._position = 0

    def index(self, options: int) -> int:
        value = self._take(_width(options))
        if value >= options:
            raise ValueError(f"{value} is not one of {options} options")
        return value

    def choice(self, options: Sequence[T]) -> T:
        return options[self.index(len(options))]

    def flag(self) -> bool:
        return bool(self.index(2))

    def count(self) -> int:
        """An Elias gamma code."""
        zeros = self._bits.index("1", self._position) - self._position
        return self._take(2 * zeros + 1) - 1

    def number(self) -> int:
        half, is_negative = divmod(self.count(), 2)
        return -half - 1 if is_negative else half

    def mark(self) -> int:
        return self.index(_MARKS)

    def optional(self, read: Callable[[], T]) -> T | None:
        return read() if self.flag() else None

    def each(self, read: Callable[[], T]) -> tuple[T, ...]:
        return tuple(read() for _ in range(self.count()))

    def text(self) -> str:
        length = self.count()
        return self._take(8 * length).to_bytes(length).decode() if length else ""

    def _take(self, width: int) -> int:
        start, self._position = self._position, self._position + width
        if self._position > len(self._bits):
            raise ValueError("the data ends early")
        return int(self._bits[start : self._position], 2)
