/** Reads and writes the sections of a WebAssembly binary. */

export const SECTION = { custom: 0, export: 7, element: 9, code: 10, data: 11, dataCount: 12 };
export const [I32_CONST, END] = [0x41, 0x0b];
const HEADER_LENGTH = 8;

/** A position in a binary. */
export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.position = 0;
  }

  get done() {
    return this.position >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.position++];
  }

  /** Reads an unsigned LEB128 number. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** @param {number} count Of numbers. */
  skip(count) {
    for (let done = 0; done < count; done++) this.number();
  }

  /**
   * Reads a count, then that many items.
   * @template Item
   * @param {() => Item} readItem
   */
  vector(readItem) {
    return Array.from({ length: this.number() }, readItem);
  }

  /** Reads a length, then that many bytes. */
  block() {
    const length = this.number();
    return this.bytes.subarray(this.position, (this.position += length));
  }
}

/**
 * Writes a number that is not negative as LEB128, in a form that reads the same signed and unsigned.
 * @param {number} value
 * @returns {Buffer}
 */
export function number(value) {
  return value < 64 ? Buffer.of(value) : Buffer.of((value & 127) | 128, ...number(value >>> 7));
}

/** @param {Uint8Array} bytes */
export const block = (bytes) => Buffer.concat([number(bytes.length), bytes]);

/** @param {Uint8Array[]} items */
export const vector = (items) => Buffer.concat([number(items.length), ...items]);

/**
 * Copies a binary, changing some sections. A change that returns nothing drops its section.
 * @param {Uint8Array} wasm
 * @param {Record<number, (section: Reader) => Uint8Array | undefined>} changes By section id.
 */
export function rewrite(wasm, changes) {
  const parts = [wasm.subarray(0, HEADER_LENGTH)];
  for (const reader = new Reader(wasm.subarray(HEADER_LENGTH)); !reader.done;) {
    const id = reader.number();
    const original = reader.block();
    const section = id in changes ? changes[id](new Reader(original)) : original;
    if (section) parts.push(Buffer.of(id), block(section));
  }
  return Buffer.concat(parts);
}
