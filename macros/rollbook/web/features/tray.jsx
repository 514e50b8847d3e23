/** The dice tray: any expression, the game's own dice, and the log. `?roll=` replays a logged roll. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copy } from "../clipboard.jsx";
import { ask } from "../engine.js";
import { on } from "../events.js";
import { useCollection } from "../hooks.js";
import { log, roll } from "../rolling/log.js";
import { Result } from "../rolling/Result.jsx";
import { publicAddress } from "../settings/addresses.js";
import { setParameters } from "../settings/choice.js";
import { openSheet } from "../sheet.jsx";
import { site } from "../site.js";

const SHOWN_AT_FIRST = 30;
const REPLAY_PARAMETERS = ["roll", "seed", "modifier", "given", "dice", "reroll"];

/** @param {NonNullable<import("../rolling/log.js").Logged["replay"]>} replay */
function replayAddress({ request: { target, reroll, ...rest }, seed, choice }) {
  const asked = Object.entries({ roll: target, seed: String(seed), ...rest, reroll: reroll?.join(",") });
  return publicAddress("index.html", Object.fromEntries(asked.map(([name, value]) => [name, value || null])), choice);
}

function Log() {
  const all = [...useCollection(log)].toReversed();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const [removed, setRemoved] = useState(/** @type {typeof all} */ ([]));
  /** @param {typeof all} rolls */
  function remove(rolls) {
    for (const [id] of rolls) log.remove(id);
    setRemoved(rolls);
  }
  function restore() {
    for (const [id, logged] of removed) log.put(id, logged);
    setRemoved([]);
  }
  return (
    <>
      <div class="rb-controls">
        <h3>Log</h3>
        <button type="button" class="rb-button" disabled={!all.length} onClick={() => remove(all.slice(0, 1))}>
          Undo last
        </button>
        <button type="button" class="rb-button" disabled={!all.length} onClick={() => remove(all)}>
          Clear
        </button>
        {removed.length > 0 && (
          <button type="button" class="rb-button" onClick={restore}>
            Put back
          </button>
        )}
      </div>
      <ol class="rb-log">
        {all.slice(0, shown).map(([id, { time, name, result, dice, replay }]) => (
          <li key={id}>
            <time>{new Date(time).toLocaleTimeString([], { timeStyle: "short" })}</time>
            <span>
              {name} {dice.join(", ") !== result && <small>[{dice.join(", ")}]</small>} <b>{result}</b>
            </span>
            {replay && (
              <button
                type="button"
                class="rb-icon rb-link"
                aria-label={`Copy a link that replays ${name}: ${result}`}
                onClick={() => copy(replayAddress(replay))}
              />
            )}
          </li>
        ))}
      </ol>
      {all.length > shown && (
        <button type="button" class="rb-button" onClick={() => setShown(Infinity)}>
          Show all {all.length}
        </button>
      )}
    </>
  );
}

/** @param {{replayed?: Promise<import("../rolling/Result.jsx").Step[]>}} props */
function Tray({ replayed }) {
  const [rolling, setRolling] = useState(replayed);
  const [count, setCount] = useState(1);
  const result = useRef(/** @type {HTMLDivElement | null} */ (null));
  // On a short screen the buttons can be reached only by scrolling the result away.
  useLayoutEffect(() => void result.current?.closest("dialog")?.scrollTo(0, 0), [rolling]);
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    const [target = "", given = ""] = [...new FormData(event.currentTarget).values()].map((text) =>
      String(text).trim(),
    );
    setRolling(roll({ target: target || "D6", given }));
  }
  return (
    <>
      <div ref={result} class="rb-result rb-tray-result" role="status">
        {replayed && rolling === replayed && <p class="rb-aside">A replay of the roll in this link.</p>}
        {rolling && <Result rolling={rolling} titled />}
      </div>
      <div class="rb-controls">
        <span class="rb-steps">
          <button
            type="button"
            class="rb-button"
            aria-label="Fewer dice"
            onClick={() => setCount(Math.max(count - 1, 1))}
          >
            −
          </button>
          <output aria-label="Number of dice">{count} ×</output>
          <button type="button" class="rb-button" aria-label="More dice" onClick={() => setCount(count + 1)}>
            +
          </button>
        </span>
        {site.dice.map((die) => {
          const target = count === 1 ? die : `${count} ${die}`;
          return /^\d/.test(die) && count > 1 ? null : (
            <button type="button" class="rb-button" onClick={() => setRolling(roll({ target }))}>
              {die}
            </button>
          );
        })}
      </div>
      <form class="rb-controls" onSubmit={submit}>
        <label class="rb-wide">
          Dice or table
          <input name="target" placeholder="2D6x10" autoComplete="off" autoCapitalize="off" spellcheck={false} />
        </label>
        <label>
          My dice
          <input name="given" autoComplete="off" enterKeyHint="go" />
        </label>
        <button class="rb-button rb-primary">Roll</button>
      </form>
      <Log />
    </>
  );
}

on("click", "[data-tray]", () => openSheet("Dice tray", <Tray />));

const asked = new URLSearchParams(location.search);
if (asked.has("roll")) {
  const [target, seed, modifier, given, dice, reroll] = REPLAY_PARAMETERS.map((name) => asked.get(name) ?? "");
  const request = { target, modifier, given, dice, reroll: reroll?.split(",") };
  const replayed = /^\d{1,15}$/.test(seed ?? "")
    ? ask("roll", request, { seed: Number(seed) })
    : Promise.reject(new Error("This link is cut short: it has no seed to replay"));
  openSheet("Dice tray", <Tray replayed={replayed} />).addEventListener("close", () =>
    setParameters(Object.fromEntries(REPLAY_PARAMETERS.map((name) => [name, null]))),
  );
}
