"""Building the site: a page, a service worker, the licences and the assets."""

from pathlib import Path

from game.packaging.release import LICENCES, PAGE, Asset, pack
from gridfleet.cache import cached
from gridfleet.catalogues import LOCALES
from gridfleet.paths import STATIC
from gridfleet.site.bundles import bundles
from gridfleet.site.licences import licences
from gridfleet.site.page import render_page
from gridfleet.site.runtime import Runtime


def build_site(settings_query: str = "", locales: Path = LOCALES) -> dict[str, bytes]:
    """The site's files by path. Equal sources give equal files."""
    runtime = Runtime.fetch()
    files = {
        LICENCES: licences(runtime).encode(),
        "service-worker.js": (STATIC / "service-worker.js").read_bytes(),
    }
    assets = {}
    for name, content in (runtime.assets() | bundles(runtime, locales=locales)).items():
        packed = _packed(name, content)
        assets[name] = Asset.of(name, content, packed)
        files[assets[name].path] = packed
    return files | {PAGE: render_page(runtime, assets, settings_query).encode()}


def _packed(name: str, content: bytes) -> bytes:
    def fill(folder: Path) -> None:
        (folder / "asset.gz").write_bytes(pack(content))

    return (cached(f"packed-{name}", [content], fill) / "asset.gz").read_bytes()
