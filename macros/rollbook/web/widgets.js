/** Puts a component in each `<div data-widget="name">`, on the page or in an entry brought from another. */
import { h, render } from "preact";

/** @type {Map<string, import("preact").ComponentType<any>>} */
const components = new Map();
const mounted = new WeakSet();

/**
 * @param {string} name
 * @param {import("preact").ComponentType<any>} component Its props are the element's other `data-` attributes.
 */
export function defineWidget(name, component) {
  components.set(name, component);
  mountWidgets(document);
}

/** @param {ParentNode} within */
export function mountWidgets(within) {
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll("[data-widget]"))) {
    const component = components.get(element.dataset.widget ?? "");
    if (component && !mounted.has(element)) {
      mounted.add(element);
      element.replaceChildren();
      render(h(component, { ...element.dataset }), element);
    }
  }
}
