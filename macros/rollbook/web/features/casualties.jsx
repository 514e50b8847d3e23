/** A battle's casualties, each taken through one procedure, and the models whose cards are remembered. */
import { useState } from "preact/hooks";
import { CardEditor } from "../casualties/CardEditor.jsx";
import { Casualty, offerBack } from "../casualties/Casualty.jsx";
import { casualties, remembered, switches } from "../casualties/records.js";
import { useAnswer, useChoice, useCollection } from "../hooks.js";
import { openSheet } from "../sheet.jsx";
import { site } from "../site.js";
import { newId } from "../store.js";
import { defineWidget } from "../widgets.js";

/** @typedef {import("../casualties/CardEditor.jsx").Model} Model */

/** @param {{target: string}} props The procedure, whose values describe the models and their cards. */
function Casualties({ target }) {
  const { value: form, error } = useAnswer("cards.form", { target });
  const list = [...useCollection(casualties)].toReversed();
  const cards = [...useCollection(remembered)];
  const standing = useCollection(switches);
  const [open, setOpen] = useState(list[0]?.[0] ?? "");
  if (!form) return error ? <p class="rb-error">{error}.</p> : <p class="rb-waiting">Getting the dice ready…</p>;
  /** @type {Model[]} */
  const models = form.models;
  /** @type {{id: string, name: string}[]} */
  const questions = form.switches;

  /** @param {string} name @param {string} model @param {string} [of] */
  function add(name, model, of) {
    // Two unfinished results for one card would each start from it, and the later would overwrite the earlier.
    const unfinished = of && list.find(([, casualty]) => casualty.of === of && !casualty.settled);
    const id = unfinished ? unfinished[0] : newId();
    if (!unfinished) casualties.put(id, { name, model, ...(of && { of }), answers: [] });
    setOpen(id);
  }
  /** @param {Model} model */
  function addUnnamed(model) {
    let number = 1;
    while (list.some(([, { name }]) => name === `${model.name} ${number}`)) number += 1;
    add(`${model.name} ${number}`, model.id);
  }
  function clear() {
    for (const [id] of list) casualties.remove(id);
    offerBack("Cleared the list. The cards keep their results.", () =>
      list.forEach(([id, casualty]) => casualties.put(id, casualty)),
    );
  }
  /** @param {string} [id] */
  const edit = (id) =>
    openSheet(id ? "Edit card" : "New card", <CardEditor target={target} models={models} {...(id && { id })} />);

  return (
    <div class="rb-casualties">
      <fieldset>
        <legend>Who went down?</legend>
        <div class="rb-chips">
          {cards.map(
            ([id, { name, model, gone }]) =>
              !gone && (
                <button type="button" key={id} class="rb-button" onClick={() => add(name, model, id)}>
                  {name}
                </button>
              ),
          )}
        </div>
        <div class="rb-answers rb-short">
          {models.map((model) => (
            <button type="button" class="rb-button rb-primary" onClick={() => addUnnamed(model)}>
              {model.name}
            </button>
          ))}
        </div>
      </fieldset>
      {list.length > 0 && <h2 class="rb-unseen">Casualties</h2>}
      {list.map(([id, casualty]) => (
        <Casualty
          key={id}
          target={target}
          switchIds={questions.map((one) => one.id)}
          id={id}
          casualty={casualty}
          isOpen={id === open}
          toggle={() => setOpen(id === open ? "" : id)}
        />
      ))}
      <div class="rb-controls">
        {questions.map(({ id, name }) => (
          <label>
            {name}
            <select
              value={String(standing.get(id) ?? "")}
              onChange={({ currentTarget: { value } }) =>
                value ? switches.put(id, value === "true") : switches.remove(id)
              }
            >
              <option value="">Ask once a battle</option>
              <option value="true">Yes</option>
              <option value="false">No</option>
            </select>
          </label>
        ))}
        <button type="button" class="rb-button" disabled={!list.length} onClick={clear}>
          New battle
        </button>
      </div>
      <h2>Remembered cards</h2>
      {!cards.length && (
        <p class="rb-aside">
          With a card, earlier results count next time and you get the new numbers, within their limits.
        </p>
      )}
      {cards.map(([id, model]) => (
        <CardSummary key={id} saved={model} sort={models.find((one) => one.id === model.model)} edit={() => edit(id)} />
      ))}
      <div class="rb-controls">
        <button type="button" class="rb-button" onClick={() => edit()}>
          Add a card
        </button>
      </div>
    </div>
  );
}

/** @param {{saved: import("../casualties/records.js").Remembered, sort: Model | undefined, edit: () => void}} props */
function CardSummary({ saved: { name, card, gone, edition }, sort, edit }) {
  const stats = sort?.stats.flatMap(({ id, suffix }) =>
    card.stats?.[id] === undefined ? [] : `${id}\u00a0${card.stats[id]}${suffix}`,
  );
  const held = sort?.fields.flatMap(({ id, options }) =>
    [card[id]].flat().flatMap((item) => options?.find(({ value }) => value === item)?.label ?? []),
  );
  const other =
    edition !== useChoice().edition && `Made for ${site.editions[edition]?.short ?? edition}: check its profile.`;
  return (
    <div class="rb-card-summary">
      <p>
        <strong>{name}</strong> {gone && "(off the roster)"}
        <span class="rb-aside">{stats?.join(" · ")}</span>
        {held?.join(", ")}
        {other && <span class="rb-aside">{other}</span>}
      </p>
      <button type="button" class="rb-button" aria-label={`Edit ${name}`} onClick={edit}>
        Edit
      </button>
    </div>
  );
}

defineWidget("casualties", Casualties);
