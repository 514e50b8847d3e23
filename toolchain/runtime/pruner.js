/** Removes from Pyodide's binary the code and data that a snapshot can no longer reach. */
import { createHash } from "node:crypto";
import { EXPORTS } from "../../macros/rollbook/web/runtime/interpreter.js";
import { callees } from "./instructions.js";
import { OPTIONAL_PARTS, SHA256, SHARED_FUNCTIONS } from "./layout.js";
import { block, END, I32_CONST, number, rewrite, SECTION, vector } from "./wasm.js";

const FUNCTION_KIND = 0;
/** A function with no locals, which stops with an error. Emptying a function keeps every other's number. */
const TRAP = Uint8Array.of(0, 0, END);

/** @type {(ranges: import("./layout.js").Ranges, value: number) => boolean} */
const within = (ranges, value) => ranges.some(([start, end]) => start <= value && value < end);

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {Uint8Array} memory The snapshot's memory, which is changed in place.
 * @param {string[]} modules The modules that the snapshot has imported.
 */
export function prune(wasm, memory, modules) {
  const isMeasured = createHash("sha256").update(wasm).digest("hex") === SHA256;
  if (!isMeasured) console.warn("toolchain/runtime/layout.js describes another Pyodide: the runtime will be larger");
  const parts = OPTIONAL_PARTS.filter((part) => isMeasured && !part.modules.some((name) => modules.includes(name)));
  for (const [start, end] of parts.flatMap((part) => part.memory ?? [])) memory.fill(0, start, end);

  const cutSlots = parts.flatMap((part) => part.slots ?? []);
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function");
  /** @type {Set<number>} */
  const reached = new Set();

  // The sections come in this order, so the roots are all known by the time of the code.
  return rewrite(wasm, {
    [SECTION.custom]: () => undefined,
    [SECTION.export](section) {
      const exports = section
        .vector(() => ({ name: section.block(), kind: section.byte(), index: section.number() }))
        .filter(({ name }) => EXPORTS.includes(Buffer.from(name).toString()));
      for (const { kind, index } of exports) if (kind === FUNCTION_KIND) reached.add(index);
      return vector(exports.map(({ name, kind, index }) => Buffer.of(...block(name), kind, ...number(index))));
    },
    [SECTION.element](section) {
      const [segments, flags, opcode, firstSlot] = [1, 2, 3, 4, 5].map(() => section.number());
      if (segments !== 1 || flags !== 0 || opcode !== I32_CONST) throw new Error("the function table has a new form");
      for (const [offset, index] of section.vector(() => section.number()).entries()) {
        if (!within(cutSlots, firstSlot + offset) || within(SHARED_FUNCTIONS, index)) reached.add(index);
      }
      return section.bytes;
    },
    [SECTION.code](section) {
      const bodies = section.vector(() => section.block());
      for (const index of reached) {
        if (index >= imported.length)
          for (const callee of callees(bodies[index - imported.length])) reached.add(callee);
      }
      return vector(bodies.map((body, offset) => block(reached.has(imported.length + offset) ? body : TRAP)));
    },
  });
}
