/**
 * Where things lie in Pyodide's binary, which has no symbols to say so. docs/runtime.md tells how to measure a new one.
 * Each pair is a start, and an end that is not included.
 * @typedef {[number, number][]} Ranges
 */

/** The binary that was measured. Any other is left whole. */
export const SHA256 = "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329";

/** @type {Ranges} Functions that any module may point to: CPython's core, its essential modules, and the C library. */
export const SHARED_FUNCTIONS = [
  [0, 5253],
  [8509, 9725],
  [13110, 14770],
];

/**
 * Parts that go unless the engine can import one of their modules. `slots` are places in the function table.
 * @type {{modules: string[], slots?: Ranges, memory?: Ranges}[]}
 */
export const OPTIONAL_PARTS = [
  { modules: ["array"], slots: [[2689, 2776]] },
  { modules: ["_struct"], slots: [[3039, 3146]] },
  { modules: ["zlib"], slots: [[2446, 2470]] },
  { modules: ["binascii"], slots: [[3481, 3490]] },
  { modules: ["_csv"], slots: [[2877, 2901]] },
  { modules: ["_pickle", "_lsprof", "_queue"], slots: [[2934, 3011]] },
  { modules: ["_asyncio"], slots: [[2782, 2864]] },
  {
    modules: ["_remote_debugging", "_zoneinfo"],
    slots: [
      [3026, 3035],
      [3151, 3166],
    ],
  },
  { modules: ["cmath"], slots: [[3251, 3270]] },
  { modules: ["fcntl", "mmap", "select", "_socket", "termios"], slots: [[3933, 4072]] },
  {
    // The CJK codecs, each of which needs this module.
    modules: ["_multibytecodec"],
    slots: [[3772, 3905]],
    memory: [
      [803200, 1391100],
      [3632000, 3684000],
    ],
  },
  {
    // These are built on C libraries, whose slots lie together.
    modules: [
      "_ctypes",
      "_posixsubprocess",
      "_bz2",
      "_hmac",
      "_sqlite3",
      "_lzma",
      "_zstd",
      "_decimal",
      "_md5",
      "_sha1",
      "_sha2",
      "_sha3",
      "_blake2",
      "pyexpat",
      "_elementtree",
    ],
    slots: [
      [2235, 2441],
      [2476, 2684],
      [3278, 3474],
      [3497, 3768],
      [6460, 7650],
    ],
    memory: [[2715024, 2731712]],
  },
  // The functions that first import a built-in module, CPython's own test modules, and the C++ library.
  {
    modules: [],
    slots: [
      [2125, 2179],
      [4072, 5320],
      [7704, 8733],
    ],
    memory: [[3017216, 3122144]],
  },
  // The names of Unicode characters (bridge.py removes their readers), frozen modules, and iconv's tables.
  {
    modules: [],
    memory: [
      [1574016, 2016000],
      [2279120, 2714600],
      [2823040, 2946896],
    ],
  },
];
