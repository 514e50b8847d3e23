/** An entry from another page, in place, under the reader's settings. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./engine.js";
import { fetchEntry } from "./entries.js";
import { showPins } from "./pins.js";
import { mountWidgets } from "./widgets.js";

/** @param {{id: string, onShown?: (holder: HTMLElement) => void}} props */
export function Entry({ id, onShown }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => {
    let wanted = true;
    fetchEntry(id).then(
      (entry) => {
        if (!wanted || !holder.current) return;
        setProblem(entry ? "" : `This site has no rule "${id.slice(0, 100)}".`);
        holder.current.replaceChildren(entry ?? "");
        mountWidgets(holder.current);
        showPins();
        onShown?.(holder.current);
      },
      (error) => setProblem(`${messageOf(error)}.`),
    );
    return () => void (wanted = false);
  }, [id]);
  return (
    <>
      {problem && <p class="rb-error">{problem}</p>}
      <div ref={holder} />
    </>
  );
}
