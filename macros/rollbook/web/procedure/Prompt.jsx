/** The question or roll that a procedure is waiting for. */
import { useState } from "preact/hooks";
import { Ref } from "../rolling/Text.jsx";

const MOST_BUTTONS = 12;
const MOST_DICE_ROWS = 3;

/** @typedef {(given: string) => void} Answer */

/** @param {{question: import("./play.js").Question, answer: Answer}} props */
export function QuestionPrompt({ question, answer }) {
  const { label, min, max } = question;
  const numbers = () => Array.from({ length: max - min + 1 }, (_, at) => String(min + at));
  const options =
    question.options ?? (max - min < MOST_BUTTONS ? numbers().map((value) => ({ value, label: value })) : null);
  return (
    <fieldset>
      <legend>{label}</legend>
      {options && options.length <= MOST_BUTTONS ? (
        <div class={question.options ? "rb-answers" : "rb-answers rb-short"}>
          {options.map((option) => (
            <button type="button" class="rb-button" onClick={() => answer(option.value)}>
              {option.label}
            </button>
          ))}
        </div>
      ) : (
        <Typed answer={answer}>
          {options ? (
            <select name="given" aria-label={label}>
              {options.map((option) => (
                <option value={option.value} selected={option.value === question.default}>
                  {option.label}
                </option>
              ))}
            </select>
          ) : (
            <input
              name="given"
              aria-label={label}
              type="number"
              inputMode="numeric"
              required
              min={min}
              max={max}
              defaultValue={question.default === "0" ? "" : question.default}
            />
          )}
        </Typed>
      )}
    </fieldset>
  );
}

/** @param {{roll: import("./play.js").Roll, ownDice: boolean, answer: Answer}} props */
export function RollPrompt({ roll, ownDice, answer }) {
  const [counts, setCounts] = useState(/** @type {Record<string, number>} */ ({}));
  const chosen = Object.entries(counts).flatMap(([id, count]) => (count ? [`${id}=${count}`] : []));
  const give = (/** @type {string} */ dice) => answer([dice, ...chosen].join("|"));
  return (
    <fieldset>
      <legend>{roll.table ? <Ref to={roll.table}>{roll.label}</Ref> : roll.label}</legend>
      {roll.modifiers.map((modifier) => (
        <ModifierControl
          modifier={modifier}
          count={counts[modifier.id] ?? 0}
          setCount={(count) => setCounts({ ...counts, [modifier.id]: count })}
        />
      ))}
      {ownDice && <OwnDice roll={roll} give={give} />}
      <div class="rb-answers">
        <button type="button" class={ownDice ? "rb-button" : "rb-button rb-primary"} onClick={() => give("")}>
          Roll {roll.notation}
          {ownDice && " for me"}
        </button>
      </div>
    </fieldset>
  );
}

/** @param {{modifier: import("./play.js").Modifier, count: number, setCount: (count: number) => void}} props */
function ModifierControl({ modifier: { name, value, each }, count, setCount }) {
  const label = `${name} (${value < 0 ? "−" : "+"}${Math.abs(value)})`;
  return each ? (
    <div class="rb-switch" role="group" aria-label={label}>
      <span class="rb-steps">
        <button type="button" class="rb-button" aria-label="Fewer" onClick={() => setCount(Math.max(0, count - 1))}>
          −
        </button>
        <output>{count}</output>
        <button type="button" class="rb-button" aria-label="More" onClick={() => setCount(count + 1)}>
          +
        </button>
      </span>
      {label}
    </div>
  ) : (
    <label class="rb-switch">
      <input type="checkbox" checked={count > 0} onChange={() => setCount(1 - count)} />
      {label}
    </label>
  );
}

/** A tap for each die where that is quicker than typing. @param {{roll: import("./play.js").Roll, give: Answer}} props */
function OwnDice({ roll: { dice, notation }, give }) {
  const [shown, setShown] = useState(/** @type {(number | string | undefined)[]} */ (dice.map(() => undefined)));
  if (dice.length > MOST_DICE_ROWS || dice.some(({ faces }) => faces.length > MOST_BUTTONS)) {
    return (
      <Typed answer={give}>
        <input
          name="given"
          aria-label={`Your ${notation}`}
          placeholder="Each die, with commas between"
          required
          autoComplete="off"
        />
      </Typed>
    );
  }
  /** @param {number} at @param {number | string} face */
  function pick(at, face) {
    const now = shown.with(at, face);
    setShown(now);
    if (!now.includes(undefined)) give(now.join(","));
  }
  return (
    <>
      {dice.map(({ name, faces }, at) => (
        <div class="rb-answers rb-short" role="group" aria-label={dice.length > 1 ? `Die ${at + 1}` : name}>
          {dice.length > 1 && <span class="rb-aside">Die {at + 1}</span>}
          {faces.map((face) => (
            <button type="button" class="rb-button" aria-pressed={shown[at] === face} onClick={() => pick(at, face)}>
              {face}
            </button>
          ))}
        </div>
      ))}
    </>
  );
}

/** @param {{answer: Answer, children: import("preact").ComponentChildren}} props The child is a field named `given`. */
function Typed({ answer, children }) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    answer(String(new FormData(event.currentTarget).get("given")));
  }
  return (
    <form class="rb-typed" onSubmit={submit}>
      {children}
      <button class="rb-button rb-primary">Next</button>
    </form>
  );
}
