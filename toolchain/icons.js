/** Draws the icons of an installed site from Rollbook's mark. Phones want them as PNG. */
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { cached } from "./cache.js";

/** @type {(svg: string, size: number) => Uint8Array} */
const draw = (svg, size) => new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng();

/**
 * A phone cuts this one to its own shape, so the background fills the square and the mark keeps to the middle.
 * @param {string} mark
 */
function maskable(mark) {
  const [background] = mark.match(/fill="[^"]+"/) ?? [];
  const inner = mark.replace("<svg", '<svg x="8" y="8" width="84" height="84"');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect width="100" height="100" ${background}/>${inner}</svg>`;
}

export function drawIcons() {
  const mark = readFileSync("macros/rollbook/theme/mark.svg", "utf8");
  return cached("icons", [mark, readFileSync("toolchain/icons.js")], async () => {
    await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
    return {
      "icons/192.png": draw(mark, 192),
      "icons/512.png": draw(mark, 512),
      "icons/maskable.png": draw(maskable(mark), 512),
    };
  });
}
