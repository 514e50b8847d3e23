/** Makes a WebAssembly binary that wakes as a running Python, with the engine's imports already done. */
import { startCPython, STOCK_WASM } from "./cpython.js";
import { prune } from "./pruner.js";
import { block, END, I32_CONST, number, rewrite, SECTION, vector } from "./wasm.js";

/** A run of zeros shorter than this compresses to less than a new data segment's header. */
const SHORTEST_GAP = 1024;

/**
 * Zeroes what `free` has left behind, which would only add to the download.
 * The allocator is dlmalloc: the second word of each chunk holds its size and flags, and a free one begins with links.
 * @param {Uint32Array} words
 * @param {number} start
 * @param {number} end
 */
function clearFreeChunks(words, start, end) {
  const [FLAGS, IN_USE, LINK_WORDS, FOOTER_BYTES] = [7, 2, 8, 64];
  let chunk = start / 4;
  while (chunk * 4 < end - FOOTER_BYTES) {
    const next = chunk + (words[chunk + 1] & ~FLAGS) / 4;
    if (next <= chunk || next * 4 > end) throw new Error("the heap is not laid out as dlmalloc's is");
    if (!(words[chunk + 1] & IN_USE)) words.fill(0, chunk + LINK_WORDS, next);
    chunk = next;
  }
}

/** @param {Record<string, Uint8Array>} library */
async function capture(library) {
  const python = await startCPython(library, { stockLibrary: false });
  python.run("import bridge; bridge.prepare()");
  const { emscripten } = python;
  const { HEAPU8: memory, HEAPU32: words } = emscripten;
  // Where Node allows, Pyodide calls C functions through a helper that it adds to the table. A snapshot has no helper.
  words[(emscripten.__PyRuntime + words[emscripten.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4] = 0;
  clearFreeChunks(words, emscripten.___heap_base, emscripten._sbrk(0));
  memory.fill(0, emscripten.___stack_low, emscripten.___stack_high);
  return { memory, modules: new TextDecoder().decode(python.read("imported")).split("\n") };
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

/** @param {Record<string, Uint8Array>} library What `compileLibrary` gives. */
export async function takeSnapshot(library) {
  const { memory, modules } = await capture(library);
  return rewrite(prune(STOCK_WASM, memory, modules), {
    [SECTION.dataCount]: () => undefined,
    [SECTION.data]: () => dataSegments(memory),
  });
}
