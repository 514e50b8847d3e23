/** Plays the attack out: tap what your die shows, or have it rolled. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { ask, messageOf } from "../engine.js";
import { Dice } from "../rolling/Dice.jsx";
import { note } from "../rolling/log.js";
import { toast } from "../toast.jsx";

/**
 * @typedef {{title: string, needs: string, dice: string, shown: number | string | null, text: string}} Line
 *
 * @typedef {object} Played See rollbook_dice/attack/playthrough.py.
 * @property {string} name
 * @property {string[]} throws
 * @property {Line[]} log
 * @property {string} warning
 * @property {{title: string, needs: string, dice: string, options: {value: string, label: string}[]}} [next]
 * @property {{title: string, lines: string[]}} [ending]
 */

/** @param {{line: Line}} props */
function Said({ line: { title, needs, dice, shown, text } }) {
  return (
    <>
      {title}
      {needs && ` (${needs})`}: {shown !== null && <Dice faces={[{ die: dice, face: shown, kept: true }]} />}{" "}
      <b>{text}</b>{" "}
    </>
  );
}

/** @param {{played: Played} & Pick<ReturnType<typeof import("./state.js").useAttackState>, "state" | "change">} props */
export function Playthrough({ played, state, change }) {
  const { name, next, ending, log, warning } = played;
  const mainButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  // An attack that a link or an undo brings back is not a new roll for the evening's log.
  const thrownHere = useRef(/** @type {string | null} */ (null));
  useLayoutEffect(() => {
    if (!ending || thrownHere.current !== played.throws.join()) return;
    thrownHere.current = null;
    note({ name, result: ending.title, dice: log.flatMap(({ shown }) => shown ?? []) });
    mainButton.current?.focus({ preventScroll: true });
  }, [played]);

  /** @param {string[]} throws */
  function setThrows(throws) {
    thrownHere.current = throws.join();
    change((now) => (now === state ? { answers: now.answers, throws } : now));
  }
  /** @param {"one" | "all"} roll */
  const rollFor = (roll) =>
    ask("attack.play", { answers: state.answers, throws: state.throws, roll }).then(
      ({ throws }) => setThrows(throws),
      (error) => toast(messageOf(error)),
    );

  const lastThrow = log.findLastIndex(({ shown }) => shown !== null);
  return (
    <>
      <div role="status" class="rb-attack-prompt">
        <span class="rb-unseen">
          {log.slice(Math.max(lastThrow, 0)).map((line) => (
            <Said line={line} />
          ))}
        </span>
        {next && (
          <p>
            <b>{next.title}</b>: {next.dice}
            {next.needs && `, needs ${next.needs}`}
          </p>
        )}
        {ending && (
          <p class="rb-attack-ending">
            <b>{ending.title}</b> {ending.lines.map((line) => `${line}. `)}
          </p>
        )}
      </div>
      {next && (
        <div role="group" aria-label="Your dice show" class="rb-attack-faces">
          {next.options.map(({ value, label }) => (
            <button
              type="button"
              class="rb-button"
              onClick={() => setThrows([...(warning ? played : state).throws, value])}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <div class="rb-controls">
        <button
          ref={mainButton}
          type="button"
          class="rb-button rb-primary"
          onClick={() => (next ? rollFor("one") : setThrows([]))}
        >
          {next ? "Roll it" : "Play again"}
        </button>
        <button type="button" class="rb-button" disabled={!next} onClick={() => rollFor("all")}>
          Roll the rest
        </button>
        <button
          type="button"
          class="rb-button"
          disabled={!played.throws.length}
          onClick={() => setThrows(played.throws.slice(0, -1))}
        >
          Undo throw
        </button>
      </div>
      {warning && <p class="rb-error">{warning}</p>}
      <ol reversed class="rb-attack-log" aria-label="Steps, latest first">
        {log
          .map((line, at) => (
            <li key={at}>
              <Said line={line} />
            </li>
          ))
          .toReversed()}
      </ol>
    </>
  );
}
