/** The attack being weighed: the player's answers and throws, kept in the address, with a way back. */
import { useLayoutEffect, useState } from "preact/hooks";
import { CARRIED, setParameters } from "../settings/choice.js";

/**
 * @typedef {object} State
 * @property {Record<string, string>} answers Only those that differ from what the weapon and fighters give.
 * @property {string[]} throws
 * @property {string} [typing] The field that this change was typed in.
 */

const THROWS = "throws";
const NOT_ANSWERS = new Set(["edition", "house", CARRIED, THROWS]);

/** @returns {State} */
function fromAddress() {
  const asked = new URLSearchParams(location.search);
  return {
    answers: Object.fromEntries([...asked].filter(([name]) => !NOT_ANSWERS.has(name))),
    throws: asked.get(THROWS)?.split(",").filter(Boolean) ?? [],
  };
}

/** @param {State} state */
function toAddress({ answers, throws }) {
  const stale = Object.keys(fromAddress().answers).map((name) => [name, null]);
  setParameters({ ...Object.fromEntries(stale), ...answers, [THROWS]: throws.join(",") || null });
}

export function useAttackState() {
  const [[state, ...earlier], setHistory] = useState(() => /** @type {[State, ...State[]]} */ ([fromAddress()]));
  useLayoutEffect(() => toAddress(state), [state]);

  /** @param {(now: State) => State} next The keystrokes of one number are one change. */
  function change(next) {
    setHistory(([now, ...before]) => {
      const after = next(now);
      return after === now || (after.typing && after.typing === now.typing)
        ? [after, ...before]
        : [after, now, ...before];
    });
  }

  /** @param {import("./Fields.jsx").Field} field @param {string} value */
  function answer(field, value) {
    const stale = [field.name, ...(field.clears ?? [])];
    change((now) => ({
      answers: {
        ...Object.fromEntries(Object.entries(now.answers).filter(([name]) => !stale.includes(name))),
        ...(value !== field.default && { [field.name]: value }),
      },
      throws: [],
      typing: field.kind === "number" ? field.name : undefined,
    }));
  }

  const [previous, ...older] = earlier;
  return {
    state,
    change,
    answer,
    undo: previous && (() => setHistory([{ ...previous, typing: undefined }, ...older])),
  };
}
