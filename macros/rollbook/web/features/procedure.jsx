/** Plays an entry's steps where it stands, with the answers in the address: `?forage=searchers:2~search:5`. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copy } from "../clipboard.jsx";
import { useChoice } from "../hooks.js";
import { Player } from "../procedure/Player.jsx";
import { publicAddress } from "../settings/addresses.js";
import { setParameters } from "../settings/choice.js";
import { defineWidget } from "../widgets.js";

/** @param {string} target */
function fromAddress(target) {
  const parameters = new URLSearchParams(location.search);
  const written = parameters.get(target)?.split(/~(?=\w+:)/) ?? [];
  // `forage.searchers=2` starts with that variable set. Only ids and numbers pass, so a link cannot put words on the sheet.
  const presets = [...parameters].filter(
    ([name, value]) => name.startsWith(`${target}.`) && /^[\w-]{1,100}$/.test(value),
  );
  return {
    answers: written.filter((item) => item.includes(":")).map((item) => item.split(/:(.*)/s, 2)),
    state: Object.fromEntries(presets.map(([name, value]) => [name.slice(target.length + 1), value])),
  };
}

/** @param {{target: string, title?: string}} props */
function Procedure({ target, title }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [seen, setSeen] = useState(false);
  const [, redraw] = useState({});
  // Each version of an entry has a widget of its own. The one that a toggle reveals takes over from the address.
  useChoice();
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
    );
    if (holder.current && !seen) observer.observe(holder.current);
    return () => observer.disconnect();
  }, [seen]);

  const { answers, state } = fromAddress(target);
  const presets = Object.keys(state).map((name) => `${target}.${name}`);
  /** @param {Record<string, string | null>} parameters */
  function change(parameters) {
    setParameters(parameters);
    redraw({});
  }
  /** @param {import("../procedure/play.js").Played} played @param {boolean} byReader */
  function keep(played, byReader) {
    if (byReader) change({ [target]: played.answers.map((answer) => answer.join(":")).join("~") || null });
  }
  const restart = () => change(Object.fromEntries([target, ...presets].map((name) => [name, null])));
  const share = () => copy(publicAddress(`r/${target}.html${location.search}`));
  return (
    <div ref={holder} class="rb-procedure" role="group" aria-label={`Play ${title ?? target}`}>
      {seen && (
        <Player target={target} state={state} answers={answers} onPlayed={keep}>
          <button type="button" class="rb-button" disabled={!answers.length && !presets.length} onClick={restart}>
            Start again
          </button>
          <button type="button" class="rb-button" onClick={share}>
            Share
          </button>
        </Player>
      )}
    </div>
  );
}

defineWidget("procedure", Procedure);
