/** Finds the functions that a WebAssembly function refers to. */
import { Reader } from "./wasm.js";

const [CALL, RETURN_CALL, REF_FUNC] = [0x10, 0x12, 0xd2];
const [BRANCH_TABLE, TYPED_SELECT, F32_CONST, F64_CONST, PREFIX] = [0x0e, 0x1c, 0x43, 0x44, 0xfc];

/** @type {(first: number, last: number) => number[]} */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset);

/** The opcodes that Pyodide's compiler may use, by how many numbers follow each. */
const BY_OPERANDS = [
  [0x00, 0x01, 0x05, 0x0b, 0x0f, 0x19, 0x1a, 0x1b, ...span(0x45, 0xc4), 0xd1],
  [...span(0x02, 0x04), ...span(0x06, 0x09), 0x0c, 0x0d, 0x18, ...span(0x20, 0x26), ...span(0x3f, 0x42), 0xd0],
  [0x11, 0x13, ...span(0x28, 0x3e)],
];
const OPERANDS = new Map(BY_OPERANDS.flatMap((opcodes, count) => opcodes.map((opcode) => [opcode, count])));
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

/**
 * @param {Uint8Array} body
 * @returns {Generator<number>}
 */
export function* callees(body) {
  const reader = new Reader(body);
  reader.skip(2 * reader.number()); // The locals.
  while (!reader.done) {
    const opcode = reader.byte();
    if (opcode === CALL || opcode === RETURN_CALL || opcode === REF_FUNC) yield reader.number();
    else if (opcode === BRANCH_TABLE) reader.skip(reader.number() + 1);
    else if (opcode === TYPED_SELECT) reader.skip(reader.number());
    else if (opcode === F32_CONST) reader.position += 4;
    else if (opcode === F64_CONST) reader.position += 8;
    else {
      const operands = opcode === PREFIX ? PREFIXED_OPERANDS[reader.number()] : OPERANDS.get(opcode);
      if (operands === undefined) throw new Error(`unknown WebAssembly opcode 0x${opcode.toString(16)}`);
      reader.skip(operands);
    }
  }
}
