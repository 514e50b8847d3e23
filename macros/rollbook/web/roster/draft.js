/** The roster being worked on. A change counts once the engine has accepted it, and is then saved. */
import { useLayoutEffect, useState } from "preact/hooks";
import { ask, messageOf } from "../engine.js";
import { onChoice, setParameters } from "../settings/choice.js";
import { collection, newId } from "../store.js";
import { toast } from "../toast.jsx";

/** @import {Review, Roster} from "./shapes" */

/** @type {import("../store.js").Collection<{setup: string, roster: Roster}>} */
export const saved = collection(
  "rosters",
  (value) => typeof value?.roster?.group === "string" && Array.isArray(value.roster.members),
);

export class Draft {
  /** @type {Roster[]} */
  history = [];
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Goes up whenever lines move, so that a tap aimed at the old places cannot hit another line. */
  #layout = 0;

  /**
   * @param {string} setup
   * @param {Review} review
   * @param {string | undefined} id Where it is saved. A new or shared roster gets a place at its first change.
   */
  constructor(setup, review, id) {
    this.setup = setup;
    this.review = review;
    this.id = id;
  }

  /**
   * @param {string} setup
   * @param {unknown} roster
   * @param {string} [id]
   */
  static async open(setup, roster, id) {
    return new Draft(setup, await ask("roster.review", { setup, roster }), id);
  }

  /** Follows the reader's settings and their other tabs. @returns {() => void} A function that stops it. */
  follow() {
    this.#showInAddress();
    const stops = [
      onChoice(() => this.#inTurn(() => this.#show(this.review.roster))),
      saved.subscribe(() => this.#adoptSaved()),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /**
   * @param {(roster: Roster) => unknown} change Alters the copy that it is given.
   * @param {{moves?: boolean}} about Whether lines change place.
   * @returns {Promise<boolean>} Whether it was made.
   */
  edit(change, { moves = false } = {}) {
    const layout = this.#layout;
    return this.#inTurn(async () => {
      if (layout !== this.#layout) return false;
      const before = this.review.roster;
      const after = structuredClone(before);
      change(after);
      await this.#show(after, moves, () => this.history.push(before));
      this.save();
      return true;
    });
  }

  undo() {
    return this.#inTurn(async () => {
      const before = this.history.at(-1);
      if (!before) return;
      await this.#show(before, true, () => this.history.pop());
      this.save();
    });
  }

  save() {
    this.id ??= newId();
    saved.put(this.id, { setup: this.setup, roster: this.review.roster });
    this.#announce();
  }

  #adoptSaved() {
    return this.#inTurn(async () => {
      const roster = this.id && saved.get(this.id)?.roster;
      if (!roster || JSON.stringify(roster) === JSON.stringify(this.review.roster)) return;
      // Undoing from here would wipe out the other tab's change.
      await this.#show(roster, true, () => (this.history = []));
    });
  }

  /**
   * @param {Roster} roster
   * @param {boolean} moves
   * @param {() => unknown} accepted
   */
  async #show(roster, moves = false, accepted = () => {}) {
    this.review = await ask("roster.review", { setup: this.setup, roster });
    if (moves) this.#layout += 1;
    accepted();
    this.#announce();
  }

  #announce() {
    this.#showInAddress();
    for (const listener of this.listeners) listener();
  }

  /** The address holds the whole roster, so it survives a reload even where storage is blocked. */
  #showInAddress() {
    setParameters({ roster: this.review.packed, saved: this.id ?? null });
  }

  /** @param {() => Promise<boolean | void>} job It gives `false` if it chose to do nothing. */
  #inTurn(job) {
    const done = this.#queue.then(job).then(
      (made) => made !== false,
      (error) => (toast(`Not changed: ${messageOf(error)}.`), false),
    );
    this.#queue = done;
    return done;
  }
}

/** The latest review. The page and its sheets each call this. @param {Draft} draft */
export function useReview(draft) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = () => redraw({});
    draft.listeners.add(listener);
    return () => void draft.listeners.delete(listener);
  }, [draft]);
  return draft.review;
}
