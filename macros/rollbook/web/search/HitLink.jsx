/** A hit as a link: its name, what kind of thing it is, and its summary. */
import { addressOf } from "../settings/addresses.js";
import { site } from "../site.js";

/** @param {{hit: import("./finder.js").Hit, tabIndex?: number, onClick?: (event: MouseEvent) => void}} props */
export function HitLink({ hit, ...attributes }) {
  const { url, name, kind, parent, summary, otherEditions, houseRuleOff } = hit;
  const editions = otherEditions.map((edition) => site.editions[edition]?.short).join(", ");
  const warning = houseRuleOff ? "House rule, off" : editions && `${editions} only`;
  return (
    // A link remembers its first address once it is clicked, so each address gets an element of its own.
    <a key={url} class="rb-hit" href={addressOf(url)} {...attributes}>
      <span class="rb-hit-head">
        <b>{name}</b> {warning && <em>{warning}</em>}{" "}
        <small>{parent && parent !== name ? `${kind} · ${parent}` : kind}</small>
      </span>{" "}
      <span class="rb-hit-summary">{summary}</span>
    </a>
  );
}
