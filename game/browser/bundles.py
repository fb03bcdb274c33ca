"""What the build made, as the running game reaches it: catalogues, late code and packages."""

import asyncio
from collections.abc import Awaitable
from typing import Any

import sitecustomize  # static/startup/sitecustomize.py
from js import window
from pyodide.ffi import JsException

from game.locales.startup import TEXTS
from game.locales.text import Text

_loaded: set[str] = set()


class DownloadError(OSError):
    """With one of the loader's named causes: a key of `game.locales.startup.TEXTS`."""

    def __init__(self, cause: str, file: str) -> None:
        super().__init__(f"{file}: {cause}")
        self.cause, self.file = cause, file

    @property
    def text(self) -> Text:
        return TEXTS[self.cause]._replace(values=(("file", self.file),))


def catalogues() -> dict[str, bytes]:
    """Each language's compiled catalogue, by its code."""
    return {
        path.removeprefix("game/locales/").removesuffix(".mo"): content
        for path, content in sitecustomize.FILES.items()
        if path.endswith(".mo")
    }


def language_name(code: str) -> str:
    return sitecustomize.FILES[f"game/locales/{code}.name"].decode()


async def load(name: str) -> None:
    """Makes the code in one of the site's later bundles importable."""
    if name not in _loaded:
        sitecustomize.add_bundle(await _download(window.gridfleet.loadAsset(name)))
        _loaded.add(name)


async def load_teacher() -> None:
    """Makes `game.teacher`, `game.classroom`, `game.packaging` and their libraries importable."""
    await asyncio.gather(load("qr"), load("teacher"))


async def build_package(
    kind: str, settings_query: str, title: str = "Gridfleet"
) -> tuple[str, bytes]:
    """The file name and content of this site as a "single" file or a "scorm" package."""
    await load_teacher()
    from game.packaging import package
    from game.packaging.release import LICENCES, PAGE, game_assets_of

    site = {path: await _download(window.gridfleet.loadFile(path)) for path in (PAGE, LICENCES)}
    try:
        assets = game_assets_of(site[PAGE].decode())
    except ValueError as error:
        raise DownloadError("damaged", PAGE) from error
    for asset in assets.values():
        file = await _download(window.gridfleet.loadFile(asset.path))
        try:
            site[asset.path] = asset.checked(file)
        except OSError as error:
            raise DownloadError("damaged", asset.path) from error
    return package(kind, site, settings_query, title)


async def _download(request: Awaitable[Any]) -> bytes:
    try:
        return bytes((await request).to_bytes())
    except JsException as error:
        cause = getattr(error, "cause", None) or "unreachable"
        raise DownloadError(str(cause), str(getattr(error, "file", ""))) from error
