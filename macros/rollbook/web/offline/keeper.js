/** Has the service worker keep this site on the device, and follows how that goes. */
import { lull } from "../patience.js";
import { root } from "../site.js";
import { KEEP, progressChannel, SWITCH } from "./messages.js";

/**
 * @typedef {object} Keeping
 * @property {boolean} isReady Whether the version in use is whole on this device.
 * @property {number} [progress] From 0 to 1, while files are being saved.
 * @property {"full" | "blocked" | "interrupted"} [trouble]
 * @property {() => void} [update] Present when a new version is whole and waiting. It switches every tab to that one.
 */

/** Time for a roll or a search to go first: before the downloads begin, and before each later look for an update. */
const HEAD_START_MS = 1000;
const LATER_HEAD_START_MS = 400;

/** @param {ServiceWorker} worker @returns {Promise<boolean>} */
function askIfWhole(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(KEEP, [port2]);
  port1.start();
  return new Promise((resolve) => port1.addEventListener("message", ({ data }) => resolve(data)));
}

/** An open page of the old version must not load parts of the new. */
function reloadOnSwitch() {
  const workers = navigator.serviceWorker;
  const isOurs = () => workers.controller?.scriptURL === `${root}sw.js`;
  let wasOurs = isOurs();
  workers.addEventListener("controllerchange", () => {
    if (wasOurs) location.reload();
    wasOurs = isOurs();
  });
}

/** @param {(change: Partial<Keeping>) => void} report */
export async function keepOffline(report) {
  try {
    reloadOnSwitch();
  } catch {
    return report({ trouble: "blocked" });
  }
  await lull(navigator.serviceWorker.controller ? LATER_HEAD_START_MS : HEAD_START_MS);

  /** @type {ServiceWorkerRegistration} */
  let registration;

  async function review() {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", review);
    report({ update: active && waiting ? () => waiting.postMessage(SWITCH) : undefined });
    if (!installing) report({ progress: undefined });
    if (active?.state === "activated") report({ isReady: await askIfWhole(active) });
  }

  async function attempt() {
    try {
      // Not `ready` or `controller`: those may belong to another site in a folder above this one.
      registration = await navigator.serviceWorker.register(`${root}sw.js`);
      registration.addEventListener("updatefound", review);
    } catch (error) {
      return report({ trouble: error instanceof TypeError ? "interrupted" : "blocked" });
    }
    await review();
    // With no signal there is no update to be had, which is no fault.
    if (registration.active) await registration.update().catch(() => {});
  }

  progressChannel(root).addEventListener("message", ({ data }) => {
    const trouble = data.failure === "QuotaExceededError" ? "full" : "interrupted";
    if ("failure" in data) report({ progress: undefined, trouble });
    else report({ progress: data.done < data.total ? data.done / data.total : undefined, trouble: undefined });
  });
  addEventListener("online", attempt);
  // An installed site may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || attempt());
  await attempt();
}
