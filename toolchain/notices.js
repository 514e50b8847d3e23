/** Gathers the licence notices of everything that a site carries. */
import { readdirSync, readFileSync } from "node:fs";
import { listFiles } from "./files.js";

const RUNTIME_NOTICES = "toolchain/licences";

/** @param {string} folder */
function packageNotice(folder) {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} is bundled, but has no licence file to pass on`);
  return `${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
}

/** @param {string[]} packages The folders of the bundled npm packages. */
export function gatherNotices(packages) {
  return [
    ...listFiles(RUNTIME_NOTICES).map((name) => readFileSync(`${RUNTIME_NOTICES}/${name}`, "utf8")),
    ...packages.map(packageNotice),
  ].join(`\n${"=".repeat(79)}\n\n`);
}
