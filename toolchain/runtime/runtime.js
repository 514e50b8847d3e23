/** Builds the files that run the dice engine in a browser. docs/runtime.md explains the design. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { cached } from "../cache.js";
import { listFiles } from "../files.js";

const ENGINE = "pyscript/rollbook_dice";
const HERE = "toolchain/runtime";

/** @param {Uint8Array} bytes */
const compress = (bytes) => gzipSync(bytes, { level: 9, memLevel: 9 });

/**
 * A file:// page can load nothing but classic scripts, so each file has a twin that holds it as a data URL.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function carrier(name, content) {
  const url = `data:text/javascript;base64,${Buffer.from(content).toString("base64")}`;
  return [`pyodide/local/${name}.js`, `document.currentScript.carried="${url}";\n`];
}

/**
 * @param {string} worker The worker's bundled script.
 * @returns {Promise<Record<string, string | Uint8Array>>}
 */
export async function buildRuntime(worker) {
  const tools = [
    "node_modules/pyodide/package.json",
    "macros/rollbook/web/runtime/interpreter.js",
    ...listFiles(HERE, /\.(js|py)$/).map((name) => `${HERE}/${name}`),
  ].map((path) => readFileSync(path));
  const sources = Object.fromEntries(
    listFiles(ENGINE, /\.py$/).map((name) => [`rollbook_dice/${name}`, readFileSync(`${ENGINE}/${name}`, "utf8")]),
  );

  // The steps are imported on a miss only, which keeps a build with nothing to do instant.
  const { engine, imports } = await cached("engine", [...tools, JSON.stringify(sources)], async () => {
    const { compileEngine } = await import("./compiler.js");
    return compileEngine(sources);
  });
  const python = await cached("python", [...tools, imports], async () => {
    const { compileLibrary } = await import("./compiler.js");
    const { takeSnapshot } = await import("./snapshot.js");
    return compress(await takeSnapshot(await compileLibrary(imports)));
  });

  const binaries = { "python.bin": python, "engine.bin": compress(engine) };
  return Object.fromEntries([
    ...Object.entries(binaries).map(([name, content]) => [`pyodide/${name}`, content]),
    ...Object.entries({ ...binaries, "worker.js": worker }).map(([name, content]) => carrier(name, content)),
  ]);
}
