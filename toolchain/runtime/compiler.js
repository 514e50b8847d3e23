/** Runs compiler.py inside Pyodide, whose own Python must make the bytecode that it will run. */
import { readFileSync } from "node:fs";
import { startCPython } from "./cpython.js";

const COMPILER = { "compiler.py": readFileSync("toolchain/runtime/compiler.py") };

/**
 * @param {Record<string, string>} sources The engine's source, by path.
 * @returns The engine's bytecode, and the names of the standard modules that it imports, a line each.
 */
export async function compileEngine(sources) {
  const python = await startCPython({ ...COMPILER, "sources.json": JSON.stringify(sources) }, { stockLibrary: true });
  python.run("import compiler; compiler.compile_engine()");
  return { engine: python.read("engine"), imports: new TextDecoder().decode(python.read("imports")) };
}

/**
 * @param {string} imports
 * @returns The files that a snapshot starts from: the bytecode of those standard modules, and of all that they need.
 */
export async function compileLibrary(imports) {
  const files = { ...COMPILER, "bridge.py": readFileSync("toolchain/runtime/bridge.py"), imports };
  const python = await startCPython(files, { stockLibrary: true });
  python.run("import compiler; compiler.compile_library()");
  const names = new TextDecoder().decode(python.read("outputs")).split("\n");
  return Object.fromEntries(names.map((name) => [name, python.read(name)]));
}
