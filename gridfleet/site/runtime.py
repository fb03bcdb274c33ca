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
            "pyodide": self._pyodide_script(),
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

    def _pyodide_script(self) -> bytes:
        """Its loader tries `exports`, and an error there has the browser parse everything again."""
        runtime, loader = (_script(self.pyodide / f"pyodide{part}.js") for part in (".asm", ""))
        return b"%b\n((exports) => {\n%b\n})({});" % (runtime, loader)

    def _pyscript_chunk(self, name: str) -> Path:
        (chunk,) = self.pyscript.glob(f"dist/{name}-*.js")
        return chunk


def _script(file: Path) -> bytes:
    """Without its link to a source map that the site lacks."""
    return re.sub(rb"(?m)^//# sourceMappingURL=.*$", b"", file.read_bytes())
