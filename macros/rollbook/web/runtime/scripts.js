/**
 * Runs a classic script: the one way to load a file that works from file:// too.
 * @param {string} url
 * @returns {Promise<HTMLScriptElement>} Its element, once it has run.
 */
export function loadScript(url) {
  const script = Object.assign(document.createElement("script"), { src: url });
  const loading = new Promise((resolve, reject) => {
    script.addEventListener("load", () => resolve(script));
    script.addEventListener("error", () => reject(new Error(`${url} could not be loaded`)));
  });
  document.head.append(script);
  // Not sooner: WebKit may never send the event to an element that has left the page.
  return loading.finally(() => script.remove());
}
