"""Numbers and text packed into as few characters as an LMS is willing to keep."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

T = TypeVar("T")

_MARKS = 2**32


def _width(options: int) -> int:
    return max(1, (options - 1).bit_length())


class Writer:
    def __init__(self) -> None:
        self._bits: list[str] = []

    def index(self, value: int, options: int) -> None:
        """A number from 0 up to, but not including, `options`."""
        if not 0 <= value < options:
            raise ValueError(f"{value} is not one of {options} options")
        self._bits.append(f"{value:0{_width(options)}b}")

    def indices(self, values: Collection[int], options: int) -> None:
        """The same bits as `each` with `index`, fast enough for hundreds after every move."""
        self.count(len(values))
        self._bits += map(f"{{:0{_width(options)}b}}".format, values)

    def choice(self, value: T, options: Sequence[T]) -> None:
        self.index(options.index(value), len(options))

    def flag(self, value: bool) -> None:
        self.index(value, 2)

    def count(self, value: int) -> None:
        """Any natural number, as an Elias gamma code: small ones take few bits."""
        digits = f"{value + 1:b}"
        self._bits.append("0" * (len(digits) - 1) + digits)

    def number(self, value: int) -> None:
        """Any whole number: 0, -1, 1, -2 and so on take the codes of 0, 1, 2, 3."""
        self.count(2 * value if value >= 0 else -2 * value - 1)

    def member(self, value: T, members: Sequence[T]) -> None:
        """One of a list that later releases may add to: its length does not change the code."""
        self.count(members.index(value))

    def mark(self, value: int) -> None:
        self.index(value, _MARKS)

    def optional(self, value: T | None, write: Callable[[T], None]) -> None:
        self.flag(value is not None)
        if value is not None:
            write(value)

    def each(self, items: Collection[T], write: Callable[[T], None]) -> None:
        self.count(len(items))
        for item in items:
            write(item)

    def text(self, value: str) -> None:
        self.indices(value.encode(errors="replace"), 256)

    def packed(self) -> str:
        bits = "".join(self._bits)
        bits += "0" * (-len(bits) % 24)  # whole base64 groups need no padding sign
        return urlsafe_b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode()


class Reader:
    """Reads what a Writer wrote, call for call. Anything else raises ValueError."""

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
        zeros = self._bits.index("1", self._position) - self._position
        return self._take(2 * zeros + 1) - 1

    def number(self) -> int:
        half, is_negative = divmod(self.count(), 2)
        return -half - 1 if is_negative else half

    def member(self, members: Sequence[T]) -> T:
        index = self.count()
        if index >= len(members):
            raise ValueError(f"{index} is not one of {len(members)} members")
        return members[index]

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
