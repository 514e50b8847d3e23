/** Keeps a component in step with the settings, the store and the engine. */
import { useLayoutEffect, useState } from "preact/hooks";
import { ask, messageOf } from "./engine.js";
import { current, onChoice } from "./settings/choice.js";

/** The edition and house rules in force. It is the same object until they change. */
export function useChoice() {
  const [choice, setChoice] = useState(current);
  useLayoutEffect(() => onChoice(() => setChoice(current())), []);
  return choice;
}

/**
 * @template T
 * @param {import("./store.js").Collection<T>} items
 */
export function useCollection(items) {
  const [all, setAll] = useState(items.all);
  useLayoutEffect(() => items.subscribe(() => setAll(items.all())), [items]);
  return all;
}

/**
 * The engine's answer, asked for again whenever the question or the settings change. The last `value` stays meanwhile.
 * @param {string} call
 * @param {object} args
 * @param {number} [seed]
 * @returns {{value?: any, error?: string, waiting: boolean}}
 */
export function useAnswer(call, args, seed = 0) {
  const question = JSON.stringify([call, args, seed, useChoice()]);
  const [answer, setAnswer] = useState(/** @type {{to?: string, value?: any, error?: string}} */ ({}));
  useLayoutEffect(() => {
    let wanted = true;
    ask(call, args, { seed }).then(
      (value) => wanted && setAnswer({ to: question, value }),
      (error) => wanted && setAnswer(({ value }) => ({ to: question, value, error: messageOf(error) })),
    );
    return () => void (wanted = false);
  }, [question]);
  return { ...answer, waiting: answer.to !== question };
}
