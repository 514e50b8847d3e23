/** Makes a WebAssembly binary that wakes as a running Python, with the engine's imports already done. */
import { readFileSync } from "node:fs";
import { EXPORTS } from "../../macros/rollbook/web/runtime/interpreter.js";
import { startCPython, STOCK_WASM } from "./cpython.js";
import { block, number, rewrite, SECTION, vector } from "./wasm.js";

/** A run of zeros shorter than this compresses to less than a new data segment's header. */
const SHORTEST_GAP = 1024;
const [I32_CONST, END] = [0x41, 0x0b];

/**
 * @param {Uint8Array} library
 * @param {string} imports
 */
async function captureMemory(library, imports) {
  const python = await startCPython({ "bridge.py": readFileSync("toolchain/runtime/bridge.py"), library, imports });
  python.run(`
import bridge, gc
with open("library", "rb") as library, open("imports") as imports:
    bridge.prepare(library.read(), imports.read().split())
gc.collect()
gc.freeze()`);
  const { emscripten } = python;
  // Where Node can, Pyodide calls C functions through a helper that it adds to the table. The snapshot has no helper.
  const trampoline = emscripten.__PyRuntime + emscripten.HEAP32[emscripten.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  emscripten.HEAP32[trampoline / 4] = 0;
  return emscripten.HEAPU8.fill(0, emscripten.___stack_low, emscripten.___stack_high);
}

/** @param {Uint8Array} memory */
function dataSegments(memory) {
  const segments = [];
  for (let start = 0; start < memory.length; start++) {
    if (memory[start] === 0) continue;
    let end = start;
    for (let at = start; at < memory.length && at - end < SHORTEST_GAP; at++) if (memory[at]) end = at + 1;
    const offset = Buffer.of(I32_CONST, ...number(start), END);
    segments.push(Buffer.concat([number(0), offset, block(memory.subarray(start, end))]));
    start = end;
  }
  return vector(segments);
}

/** @param {import("./wasm.js").Reader} section */
function usedExports(section) {
  const exports = Array.from({ length: section.number() }, () => {
    const name = section.block();
    const entry = Buffer.concat([block(name), Buffer.of(section.number()), number(section.number())]);
    return EXPORTS.includes(Buffer.from(name).toString()) ? [entry] : [];
  });
  return vector(exports.flat());
}

/**
 * @param {Uint8Array} library The bytecode of the standard modules to keep.
 * @param {string} imports The ones to import now.
 */
export async function takeSnapshot(library, imports) {
  const memory = await captureMemory(library, imports);
  return rewrite(STOCK_WASM, {
    [SECTION.custom]: () => undefined,
    [SECTION.export]: usedExports,
    [SECTION.dataCount]: () => undefined,
    [SECTION.data]: () => dataSegments(memory),
  });
}
