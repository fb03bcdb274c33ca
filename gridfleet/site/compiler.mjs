// Calls one function of compiler.py inside Pyodide, with a folder mounted at /job.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, folder, functionName] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));

// A fixed hash seed keeps the order of sets, and so the bytecode, the same in every build.
// Without the column of each instruction it is smaller, and tracebacks still have lines.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
pyodide.mountNodeFS("/job", folder);
pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));

const problem = pyodide.globals.get("attempt")(functionName);
if (problem) {
  console.error(problem);
  process.exitCode = 1;
}
