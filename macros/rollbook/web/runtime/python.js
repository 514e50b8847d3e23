/** Starts the dice engine in a worker. */
import { loadScript } from "./scripts.js";

/**
 * An address that a worker can fetch one of the runtime's files from.
 * @param {URL} folder
 * @param {string} name
 * @returns {Promise<string>}
 */
async function locate(folder, name) {
  if (folder.protocol !== "file:") return new URL(name, folder).href;
  const script = await loadScript(new URL(`local/${name}.js`, folder).href);
  return Reflect.get(script, "carried");
}

/**
 * @param {Worker} worker Answers each message with one of its own, in order.
 * @returns {(message: unknown) => Promise<string>}
 */
function converse(worker) {
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void}[]} */
  const waiting = [];
  worker.addEventListener("message", ({ data }) => {
    if ("failure" in data) waiting.shift()?.reject(new Error(data.failure));
    else waiting.shift()?.resolve(data.reply);
  });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    for (const { reject } of waiting.splice(0)) reject(new Error(event.message || "its worker is missing or blocked"));
  });
  return (message) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(message);
    });
}

/**
 * @param {string} assetsUrl The address of the site's `assets/rollbook/`.
 * @returns {Promise<(request: string) => Promise<string>>} Calls `rollbook_dice.api.answer`.
 */
export async function startPython(assetsUrl) {
  const folder = new URL(assetsUrl.replace(/\/?$/, "/pyodide/"), location.href);
  let worker;
  try {
    const [script, python, engine] = await Promise.all(
      ["worker.js", "python.bin", "engine.bin"].map((name) => locate(folder, name)),
    );
    worker = new Worker(script);
    const ask = converse(worker);
    await ask({ python, engine });
    return ask;
  } catch (cause) {
    worker?.terminate();
    throw new Error(`The dice could not start: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}
