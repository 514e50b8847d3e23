/** Starts Pyodide's CPython under Node, without its JavaScript bridge, and the same way on every machine. */
import { readFileSync } from "node:fs";
import { posix } from "node:path";
// @ts-expect-error Pyodide declares no types for its Emscripten module.
import createModule from "pyodide/pyodide.asm.mjs";

const PYODIDE = "node_modules/pyodide";
export const STOCK_WASM = readFileSync(`${PYODIDE}/pyodide.asm.wasm`);
const [MAJOR, MINOR] = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8")).info.python.split(".");

/** Answers that would otherwise carry the build's time or place into a snapshot. */
const CONSTANT_CALLS = ["clock_time_get", "_tzset_js", "_localtime_js", "_Py_emscripten_runtime"];
// Emscripten's file system stamps its files with this.
Date.now = () => 0;

/**
 * @param {Record<string, string | Uint8Array>} files Put in the current folder, which is importable.
 * @param {{stockLibrary: boolean}} options Whether Pyodide's standard library is there too.
 */
export async function startCPython(files, { stockLibrary }) {
  const module = await WebAssembly.compile(STOCK_WASM);
  /** @type {any} Emscripten fills this object in. */
  const emscripten = {
    API: { config: {}, runtimeEnv: { IN_NODE: true }, lockFilePromise: new Promise(() => {}) },
    thisProgram: "python",
    arguments: ["-S", "-B", "-X", "no_debug_ranges"],
    preRun: [
      () => {
        const { FS, ENV } = emscripten;
        Object.assign(ENV, { LANG: "C.UTF-8", PYTHONHASHSEED: "0", PYTHONHOME: "/", PYTHONPATH: "/work" });
        for (const folder of ["/lib", "/work"]) FS.mkdirTree(folder);
        if (stockLibrary) FS.writeFile(`/lib/python${MAJOR}${MINOR}.zip`, readFileSync(`${PYODIDE}/python_stdlib.zip`));
        for (const [name, content] of Object.entries(files)) {
          FS.mkdirTree(posix.dirname(`/work/${name}`));
          FS.writeFile(`/work/${name}`, content);
        }
        FS.chdir("/work");
      },
    ],
    /**
     * @param {WebAssembly.Imports} imports
     * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} receive
     */
    instantiateWasm(imports, receive) {
      // Only the JavaScript bridge calls the last two, which Pyodide's own loader would supply.
      for (const name of [...CONSTANT_CALLS, "Jsv_GetError_import", "JsvError_Check"]) imports.env[name] = () => 0;
      imports.env.random_get = (/** @type {number} */ address, /** @type {number} */ length) => {
        emscripten.HEAPU8.fill(0, address, address + length);
        return 0;
      };
      receive(new WebAssembly.Instance(module, imports), module);
    },
  };
  await createModule(emscripten);

  return {
    /** @param {string} code */
    run(code) {
      const [status, errors] = emscripten.API.rawRun(code);
      if (status) throw new Error(errors);
    },
    /** @type {(name: string) => Uint8Array} */
    read: (name) => emscripten.FS.readFile(name),
    emscripten,
  };
}
