/** Lists sources and writes outputs. Paths are relative to the project's root. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, sep } from "node:path";

/**
 * The files under a folder, relative to it, in name order.
 * @param {string} folder
 * @param {RegExp} [pattern]
 */
export function listFiles(folder, pattern = /./) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => pattern.test(name) && statSync(`${folder}/${name}`).isFile())
    .toSorted();
}

/**
 * Makes a folder hold exactly these files, and leaves the unchanged ones alone.
 * @param {string} folder
 * @param {Record<string, string | Uint8Array>} files
 */
export function writeFolder(folder, files) {
  for (const name of listFiles(folder)) if (!(name in files)) rmSync(`${folder}/${name}`);
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
