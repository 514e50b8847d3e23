/** Asks the Python engine. A question put before it is ready waits its turn. */
import { urgent } from "./patience.js";
import { PythonStopped, startPython } from "./runtime/python.js";
import { current } from "./settings/choice.js";
import { assets, loadData } from "./site.js";

/**
 * This module is part of two scripts, boot.js and page.js, which share one engine.
 * @type {{starting?: Promise<(request: object, packed?: string) => Promise<any>>}}
 */
const engine = (window.rollbookEngine ??= {});
if (engine.starting) urgent(engine.starting);

function start() {
  if (!engine.starting) {
    engine.starting = urgent(open());
    // The next tap tries again, as the signal may be back.
    engine.starting.catch(() => delete engine.starting);
  }
  return engine.starting;
}

/** Starts Python ahead of need. A failure is reported by the first question that needs it. */
export const warmUp = () => void start();

async function open() {
  try {
    const [python, { header, packed }] = await Promise.all([startPython(assets), loadData("rules/0")]);
    /** @type {(request: object, records?: string) => Promise<any>} */
    const send = (request, records = "") =>
      python(`${JSON.stringify(request)}\n${records}`).then(JSON.parse, (error) => {
        if (error instanceof PythonStopped) delete engine.starting;
        throw error;
      });
    await Promise.all([send({ header }), send({ shard: 0 }, packed)]);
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
    await send({ shard: answer.need }, (await loadData(`rules/${answer.need}`)).packed);
    answer = await send(request);
  }
  if ("error" in answer) throw new Error(answer.error);
  return answer.value;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
