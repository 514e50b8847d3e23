/** Keeps one whole version of the site on the device. The build puts `rollbookFiles` in front of this script. */
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { Route, Router } from "workbox-routing";
import { KEEP, progressChannel, SWITCH } from "./messages.js";

/** @type {ServiceWorkerGlobalScope & {rollbookFiles: Record<string, string>}} Each file's SHA-256, by address. */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const CACHE = `rollbook ${scope}`;
const LINKS = "assets/rollbook/links.json";
const PARALLEL_DOWNLOADS = 4;
const SERVER_PATIENCE_MS = 3000;

const precache = new PrecacheController({ cacheName: CACHE });
// The integrity check refuses a file of any other version, as a host may send while a site is being replaced.
precache.addToCacheList(
  Object.entries(worker.rollbookFiles).map(([url, hash]) => ({ url, revision: hash, integrity: `sha256-${hash}` })),
);

/**
 * Downloads the files that the cache lacks. Workbox's own `install` takes them one at a time, and tells no progress.
 * @param {ExtendableEvent} event
 */
async function fill(event) {
  const stored = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, cacheKey]) => !stored.has(cacheKey));
  // On a first visit the browser has just fetched the largest files. Later, its copies may be of the old version.
  const cache = worker.registration.active ? "reload" : "no-cache";
  const channel = progressChannel(scope);
  const total = missing.length;
  let done = 0;
  const lane = async () => {
    for (let next; (next = missing.shift());) {
      const [url, cacheKey] = next;
      const integrity = precache.getIntegrityForCacheKey(cacheKey);
      const request = new Request(url, { integrity, cache, priority: "low" });
      await Promise.all(precache.strategy.handleAll({ event, request, params: { cacheKey, integrity } }));
      channel.postMessage({ done: ++done, total });
    }
  };
  const lanes = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, lane));
  const failed = lanes.find((outcome) => outcome.status === "rejected");
  if (failed) channel.postMessage({ failure: failed.reason?.name });
  channel.close();
  if (failed) throw failed.reason;
}

/** @type {Promise<Record<string, string>> | undefined} */
let links;

/**
 * Answers the thousands of pages under r/ from one map.
 * @type {import("workbox-core").RouteHandlerCallback}
 */
async function followLink({ request, url, event }) {
  links ??= precache
    .createHandlerBoundToURL(LINKS)({ request, url, event })
    .then((response) => response.json());
  const id = url.pathname.replace(/^.*\/|\.html$/g, "");
  const targets = await links.catch(() => ((links = undefined), /** @type {Record<string, string>} */ ({})));
  if (!Object.hasOwn(targets, id)) {
    return fetch(request).catch(async () => (await precache.matchPrecache("404.html")) ?? Response.error());
  }
  return Response.redirect(Object.assign(new URL(targets[id], scope), { search: url.search }));
}

const router = new Router();
router.registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/(?:)/] }));
router.registerRoute(new Route(({ url }) => new URL(".", url).href === `${scope}r/`, followLink));

/** On an author's own machine, `rollbook serve` or another site may have taken over the port. */
async function isReplaced() {
  const signal = AbortSignal.timeout(SERVER_PATIENCE_MS);
  const response = await fetch(worker.location.href, { method: "HEAD", cache: "no-store", signal }).catch(() => null);
  return response?.status === 404;
}

/** @param {FetchEvent} event */
async function navigateLocally(event) {
  const { request } = event;
  if (!(await isReplaced())) return router.handleRequest({ event, request }) ?? fetch(request);
  await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
  // Asking again gives a page that this worker does not control.
  return Response.redirect(request.url, 307);
}

const isLocal = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(worker.location.hostname);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const response =
    isLocal && request.mode === "navigate" ? navigateLocally(event) : router.handleRequest({ event, request });
  if (response) event.respondWith(response);
});

worker.addEventListener("install", (event) => event.waitUntil(fill(event)));

worker.addEventListener("activate", (event) => {
  // Clearing out old files would also take those of a still newer version that is being downloaded.
  if (!worker.registration.installing) void precache.activate(event);
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("message", (event) => {
  if (event.data === SWITCH) void worker.skipWaiting();
  if (event.data === KEEP) {
    const reply = (/** @type {boolean} */ isWhole) => () => event.ports[0].postMessage(isWhole);
    event.waitUntil(fill(event).then(reply(true), reply(false)));
  }
});
