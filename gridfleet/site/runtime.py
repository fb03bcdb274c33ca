"""The parts of PyScript and Pyodide that the site uses."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from gridfleet.npm import node_modules


@dataclass(frozen=True)
class Runtime:
    packages: Path

    @classmethod
    def fetch(cls) -> "Runtime":
        return cls(node_modules())

    @property
    def pyodide(self) -> Path:
        return self.packages / "pyodide"

    @property
    def pyscript(self) -> Path:
        return self.packages / "@pyscript/core"

    def assets(self) -> dict[str, bytes]:
        return {
            "python": (self.pyodide / "pyodide.asm.wasm").read_bytes(),
            "pyodide": _script(self.pyodide / "pyodide.asm.js", self.pyodide / "pyodide.js"),
            "pyscript": _script(self._pyscript_chunk("core")),
        }

    def xz_decoder(self) -> str:
        return _script(self.packages / "xz-decompress/dist/package/xz-decompress.min.js").decode()

    def description(self) -> dict[str, object]:
        """What static/startup/python.js has to know about these versions."""
        lock = json.loads((self.pyodide / "pyodide-lock.json").read_bytes())
        return {
            "pyodide": json.loads((self.pyodide / "package.json").read_bytes())["version"],
            "pyodide_lock": lock | {"packages": {}},
            "pyscript_error_plugin": self._pyscript_chunk("error").name,
        }

    def _pyscript_chunk(self, name: str) -> Path:
        (chunk,) = self.pyscript.glob(f"dist/{name}-*.js")
        return chunk


def _script(*files: Path) -> bytes:
    """Scripts joined into one, without their links to source maps that the site lacks."""
    joined = b"\n".join(file.read_bytes() for file in files)
    return re.sub(rb"(?m)^//# sourceMappingURL=.*$", b"", joined)
