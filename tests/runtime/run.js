/**
 * Answers a JSON list of requests from standard input, in one of Pyodide's forms:
 *   run.js shipped [api.py]   the built runtime, with the engine or a stand-in for its `api`
 *   run.js stock api.py       Pyodide as published, with a stand-in
 *   run.js stock engine.whl   Pyodide as published, with a wheel of the engine
 */
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { PythonError, wakeInterpreter } from "../../macros/rollbook/web/runtime/interpreter.js";
import { compileEngine } from "../../toolchain/runtime/compiler.js";

const [form, path] = process.argv.slice(2);

/** @param {string} name */
const asset = (name) => gunzipSync(readFileSync(`macros/rollbook/assets/pyodide/${name}`));

async function shipped() {
  const standIn = path && { "rollbook_dice/__init__.py": "", "rollbook_dice/api.py": readFileSync(path, "utf8") };
  const call = await wakeInterpreter(await WebAssembly.compile(asset("python.bin")));
  call("start", standIn ? (await compileEngine(standIn)).engine : asset("engine.bin"));
  return (/** @type {string} */ request) => {
    try {
      return Buffer.from(call("answer", Buffer.from(request))).toString();
    } catch (error) {
      if (error instanceof PythonError) return `raised ${error.message}`;
      throw error;
    }
  };
}

async function stock() {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  if (path.endsWith(".py")) return pyodide.runPython(`${readFileSync(path, "utf8")}\nanswer`);
  await pyodide.loadPackage(path, { messageCallback() {} });
  return pyodide.pyimport("rollbook_dice.api").answer;
}

const answer = await (form === "stock" ? stock() : shipped());
const requests = /** @type {string[]} */ (await json(process.stdin));
console.log(JSON.stringify(requests.map((request) => answer(request))));
