/** Asks the Python engine. A question put before it is ready waits its turn. */
import { PythonStopped, startPython } from "./runtime/python.js";
import { current } from "./settings/choice.js";
import { assets, loadData } from "./site.js";

/** @type {Promise<(request: object) => Promise<any>> | undefined} */
let starting;

/** Starts Python if it has not started. Call it as soon as a page knows that it will need the engine. */
export function start() {
  if (!starting) {
    starting = open();
    // The next tap tries again, as the signal may be back.
    starting.catch(() => (starting = undefined));
  }
  return starting;
}

async function open() {
  try {
    const [python, { header, packed }] = await Promise.all([startPython(assets), loadData("rules/0")]);
    /** @param {object} request */
    const send = (request) =>
      python(JSON.stringify(request)).then(JSON.parse, (error) => {
        if (error instanceof PythonStopped) starting = undefined;
        throw error;
      });
    await Promise.all([send({ header }), send({ shard: 0, packed })]);
    return send;
  } catch (error) {
    throw new Error(`The dice could not start: ${messageOf(error)}. The rules still read.`, { cause: error });
  }
}

/** A whole number that JSON carries exactly. */
export function freshSeed() {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 16) * 2 ** 32 + low;
}

/**
 * @param {string} call `roll`, `odds`, or `module.name`: see rollbook_dice/api.py.
 * @param {object} args
 * @param {Partial<import("./settings/choice.js").Choice> & {seed?: number}} under Default: as now, with a fresh seed.
 * @returns {Promise<any>} Rejects with an Error whose message is fit to show.
 */
export async function ask(call, args = {}, under = {}) {
  const request = { call, args, seed: freshSeed(), ...current(), ...under };
  const send = await start();
  let answer = await send(request);
  while ("need" in answer) {
    await send({ shard: answer.need, ...(await loadData(`rules/${answer.need}`)) });
    answer = await send(request);
  }
  if ("error" in answer) throw new Error(answer.error);
  return answer.value;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
