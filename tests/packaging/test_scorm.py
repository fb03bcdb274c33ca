import os
import re
from io import BytesIO
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
import xmlschema

from game.packaging.release import assets_of
from game.packaging.scorm import scorm_package

IMS = "{http://www.imsproject.org/xsd/imscp_rootv1p1p2}"
ADL = "{http://www.adlnet.org/xsd/adlcp_rootv1p2}"
ACCEPTED_BY_MOODLE_AND_ECLASS = {".gz", ".html", ".txt", ".xml"}
SETTINGS = 'mode=practice&seed=<&"Ω'
TITLE = "</title>&\0Ναυμαχία" * 20


@pytest.fixture(scope="module")
def content(site_files):
    return scorm_package(site_files, SETTINGS, TITLE)


@pytest.fixture
def archive(content):
    return ZipFile(BytesIO(content))


def test_it_is_small_enough_to_upload(content):
    assert len(content) <= 5.5e6


def test_it_holds_only_files_that_an_lms_accepts(archive):
    suffixes = {PurePosixPath(name).suffix for name in archive.namelist()}
    assert suffixes <= ACCEPTED_BY_MOODLE_AND_ECLASS


def test_it_holds_what_its_page_needs_and_no_teachers_page(archive):
    assets = assets_of(archive.read("index.html").decode())
    assert "teacher" not in assets
    others = {"imsmanifest.xml", "index.html", "licences.txt"}
    assert set(archive.namelist()) == {asset.path for asset in assets.values()} | others


def test_the_manifest_launches_one_activity_and_lists_every_file(archive):
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    (item,) = manifest.iter(f"{IMS}item")
    (resource,) = manifest.iter(f"{IMS}resource")
    assert manifest.findtext(f"{IMS}metadata/{IMS}schemaversion") == "1.2"
    assert item.get("identifierref") == resource.get("identifier")
    assert (resource.get("href"), resource.get(f"{ADL}scormtype")) == ("index.html", "sco")
    assert {file.get("href") for file in resource} == set(archive.namelist()) - {"imsmanifest.xml"}


def test_the_manifest_is_valid(archive):
    manifest = archive.read("imsmanifest.xml").decode()
    root = ElementTree.fromstring(manifest)
    assert outline(root) == {
        "metadata": {"schema": {}, "schemaversion": {}},
        "organizations": {"organization": {"title": {}, "item": {"title": {}}}},
        "resources": {"resource": {"file": {}}},
    }
    assert list(outline(root)) == ["metadata", "organizations", "resources"]
    identifiers = [each.get("identifier") for each in root.iterfind(".//*[@identifier]")]
    assert root.find(f"{IMS}organizations").get("default") in identifiers
    assert len(set(identifiers)) == len(identifiers)
    assert all(
        re.fullmatch(r"[a-z][\w-]*", name) for name in [root.get("identifier"), *identifiers]
    )
    assert {title.text for title in root.iter(f"{IMS}title")} == {TITLE.replace("\0", "")[:200]}

    # The schemas belong to ADL and IMS, and are not kept in this project.
    if folder := os.environ.get("SCORM_SCHEMAS"):
        names = ("imscp_rootv1p1p2.xsd", "adlcp_rootv1p2.xsd")
        files = [str(Path(folder, name).resolve()) for name in names]
        schema = xmlschema.XMLSchema(files, validation="lax", allow="local")
        schema.validate(manifest)
        assert not schema.is_valid(manifest.replace('"sco"', '"game"'))


def outline(element):
    return {child.tag.removeprefix(IMS): outline(child) for child in element}


def test_equal_settings_give_equal_packages_and_others_another_identifier(site_files, content):
    def identifier(package):
        manifest = ZipFile(BytesIO(package)).read("imsmanifest.xml")
        return ElementTree.fromstring(manifest).get("identifier")

    assert scorm_package(site_files, SETTINGS, TITLE) == content
    assert identifier(scorm_package(site_files, "")) != identifier(content)
