"""A built site as one file or as a SCORM package, for the command line and the teacher's page."""

from collections.abc import Mapping

from game.packaging.scorm import scorm_package
from game.packaging.single import single_file

FORMATS = {
    "single": ("gridfleet.html", single_file),
    "scorm": ("gridfleet-scorm.zip", scorm_package),
}


def package(
    kind: str, site: Mapping[str, bytes], settings_query: str, title: str = "Gridfleet"
) -> tuple[str, bytes]:
    """A package's file name and content. `site` holds a site's files by path."""
    name, make = FORMATS[kind]
    return name, make(site, settings_query, title)
