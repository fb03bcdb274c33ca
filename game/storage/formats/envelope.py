"""What every format shares: `gridfleet.<version>.<sections, split by dots>.<CRC-32>`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from zlib import crc32


class DamagedSaveError(ValueError):
    pass


class NewerSaveError(ValueError):
    pass


def sealed(version: int, sections: Iterable[str]) -> str:
    body = ".".join(["gridfleet", str(version), *sections])
    return f"{body}.{_checksum(body)}"


def opened(text: str, newest: int) -> tuple[int, list[str]]:
    """A save's version and sections. Of a newer one, nothing but the version is relied on."""
    found = re.match(r"gridfleet\.([1-9]\d{0,5})\.", text)
    if found and int(found[1]) > newest:
        raise NewerSaveError(found[1])
    body, _dot, checksum = text.rpartition(".")
    if not found or not text.isascii() or checksum != _checksum(body):
        raise DamagedSaveError("not a whole save")
    return int(found[1]), body[found.end() :].split(".")


@contextmanager
def reading() -> Iterator[None]:
    """Fields that make no sense are damage, however good their checksum."""
    try:
        yield
    except (LookupError, TypeError, ValueError) as error:
        raise DamagedSaveError(str(error)) from error


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
