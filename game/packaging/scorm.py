"""The game as a SCORM 1.2 package with one activity."""

from collections.abc import Iterable, Mapping
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from game.packaging.release import LICENCES, PAGE, assets_of, fingerprint, repackaged

_LONGEST_TITLE = 200  # that the schema allows
_MANIFEST = """\
<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="gridfleet-{identifier}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="activity" identifierref="game">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="{page}">
{files}
    </resource>
  </resources>
</manifest>
"""


def scorm_package(
    site: Mapping[str, bytes], settings_query: str, title: str = "Gridfleet"
) -> bytes:
    page = repackaged(site[PAGE].decode(), "scorm", settings_query)
    files = {PAGE: page.encode(), LICENCES: site[LICENCES]}
    files |= {asset.path: site[asset.path] for asset in assets_of(page).values()}
    return _zipped({"imsmanifest.xml": _manifest(files, settings_query, title).encode(), **files})


def _manifest(paths: Iterable[str], settings_query: str, title: str) -> str:
    return _MANIFEST.format(
        # An LMS may take packages with one identifier for versions of one activity.
        identifier=fingerprint(settings_query.encode()),
        title=escape("".join(filter(str.isprintable, title))[:_LONGEST_TITLE]),
        page=PAGE,
        files="\n".join(f'      <file href="{escape(path)}"/>' for path in paths),
    )


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            entry = ZipInfo(path)  # undated, so that equal packages are equal files
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, ZIP_STORED if path.endswith(".gz") else ZIP_DEFLATED)
    return buffer.getvalue()
