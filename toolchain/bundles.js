/** Bundles the browser's scripts and styles. They are classic scripts, since file:// pages cannot load modules. */
import { build } from "esbuild";
import { listFiles } from "./files.js";

const WEB = "macros/rollbook/web";

/** Each output, and the sources that it runs in order. */
const BUNDLES = {
  "boot.js": ["boot.js"],
  "page.js": listFiles(`${WEB}/features`, /^[^/]+\.jsx?$/).map((name) => `features/${name}`),
  "page.css": listFiles(`${WEB}/styles`, /^[^/]+\.css$/).map((name) => `styles/${name}`),
  "service-worker.js": ["offline/service-worker.js"],
  "pyodide/worker.js": ["runtime/worker.js"],
};

/**
 * @param {string} name
 * @param {string[]} sources
 */
async function bundle(name, sources) {
  const isStyle = name.endsWith(".css");
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: sources.map((source) => `${isStyle ? "@import" : "import"} "./${source}";`).join("\n"),
      loader: isStyle ? "css" : "js",
      resolveDir: WEB,
    },
    bundle: true,
    minify: true,
    format: "iife",
    target: "safari16.4",
    jsx: "automatic",
    jsxImportSource: "preact",
    loader: { ".js": "jsx", ".svg": "dataurl" },
    define: { "process.env.NODE_ENV": '"production"' },
    legalComments: "none",
    metafile: true,
    write: false,
  });
  return { name, text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/** The bundles by file name, and the folders of the npm packages that went into them. */
export async function buildBundles() {
  const bundles = await Promise.all(Object.entries(BUNDLES).map(([name, sources]) => bundle(name, sources)));
  const packages = bundles
    .flatMap(({ inputs }) => inputs)
    .flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return {
    files: Object.fromEntries(bundles.map(({ name, text }) => [name, text])),
    packages: [...new Set(packages)].toSorted(),
  };
}
