/** Keeps a procedure played up to its answers: see rollbook_dice/procedures.py. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, messageOf } from "../engine.js";
import { useChoice } from "../hooks.js";
import { note } from "../rolling/log.js";

/** @typedef {import("../rolling/Text.jsx").Part[]} Line */
/** @typedef {string[][]} Answers Each is a step's name and what it was given. */
/** @typedef {{name: string, label: string, options?: {value: string, label: string}[], min: number, max: number, default: string}} Question */
/** @typedef {{id: string, name: string, value: number, each?: boolean}} Modifier */
/** @typedef {{name: string, label: string, table?: string, notation: string, dice: {name: string, faces: (number | string)[]}[], modifiers: Modifier[]}} Roll */
/**
 * @typedef {{type: "ask" | "roll", label: string, result: string, dice: (number | string)[], modifier: number,
 *   faces: import("../rolling/Dice.jsx").Face[], total: number | null, row?: string, rerolled?: boolean, parts?: Line}} Turn
 */
/**
 * @typedef {object} Played
 * @property {Answers} answers
 * @property {Turn[]} transcript
 * @property {{label: string, lines: Line[]}[]} sheet
 * @property {Line[]} notes
 * @property {Record<string, any>} state
 * @property {({type: "ask"} & Question) | ({type: "roll"} & Roll) | null} pending
 * @property {string | null} problem
 */
/**
 * @typedef {object} Game
 * @property {string} target
 * @property {object} state
 * @property {Answers} answers
 * @property {import("../settings/choice.js").Choice} [under] Default: the reader's settings.
 * @property {(played: Played, byReader: boolean) => void} onPlayed After a reader's move, it must keep the new answers.
 */

/** @param {Game} game */
export function usePlay({ target, state, answers, under, onPlayed }) {
  const choice = useChoice();
  const rules = under ?? choice;
  const keyOf = (/** @type {Answers} */ given) => JSON.stringify([target, state, given, rules]);
  const [shown, setShown] = useState(/** @type {{played?: Played, error?: string, moves: number}} */ ({ moves: 0 }));
  const last = useRef({ key: "", request: 0, busy: false }).current;

  /** @param {Answers} given @param {string} auto @param {boolean} byReader */
  async function play(given, auto, byReader) {
    const request = ++last.request;
    last.busy = true;
    try {
      /** @type {Played} */
      const played = await ask("procedures.play", { target, state, answers: given, auto }, rules);
      if (request !== last.request) return;
      if (byReader) {
        last.key = keyOf(played.answers);
        for (const { type, label, result, dice } of played.transcript.slice(shown.played?.answers.length)) {
          if (type === "roll") note({ name: label, result, dice });
        }
      }
      setShown(({ moves }) => ({ played, moves: moves + Number(byReader) }));
      onPlayed(played, byReader);
    } catch (error) {
      if (request === last.request) setShown((before) => ({ ...before, error: messageOf(error) }));
    } finally {
      if (request === last.request) last.busy = false;
    }
  }

  // A replay never rolls, so opening a link or changing a setting cannot change the dice.
  const replay = () => play(answers, "", false);
  const key = keyOf(answers);
  useLayoutEffect(() => {
    if (key === last.key) return;
    last.key = key;
    replay();
  }, [key]);

  /** A second tap, made before the first is answered, would answer a question not yet seen. */
  const move = (/** @type {Answers} */ given, auto = "") => void (last.busy || play(given, auto, true));
  return { ...shown, move, replay };
}
