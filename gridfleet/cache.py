"""Folders that are slow to make, kept under the hash of what they were made from."""

import hashlib
import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gridfleet.paths import cache_folder

_VERSIONS_KEPT = 8
_LONGEST_WAIT_SECONDS = 3600


def cached(name: str, inputs: Iterable[bytes], fill: Callable[[Path], None]) -> Path:
    """The folder for these inputs. The first process to ask for it fills it; others wait."""
    key = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in inputs))
    versions = cache_folder() / name
    folder = versions / key.hexdigest()[:16]
    with exclusively(versions / "lock"):
        if not (folder / ".complete").exists():
            shutil.rmtree(folder, ignore_errors=True)  # what an interrupted run left
            folder.mkdir()
            fill(folder)
        (folder / ".complete").touch()
        _forget_least_used(versions)
    return folder


@contextmanager
def exclusively(lock_file: Path) -> Iterator[None]:
    """SQLite has the standard library's only portable lock that ends with its process."""
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    lock_file.touch()
    with closing(sqlite3.connect(lock_file, timeout=_LONGEST_WAIT_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _forget_least_used(versions: Path) -> None:
    markers = sorted(versions.glob("*/.complete"), key=lambda marker: marker.stat().st_mtime_ns)
    for marker in markers[:-_VERSIONS_KEPT]:
        marker.unlink()
        shutil.rmtree(marker.parent, ignore_errors=True)
