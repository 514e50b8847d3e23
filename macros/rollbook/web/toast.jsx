/** A short message at the foot of the screen, which is also read aloud. It stays until the next tap elsewhere. */
import { render } from "preact";

const region = document.body.appendChild(document.createElement("div"));
region.className = "rb-toast md-typeset";
region.setAttribute("role", "status");

const dismiss = () => render(null, region);

/** @param {import("preact").ComponentChildren} content */
export function toast(content) {
  // Everything outside the topmost dialog is inert and covered.
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (region.parentNode !== host) host.append(region);
  // Plain words let a tap through to whatever they cover.
  const isPlain = typeof content === "string";
  render(
    <div class={isPlain ? "rb-words" : ""}>
      <div>{content}</div>
      {!isPlain && <button type="button" class="rb-icon rb-close" aria-label="Dismiss" onClick={dismiss} />}
    </div>,
    region,
  );
}

document.addEventListener("pointerdown", ({ target }) => region.contains(/** @type {Node} */ (target)) || dismiss());
document.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
