/** Wakes the snapshot of Pyodide's CPython, and calls the functions of its `bridge` module. */

/** All that the snapshot exports. */
export const EXPORTS = [
  "memory",
  "__indirect_function_table",
  "PyBytes_AsString",
  "PyBytes_FromStringAndSize",
  "PyBytes_Size",
  "PyErr_GetRaisedException",
  "PyImport_ImportModule",
  "PyObject_CallOneArg",
  "PyObject_GetAttrString",
  "PyObject_Repr",
  "PyUnicode_AsUTF8String",
  "Py_DecRef",
];

/** An exception that Python raised, after which it can go on. */
export class PythonError extends Error {}

const PAGE_BYTES = 65536;
const MOST_MEMORY = 512 * 2 ** 20;
const NO_SUCH_FILE = -44;

/**
 * The little of an operating system that the engine uses: memory, a clock and entropy.
 * @param {() => any} exports
 * @returns {Record<string, Function>}
 */
function systemCalls(exports) {
  /** @type {Function[]} */
  const functions = [];
  return {
    /** @type {(index: number, a: number, b: number, c: number) => number} */
    _PyEM_TrampolineCall_JS: (index, a, b, c) =>
      (functions[index] ??= exports().__indirect_function_table.get(index))(a, b, c),
    /** @param {number} size */
    emscripten_resize_heap(size) {
      if (size >>> 0 > MOST_MEMORY) return false;
      const { memory } = exports();
      memory.grow(Math.ceil((size * 1.2 - memory.buffer.byteLength) / PAGE_BYTES));
      return true;
    },
    /** @type {(address: number, length: number) => number} */
    random_get(address, length) {
      crypto.getRandomValues(new Uint8Array(exports().memory.buffer, address, length));
      return 0;
    },
    /** @type {(clock: number, precision: bigint, address: number) => number} */
    clock_time_get(_clock, _precision, address) {
      new DataView(exports().memory.buffer).setBigUint64(address, BigInt(Date.now()) * 1_000_000n, true);
      return 0;
    },
    // A syntax error looks for its file, to quote the line.
    __syscall_openat: () => NO_SUCH_FILE,
  };
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<(name: string, argument: Uint8Array) => Uint8Array>}
 */
export async function wakeInterpreter(module) {
  const calls = systemCalls(() => python);
  /** @type {Record<string, Record<string, any>>} */
  const imports = {};
  for (const { module: group, name, kind } of WebAssembly.Module.imports(module)) {
    const refuse = () => {
      throw new Error(`Python called ${name}, which this runtime leaves out`);
    };
    (imports[group] ??= {})[name] =
      kind === "global" ? new WebAssembly.Global({ value: "i32", mutable: true }) : (calls[name] ?? refuse);
  }
  /** @type {any} */
  const python = (await WebAssembly.instantiate(module, imports)).exports;

  /** @param {number} object */
  const view = (object) =>
    new Uint8Array(python.memory.buffer, python.PyBytes_AsString(object), python.PyBytes_Size(object));

  /**
   * @param {Uint8Array} bytes
   * @param {(object: number) => number} use
   */
  function withBytes(bytes, use) {
    const object = checked(python.PyBytes_FromStringAndSize(0, bytes.length));
    view(object).set(bytes);
    const result = use(object);
    python.Py_DecRef(object);
    return checked(result);
  }

  /** @type {(name: string, use: (address: number) => number) => number} */
  const withName = (name, use) =>
    withBytes(new TextEncoder().encode(name), (object) => use(python.PyBytes_AsString(object)));

  /** @param {number} object */
  function take(object) {
    const bytes = view(object).slice();
    python.Py_DecRef(object);
    return bytes;
  }

  /** @param {number} result Null when Python raised an exception. */
  function checked(result) {
    if (result) return result;
    const exception = python.PyErr_GetRaisedException();
    const description = python.PyObject_Repr(exception);
    const message = new TextDecoder().decode(take(python.PyUnicode_AsUTF8String(description)));
    for (const object of [exception, description]) python.Py_DecRef(object);
    throw new PythonError(message);
  }

  const bridge = withName("bridge", python.PyImport_ImportModule);
  return (name, argument) => {
    const callable = withName(name, (address) => python.PyObject_GetAttrString(bridge, address));
    return take(withBytes(argument, (object) => python.PyObject_CallOneArg(callable, object)));
  };
}
