/** Draws the engine's parts of text: see rollbook_dice/text.py. */
import { root } from "../site.js";

/** @typedef {{text: string, link?: string, url?: string, dice?: true, code?: true, bold?: true, italic?: true}} Part */

/** @param {{to: string, children: import("preact").ComponentChildren}} props A link to an id, which previews. */
export function Ref({ to, children }) {
  return (
    <a href={`${root}r/${to}.html`} data-ref={to}>
      {children}
    </a>
  );
}

/** @param {{parts: Part[]}} props */
export function Text({ parts }) {
  return <>{parts.map(draw)}</>;
}

/** @param {Part} part */
function draw({ text, link, url, dice, code, bold, italic }) {
  /** @type {import("preact").ComponentChildren} */
  let drawn = code ? <code>{text}</code> : text;
  if (link) drawn = <Ref to={link}>{text}</Ref>;
  if (url) drawn = <a href={new URL(url.replace(/^\/(?!\/)(.*?)(?:\.md)?(#.*)?$/, "$1.html$2"), root).href}>{text}</a>;
  if (dice) {
    drawn = (
      <button type="button" class="rb-dice" data-dice={text}>
        {text}
      </button>
    );
  }
  if (italic) drawn = <em>{drawn}</em>;
  return bold ? <strong>{drawn}</strong> : drawn;
}
