// Plays the reader from inside the page, so that no time is lost between the browser and the program that drives it.

/**
 * @typedef {object} Step
 * @property {string} on Selects the element to wait for.
 * @property {string} [type] Text to put in it. Without this or `look`, it is clicked.
 * @property {boolean} [look] Only wait for it.
 */

/**
 * @param {() => any} find
 * @returns {Promise<any>} What `find` gives, as soon as a change to the page makes that truthy.
 */
function until(find) {
  return new Promise((resolve) => {
    const check = () => {
      const found = find();
      if (!found) return;
      observer.disconnect();
      resolve(found);
    };
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    check();
  });
}

/** @returns {Promise<number>} The time, once the next frame is drawn. */
const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

/** @param {Step} step */
async function take({ on, type, look }) {
  const element = await until(() => document.querySelector(on));
  if (type !== undefined) {
    element.focus();
    element.value = type;
    element.dispatchEvent(new InputEvent("input", { bubbles: true }));
    if (element instanceof HTMLSelectElement) element.dispatchEvent(new Event("change", { bubbles: true }));
    else element.dispatchEvent(new KeyboardEvent("keyup", { bubbles: true }));
  } else if (!look) element.click();
  return element;
}

/**
 * Takes the steps as soon as the page's scripts have run.
 * @param {Step[]} steps
 * @returns {Promise<[number, string]>} Milliseconds since the page was asked for, and the last element's address.
 */
async function arrive(steps) {
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  let element;
  // oxlint-disable-next-line no-await-in-loop
  for (const step of steps) element = await take(step);
  return [await drawn(), element.href ?? ""];
}

/**
 * Takes one step in a page that is at rest.
 * @param {Step} step
 * @param {string} changes Selects an element that the step must change.
 * @param {string} settled Selects an element that is there once the change is complete.
 * @returns {Promise<[number, number]>} Milliseconds until that was drawn, and the layout shift that it caused.
 */
async function act(step, changes, settled) {
  await drawn();
  const shifts = new PerformanceObserver((list) => entries.push(...list.getEntries()));
  /** @type {any[]} */
  const entries = [];
  shifts.observe({ type: "layout-shift" });
  const changed = new Promise((resolve) => {
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(resolve).observe(/** @type {Element} */ (document.querySelector(changes)), everything);
  });
  const start = performance.now();
  await take(step);
  await changed;
  await until(() => document.querySelector(settled));
  const end = await drawn();
  await drawn();
  entries.push(...shifts.takeRecords());
  shifts.disconnect();
  return [end - start, entries.reduce((sum, entry) => sum + entry.value, 0)];
}

Object.assign(window, { visitor: { arrive, act } });
