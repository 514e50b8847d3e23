/** Starts Pyodide's CPython under Node, without its JavaScript bridge, and the same way every time. */
import { readFileSync } from "node:fs";
// @ts-expect-error Pyodide declares no types for its Emscripten module.
import createModule from "pyodide/pyodide.asm.mjs";

const PYODIDE = "node_modules/pyodide";
export const STOCK_WASM = readFileSync(`${PYODIDE}/pyodide.asm.wasm`);
const [MAJOR, MINOR] = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8")).info.python.split(".");

/**
 * @param {Record<string, string | Uint8Array>} files Put in /work, which is the current folder and importable.
 */
export async function startCPython(files) {
  const module = await WebAssembly.compile(STOCK_WASM);
  /** @type {any} Emscripten fills this object in. */
  const emscripten = {
    API: { config: {}, runtimeEnv: { IN_NODE: true }, lockFilePromise: new Promise(() => {}) },
    thisProgram: "python",
    arguments: [],
    preRun: [
      () => {
        const { FS, ENV } = emscripten;
        Object.assign(ENV, { LANG: "C.UTF-8", PYTHONHASHSEED: "0", PYTHONPATH: "/work", PYTHONDONTWRITEBYTECODE: "1" });
        FS.mkdirTree(`/lib/python${MAJOR}.${MINOR}/lib-dynload`);
        FS.writeFile(`/lib/python${MAJOR}${MINOR}.zip`, readFileSync(`${PYODIDE}/python_stdlib.zip`));
        FS.mkdirTree("/work");
        FS.chdir("/work");
        for (const [name, content] of Object.entries(files)) FS.writeFile(name, content);
      },
    ],
    /**
     * @param {WebAssembly.Imports} imports
     * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} receive
     */
    instantiateWasm(imports, receive) {
      Object.assign(imports.env, { Jsv_GetError_import: () => null, JsvError_Check: () => 0 });
      WebAssembly.instantiate(module, imports).then((instance) => receive(instance, module));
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
