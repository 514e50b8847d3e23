/** Draws the form that the engine describes: see rollbook_dice/attack/form.py. */
import { useId } from "preact/hooks";

/**
 * @typedef {{value: string, label: string, group: string}} Option
 *
 * @typedef {object} Field
 * @property {"choice" | "number" | "several" | "flag"} kind
 * @property {string} name
 * @property {string} label
 * @property {string} value
 * @property {string} default
 * @property {Option[]} [options]
 * @property {string[]} [clears]
 * @property {boolean} [digits_only]
 * @property {string} [error]
 * @property {string} [warning]
 *
 * @typedef {{field: Field, value: string, set: (value: string) => void}} Props
 */

const MOST_BUTTONS = 3;

/** @param {{options: Option[]}} props */
function Options({ options }) {
  return [...new Set(options.map(({ group }) => group))].map((group) => {
    const items = options
      .filter((option) => option.group === group)
      .map(({ value, label }) => <option value={value}>{label}</option>);
    return group ? <optgroup label={group}>{items}</optgroup> : items;
  });
}

/** @param {Props} props */
function Choice({ field: { label, options = [] }, value, set }) {
  const id = useId();
  if (options.length > MOST_BUTTONS) {
    return (
      <select
        aria-label={label}
        class="rb-attack-line"
        value={value}
        onChange={(event) => set(event.currentTarget.value)}
      >
        <Options options={options} />
      </select>
    );
  }
  return (
    <div role="radiogroup" aria-label={label} class="rb-attack-line rb-attack-segments">
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={id} checked={option.value === value} onChange={() => set(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}

/** @param {Props} props */
function Typed({ field, value, set }) {
  return (
    <label class="rb-attack-number">
      {field.label}
      <input
        value={value}
        inputMode={field.digits_only ? "numeric" : "text"}
        autoComplete="off"
        maxLength={8}
        aria-invalid={Boolean(field.error)}
        class={value === field.default ? "" : "rb-attack-typed"}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}

/** @param {Props} props */
function Several({ field: { label, options = [] }, value, set }) {
  const picked = value.split(",").filter(Boolean);
  /** @param {MouseEvent & {currentTarget: HTMLElement}} event @param {string} item */
  function remove(event, item) {
    // The button is about to go, and would take the keyboard's place with it.
    if (!event.detail) event.currentTarget.parentElement?.querySelector("select")?.focus();
    set(picked.filter((other) => other !== item).join(","));
  }
  return (
    <div role="group" aria-label={label} class="rb-attack-line rb-attack-several">
      {options
        .filter((option) => picked.includes(option.value))
        .map((option) => (
          <button
            key={option.value}
            type="button"
            class="rb-button"
            aria-label={`Remove ${option.label}`}
            onClick={(event) => remove(event, option.value)}
          >
            {option.label} ×
          </button>
        ))}
      <select
        aria-label={`Add ${label.toLowerCase()}`}
        value=""
        onChange={(event) => set([...picked, event.currentTarget.value].join(","))}
      >
        <option value="">Add {label.toLowerCase()}</option>
        <Options options={options.filter((option) => !picked.includes(option.value))} />
      </select>
    </div>
  );
}

/** @param {Props} props */
function Flag({ field, value, set }) {
  return (
    <label class="rb-attack-line rb-switch">
      <input
        type="checkbox"
        checked={value === "1"}
        onChange={(event) => set(event.currentTarget.checked ? "1" : "0")}
      />
      {field.label}
    </label>
  );
}

/** In the order that they stand in a section. */
const CONTROLS = { choice: Choice, number: Typed, several: Several, flag: Flag };

/** @param {{title: string, fields: Field[], answers: Record<string, string>, answer: (field: Field, value: string) => void}} props */
export function Fields({ title, fields, answers, answer }) {
  return (
    <fieldset>
      <legend>{title}</legend>
      <div class="rb-attack-fields">
        {Object.entries(CONTROLS).flatMap(([kind, Control]) =>
          fields
            .filter((field) => field.kind === kind)
            .map((field) => (
              <Control
                key={field.name}
                field={field}
                value={field.warning ? field.value : (answers[field.name] ?? field.default)}
                set={(value) => answer(field, value)}
              />
            )),
        )}
      </div>
      {fields.map(({ error, warning }) => (error ?? warning) && <p class="rb-error">{error ?? warning}</p>)}
    </fieldset>
  );
}
