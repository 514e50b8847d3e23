/** Remembers the result of a slow build step under a hash of everything that it reads. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";

const FOLDER = "node_modules/.cache/rollbook";

/**
 * @template Result
 * @param {string} step
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Promise<Result>} make
 * @returns {Promise<Result>}
 */
export async function cached(step, inputs, make) {
  const hash = createHash("sha256").update(process.version);
  for (const input of inputs) hash.update(`${input.length}:`).update(input);
  const path = `${FOLDER}/${step}-${hash.digest("hex")}`;
  if (existsSync(path)) return deserialize(readFileSync(path));

  const result = await make();
  mkdirSync(FOLDER, { recursive: true });
  // Renamed into place, so that a build running alongside never reads half a file.
  writeFileSync(`${path}.${process.pid}`, serialize(result));
  renameSync(`${path}.${process.pid}`, path);
  return result;
}
