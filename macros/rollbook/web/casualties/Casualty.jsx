/** One casualty: its procedure, whose result goes on its card when it ends and comes off again on an undo. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Player } from "../procedure/Player.jsx";
import { current } from "../settings/choice.js";
import { toast } from "../toast.jsx";
import { canReopen, casualties, remembered, standingAnswers, writeCard } from "./records.js";

/** @param {{target: string, switchIds: string[], id: string, casualty: import("./records.js").Casualty, isOpen: boolean, toggle: () => void}} props */
export function Casualty({ target, switchIds, id, casualty, isOpen, toggle }) {
  const { name, model, of, answers, settled } = casualty;
  const card = of ? remembered.get(of)?.card : undefined;
  const state = settled?.state ?? { ...standingAnswers(id), model, ...(card && { card }) };
  const reopens = canReopen(casualty);
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (isOpen && !settled) section.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  /** @param {import("../procedure/play.js").Played} played @param {boolean} byReader */
  function keep(played, byReader) {
    if (!played.pending && !settled) {
      const after = played.state.card;
      const asked = switchIds.filter((one) => played.answers.some(([question]) => question === one));
      const learned = Object.fromEntries(asked.map((one) => [one, played.state[one]]));
      writeCard(of, after, Boolean(played.state.gone));
      casualties.put(id, {
        ...casualty,
        answers: played.answers,
        settled: { under: current(), state, after, learned },
      });
    } else if (byReader) {
      writeCard(of, settled?.state.card, false);
      casualties.put(id, { name, model, ...(of && { of }), answers: played.answers });
    }
  }

  function remove() {
    const before = of && remembered.get(of);
    if (reopens) writeCard(of, settled?.state.card, false);
    casualties.remove(id);
    offerBack(`Removed ${name}${settled && of && reopens ? ", and took the result off the card" : ""}.`, () => {
      if (of && before) remembered.put(of, before);
      casualties.put(id, casualty);
    });
  }

  return (
    <section ref={section} class="rb-casualty" aria-label={name}>
      <h3>
        <button type="button" aria-expanded={isOpen} onClick={toggle}>
          {name}
        </button>
        <button type="button" class="rb-icon rb-close" aria-label={`Remove ${name}`} onClick={remove} />
      </h3>
      <Player
        target={target}
        state={state}
        answers={answers}
        {...(settled && { under: settled.under })}
        onPlayed={keep}
        view={isOpen ? "whole" : "sheet"}
        fixed={!reopens}
      />
      {isOpen && settled && card && (
        <p class="rb-aside">
          {reopens ? "Saved to the card." : "The card has changed since, so this cannot be undone."}
        </p>
      )}
    </section>
  );
}

/** @param {string} message @param {() => void} restore */
export function offerBack(message, restore) {
  function undo() {
    restore();
    toast("Put back.");
  }
  toast(
    <>
      {message}{" "}
      <button type="button" class="rb-button" onClick={undo}>
        Put back
      </button>
    </>,
  );
}
