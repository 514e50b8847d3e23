/** The form for a remembered model. Its stats and fields come from the data: see rollbook_dice/cards.py. */
import { useState } from "preact/hooks";
import { useAnswer } from "../hooks.js";
import { current } from "../settings/choice.js";
import { closeSheets } from "../sheet.jsx";
import { newId } from "../store.js";
import { offerBack } from "./Casualty.jsx";
import { remembered } from "./records.js";

/** @typedef {{id: string, name: string, type: "any_of" | "one_of" | "number", options: {value: string, label: string}[]}} Field */
/** @typedef {{id: string, name: string, stats: {id: string, suffix: string}[], fields: Field[]}} Model */
/** @typedef {{id: string, name: string, group: string, model: string, card: import("./records.js").Card}} Type */

/** @param {{target: string, models: Model[], id?: string}} props With no id, it makes a new one. */
export function CardEditor({ target, models, id }) {
  const saved = id ? remembered.get(id) : undefined;
  const [draft, setDraft] = useState(saved ?? { name: "", model: models[0]?.id ?? "", edition: "", card: {} });
  const [typeName, setTypeName] = useState("");
  /** @type {Type[]} */
  const types = (useAnswer("cards.types", { target }).value ?? []).filter(
    (/** @type {Type} */ type) => type.model === draft.model,
  );
  const model = models.find((one) => one.id === draft.model);
  const { card } = draft;
  const change = (/** @type {object} */ fields) => setDraft({ ...draft, card: { ...card, ...fields } });

  /** @param {string} chosen */
  function startFrom(chosen) {
    const type = types.find((one) => one.id === chosen);
    setTypeName(type?.name ?? "");
    change(type?.card ?? {});
  }
  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    const name = draft.name.trim() || typeName || model?.name || draft.model;
    remembered.put(id ?? newId(), { ...draft, name, edition: current().edition });
    closeSheets();
  }
  function forget() {
    if (!id || !saved) return;
    remembered.remove(id);
    closeSheets();
    offerBack(`Forgot ${saved.name}.`, () => remembered.put(id, saved));
  }

  return (
    <form class="rb-card-form" onSubmit={save}>
      {!saved && (
        <div class="rb-answers rb-short" role="group" aria-label="Sort of model">
          {models.map((one) => (
            <button
              type="button"
              class="rb-button"
              aria-pressed={one === model}
              onClick={() => setDraft({ ...draft, model: one.id, card: {} })}
            >
              {one.name}
            </button>
          ))}
        </div>
      )}
      <label>
        Name
        <input
          value={draft.name}
          placeholder={typeName}
          maxLength={60}
          autoComplete="off"
          onInput={(event) => setDraft({ ...draft, name: event.currentTarget.value })}
        />
      </label>
      {!saved && types.length > 0 && (
        <label key={draft.model}>
          Start from a type
          <select onChange={(event) => startFrom(event.currentTarget.value)}>
            <option value="">None: type the profile</option>
            {[...new Set(types.map(({ group }) => group))].map((group) => (
              <optgroup label={group}>
                {types.map((type) => type.group === group && <option value={type.id}>{type.name}</option>)}
              </optgroup>
            ))}
          </select>
        </label>
      )}
      <fieldset>
        <legend>Profile</legend>
        <p class="rb-aside">As it stands now, after earlier injuries and advancements. Any box may stay empty.</p>
        <div class="rb-card-stats">
          {model?.stats.map((stat) => (
            <label>
              {stat.id}
              {stat.suffix && ` (${stat.suffix})`}
              <NumberBox
                value={card.stats?.[stat.id]}
                max={99}
                set={(value) => change({ stats: { ...card.stats, [stat.id]: value } })}
              />
            </label>
          ))}
        </div>
      </fieldset>
      <details open={Boolean(saved)}>
        <summary>History and kit</summary>
        {model?.fields.map((field) => (
          <FieldControl
            key={field.id}
            field={field}
            value={card[field.id]}
            set={(value) => change({ [field.id]: value })}
          />
        ))}
      </details>
      {saved?.gone && (
        <label class="rb-switch">
          <input type="checkbox" checked={draft.gone} onChange={() => setDraft({ ...draft, gone: !draft.gone })} />
          Off the roster
        </label>
      )}
      <div class="rb-answers">
        {saved && (
          <button type="button" class="rb-button" onClick={forget}>
            Forget
          </button>
        )}
        <button class="rb-button rb-primary">Save</button>
      </div>
    </form>
  );
}

/** @param {{field: Field, value: any, set: (value: unknown) => void}} props */
function FieldControl({ field: { name, type, options }, value, set }) {
  if (type === "number") {
    return (
      <label>
        {name}
        <NumberBox value={value} max={99999} set={set} />
      </label>
    );
  }
  const many = type === "any_of";
  /** @type {string[]} */
  const held = many && Array.isArray(value) ? value : [];
  const labelOf = (/** @type {string} */ item) =>
    options.find((option) => option.value === item)?.label ?? String(item).split("--").at(-1);
  return (
    <div>
      <label>
        {name}
        <select
          value={many ? "" : (value ?? "")}
          onChange={({ currentTarget: { value: chosen } }) => set(many ? [...held, chosen] : chosen || undefined)}
        >
          <option value="">{many ? "Add…" : "None"}</option>
          {options.map((option) => (
            <option value={option.value}>{option.label}</option>
          ))}
        </select>
      </label>
      <div class="rb-chips">
        {held.map((item, at) => (
          <button
            type="button"
            class="rb-button"
            aria-label={`Remove ${labelOf(item)}`}
            onClick={() => set(held.toSpliced(at, 1))}
          >
            {labelOf(item)} ×
          </button>
        ))}
      </div>
    </div>
  );
}

/** @param {{value: number | undefined, max: number, set: (value: number | undefined) => void}} props */
function NumberBox({ value, max, set }) {
  return (
    <input
      type="number"
      inputMode="numeric"
      min={0}
      max={max}
      value={value ?? ""}
      onInput={({ currentTarget: box }) => set(box.value === "" ? undefined : box.valueAsNumber)}
    />
  );
}
