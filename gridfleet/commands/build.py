"""`gridfleet build`"""

from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from game.locales.language import FALLBACK
from game.packaging import package
from game.packaging.release import PAGE, assets_of
from game.settings import GRADES_ONE, Settings, read_settings
from game.view.titles import activity_title
from gridfleet.catalogues import languages
from gridfleet.errors import CommandError
from gridfleet.site import build_site


def run(arguments: Namespace) -> int:
    folder: Path = arguments.out
    query = checked_query(arguments.settings)
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"--out must name a folder, and {folder} is a file")
    if arguments.format == "scorm" and read_settings(query, [])[0].has_two_players:
        raise CommandError(languages()[FALLBACK].say(GRADES_ONE))
    if arguments.format == "site":
        name = PAGE
        write_site(build_site(query), folder)
    else:
        name, content = package(arguments.format, build_site(), query, _title(query))
        _write(folder / name, content)
    print(folder / name)
    return 0


def checked_query(text: str) -> str:
    """The settings in a query, or in a whole link. Unlike a link's, a typo here is an error."""
    is_link = text.startswith(("http://", "https://", "?"))
    query = (text.partition("?")[2] if is_link else text).replace("&amp;", "&")
    for pair in filter(None, query.split("&")):
        if (key := pair.partition("=")[0]) not in Settings._fields:
            known = ", ".join(Settings._fields)
            raise CommandError(f"--settings has no setting called {key!r}; there are {known}")
    offered = languages()
    if notices := read_settings(query, offered)[1]:
        refused = (dict(notice.values) for notice in notices)
        pairs = ", ".join(f"{values['key']}={values['value']}" for values in refused)
        raise CommandError(f"--settings cannot use {pairs}; docs/playing.md lists the values")
    return query


def _title(query: str) -> str:
    offered = languages()
    settings = read_settings(query, offered)[0]
    return offered[settings.lang or FALLBACK].say(activity_title(settings))


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """Replaces the release in a folder, leaving every other file alone."""
    earlier = _earlier_assets(folder)
    # The page goes last: a server that is running never names an asset that is not there yet.
    for path in sorted(files, key=lambda path: path == PAGE):
        _write(folder / path, files[path])
    for file in (folder / "assets").iterdir():
        if f"assets/{file.name}" in earlier - files.keys():
            file.unlink()


def _earlier_assets(folder: Path) -> set[str]:
    page = folder / PAGE
    if not page.exists():
        return set()
    try:
        return {asset.path for asset in assets_of(page.read_text("utf-8")).values()}
    except ValueError:
        raise CommandError(
            f"{page} is not a page that Gridfleet built; move it, or choose another --out"
        ) from None


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
