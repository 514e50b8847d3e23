/** Builds the assets that the generator copies into every site. Run by `npm run build`. */
import { buildBundles } from "./bundles.js";
import { writeFolder } from "./files.js";
import { drawIcons } from "./icons.js";
import { gatherNotices } from "./notices.js";
import { buildRuntime } from "./runtime/runtime.js";

const bundles = await buildBundles();
writeFolder("macros/rollbook/assets", {
  ...bundles.files,
  ...(await buildRuntime(bundles.files["pyodide/worker.js"])),
  ...(await drawIcons()),
  "licences.txt": gatherNotices(bundles.packages),
});
