"""A build of an earlier commit, to measure against."""

import sys
from pathlib import Path
from zipfile import ZipFile

from gridfleet.cache import cached
from gridfleet.paths import ROOT
from gridfleet.tools import announce, run_tool


def earlier_site(revision: str) -> dict[str, bytes]:
    commit = run_tool("git", "rev-parse", "--verify", f"{revision}^{{commit}}", cwd=ROOT).strip()

    def fill(folder: Path) -> None:
        announce(f"Building {revision}")
        run_tool("git", "archive", "--output", folder / "source.zip", commit, cwd=ROOT)
        ZipFile(folder / "source.zip").extractall(folder / "source")
        run_tool(
            sys.executable, "-m", "gridfleet", "build", "--out", "../site", cwd=folder / "source"
        )

    site = cached("earlier", [commit.encode()], fill) / "site"
    files = (path for path in site.rglob("*") if path.is_file())
    return {file.relative_to(site).as_posix(): file.read_bytes() for file in files}
