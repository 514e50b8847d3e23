/** Runs before the first paint, so that the wrong rule never shows. */
import { applyStyles, applyTheme } from "./settings/styles.js";

applyStyles();
applyTheme();
