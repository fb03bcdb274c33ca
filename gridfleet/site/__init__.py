"""Building the site: a page, a service worker, the licences and the assets."""

import lzma
from pathlib import Path

from game.packaging.release import LICENCES, PAGE, Asset, pack
from gridfleet.cache import cached
from gridfleet.catalogues import LOCALES
from gridfleet.paths import STATIC
from gridfleet.site.bundles import bundles
from gridfleet.site.licences import licences
from gridfleet.site.page import render_page
from gridfleet.site.runtime import Runtime

_SMALLEST_DICTIONARY = 4096


def build_site(settings_query: str = "", locales: Path = LOCALES) -> dict[str, bytes]:
    """The site's files by path. Equal sources give equal files."""
    runtime = Runtime.fetch()
    files = {
        LICENCES: licences(runtime).encode(),
        "service-worker.js": (STATIC / "service-worker.js").read_bytes(),
    }
    assets = {}
    for name, content in (runtime.assets() | bundles(runtime, locales=locales)).items():
        assets[name], file = asset_of(name, content)
        files[assets[name].path] = file
    return files | {PAGE: render_page(runtime, assets, settings_query).encode()}


def asset_of(name: str, content: bytes) -> tuple[Asset, bytes]:
    """An asset is xz, which is a quarter smaller, inside gzip, which every host will serve."""

    def fill(folder: Path) -> None:
        # The decoder allocates the whole dictionary, and gzip's checksum is quicker than its own.
        method = {"id": lzma.FILTER_LZMA2, "dict_size": max(len(content), _SMALLEST_DICTIONARY)}
        xz = lzma.compress(content, check=lzma.CHECK_NONE, filters=[method])
        (folder / "asset.xz").write_bytes(xz)

    xz = (
        cached(f"xz-{name}", [content, Path(__file__).read_bytes()], fill) / "asset.xz"
    ).read_bytes()
    file = pack(xz)
    return Asset.of(name, xz, file)._replace(size=len(content)), file
