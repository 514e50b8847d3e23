/** Pinning, and the sheet of pinned rules. `?pins=` shows someone else's sheet without touching the reader's. */
import { useLayoutEffect } from "preact/hooks";
import { copy } from "../clipboard.jsx";
import { locate } from "../entries.js";
import { Entry } from "../Entry.jsx";
import { on } from "../events.js";
import { useCollection } from "../hooks.js";
import { entryOf, pins, showPins } from "../pins.js";
import { publicAddress } from "../settings/addresses.js";
import { defineWidget } from "../widgets.js";

const SHARED_PINS = 500;

/** A pin on a renamed rule moves to its new id. */
async function followRenames() {
  for (const [id, time] of pins.all()) {
    const now = (await locate(id))?.id ?? id;
    if (now !== id) {
      pins.put(now, time);
      pins.remove(id);
    }
  }
}

function Sheet() {
  const own = useCollection(pins);
  useLayoutEffect(() => void followRenames().catch(() => {}), []);
  const asked = new URLSearchParams(location.search).get("pins");
  const shared = asked === null ? undefined : [...new Set(asked.split(",").filter(Boolean))];
  const ids = shared?.slice(0, SHARED_PINS) ?? [...own].toSorted(([, a], [, b]) => a - b).map(([id]) => id);
  if (!ids.length) return <p>Nothing is pinned yet. Tap the bookmark beside any rule's name to keep it here.</p>;
  const missing = ids.filter((id) => !own.has(id));
  return (
    <>
      {shared && (
        <p>This sheet came from a link.{shared.length > ids.length && ` Its first ${SHARED_PINS} rules show.`}</p>
      )}
      <div class="rb-controls">
        <button
          type="button"
          class="rb-button"
          onClick={() => copy(publicAddress("reader/pinned.html", { pins: ids.join(",") }))}
        >
          Copy link to this sheet
        </button>
        <button type="button" class="rb-button" onClick={() => print()}>
          Print
        </button>
        {missing.length > 0 && (
          <button
            type="button"
            class="rb-button"
            onClick={() => missing.forEach((id, at) => pins.put(id, Date.now() + at))}
          >
            Pin them all
          </button>
        )}
      </div>
      {ids.map((id) => (
        <Entry key={id} id={id} />
      ))}
    </>
  );
}

on("click", ".rb-pin", (button) => {
  const id = entryOf(button);
  if (pins.get(id)) pins.remove(id);
  else pins.put(id, Date.now());
});
pins.subscribe(showPins);
showPins();
defineWidget("pinned", Sheet);
