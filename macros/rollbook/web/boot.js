/** Runs before the first paint, so that the wrong rule never shows. */
import { warmUp } from "./engine.js";
import { applyStyles, applyTheme } from "./settings/styles.js";

applyStyles();
applyTheme();

// For a reader who came to roll, Python starts while the page is still being laid out.
const cameFor = location.hash.split("--")[0] || "#";
if (document.currentScript?.dataset.rolls?.split(" ").includes(cameFor)) warmUp();
