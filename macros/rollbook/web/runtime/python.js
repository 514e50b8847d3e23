/** Starts the dice engine in a worker. */
import { loadScript } from "./scripts.js";

/** How long the start may go without a byte arriving. */
const PATIENCE_MS = 30_000;

/** This Python will answer no more; a new one may be started. */
export class PythonStopped extends Error {}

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

/** A worker that answers each message with one of its own, in order. */
class Conversation {
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  /** @type {Error | undefined} */
  #ending;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;
  #worker;

  /** @param {string} script */
  constructor(script) {
    this.#worker = new Worker(script);
    this.#worker.addEventListener("message", ({ data }) => {
      if ("progress" in data) return this.#expectProgress();
      clearTimeout(this.#watchdog);
      if ("crashed" in data) this.#end(data.crashed);
      else if ("raised" in data) this.#waiting.shift()?.reject(new Error(data.raised));
      else this.#waiting.shift()?.resolve(data.reply);
    });
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.#end(event.message || "its worker is missing or blocked");
    });
    this.#expectProgress();
  }

  /**
   * @param {unknown} message
   * @returns {Promise<string>}
   */
  ask(message) {
    return new Promise((resolve, reject) => {
      if (this.#ending) throw this.#ending;
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage(message);
    });
  }

  #expectProgress() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#end("the download has stalled"), PATIENCE_MS);
  }

  /** @param {string} reason */
  #end(reason) {
    clearTimeout(this.#watchdog);
    this.#worker.terminate();
    this.#ending = new PythonStopped(reason);
    for (const { reject } of this.#waiting.splice(0)) reject(this.#ending);
  }
}

/**
 * @param {string} assetsUrl The address of the site's `assets/rollbook/`.
 * @returns {Promise<(request: string) => Promise<string>>} Calls `rollbook_dice.api.answer`.
 */
export async function startPython(assetsUrl) {
  const folder = new URL(assetsUrl.replace(/\/?$/, "/pyodide/"), location.href);
  const names = ["worker.js", "python.bin", "engine.bin"];
  const [script, python, engine] = await Promise.all(names.map((name) => locate(folder, name)));
  const conversation = new Conversation(script);
  await conversation.ask({ python, engine });
  return (request) => conversation.ask(request);
}
