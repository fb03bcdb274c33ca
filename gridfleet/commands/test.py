"""`gridfleet test`"""

import subprocess
import sys
from argparse import Namespace

from gridfleet.chromium import ensure_chromium
from gridfleet.paths import ROOT
from gridfleet.tools import announce

_LINT_IMPORTS = "from importlinter.cli import lint_imports_command as main; main()"
_CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "lint-imports": ["-c", _LINT_IMPORTS, "--no-logo"],
}


def run(arguments: Namespace) -> int:
    """Every step runs even after one has failed, so that one run shows all that is wrong."""
    others = arguments.pytest_arguments
    is_fast = "--fast" in others
    is_a_part = any((ROOT / other.partition("::")[0]).exists() for other in others if other)
    if not is_fast:
        ensure_chromium()
    pytest = [
        "-m",
        "pytest",
        "--numprocesses=logical",
        "--dist=worksteal",
        *others,
    ]
    steps = ({} if is_fast or is_a_part else _CHECKS) | {"pytest": pytest}
    failed = [name for name, command in steps.items() if not _passes(name, command)]
    if failed:
        print(f"gridfleet: failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


def _passes(name: str, python_arguments: list[str]) -> bool:
    announce(f"Running {name}")
    return subprocess.call([sys.executable, *python_arguments], cwd=ROOT) == 0
