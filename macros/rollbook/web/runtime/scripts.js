/**
 * Runs a classic script: the one way to load a file that works from file:// too.
 * @param {string} url
 * @returns {Promise<HTMLScriptElement>} Its element, once it has run.
 */
export function loadScript(url) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url });
    script.addEventListener("load", () => resolve(script));
    script.addEventListener("error", () => reject(new Error(`${url} could not be loaded`)));
    // A script runs even once it is out of the page, and this leaves nothing behind.
    document.head.appendChild(script).remove();
  });
}
