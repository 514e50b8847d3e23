/** Plays any procedure. Its owner keeps the answers, in the address or in storage. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useCollection } from "../hooks.js";
import { Dice } from "../rolling/Dice.jsx";
import { Text } from "../rolling/Text.jsx";
import { preferences } from "../settings/choice.js";
import { usePlay } from "./play.js";
import { QuestionPrompt, RollPrompt } from "./Prompt.jsx";

const OWN_DICE = "own-dice";
const RECENT_ROLLS = 3;

/**
 * @param {import("./play.js").Game & {view?: "latest" | "whole" | "sheet", fixed?: boolean, children?: import("preact").ComponentChildren}} props
 * `view` shows the latest rolls, every turn, or the sheet alone. `fixed` rules out undo. Children are further buttons.
 */
export function Player({ view = "latest", fixed = false, children, ...game }) {
  const { played, error, moves, move, replay } = usePlay(game);
  const ownDice = useCollection(preferences).get(OWN_DICE) === true;
  const next = useRef(/** @type {HTMLDivElement | null} */ (null));
  // The button that was pressed has gone, so the keyboard and the screen reader move to what follows it.
  useLayoutEffect(() => {
    if (!moves) return;
    next.current?.focus({ preventScroll: true });
    // Show as much of the whole as fits, and the next step for certain.
    next.current?.parentElement?.scrollIntoView({ block: "nearest", behavior: "instant" });
    next.current?.scrollIntoView({ block: "nearest" });
  }, [moves]);

  const trouble = error ?? played?.problem;
  const alert = trouble && (
    <p class="rb-error" role="alert">
      {trouble.replace(/^./, (first) => first.toUpperCase())}.
    </p>
  );
  if (!played) {
    return error ? (
      <div class="rb-player">
        {alert}
        <div class="rb-controls">
          <button type="button" class="rb-button" onClick={replay}>
            Try again
          </button>
          {children}
        </div>
      </div>
    ) : (
      <p class="rb-waiting">Getting the dice ready…</p>
    );
  }
  const { answers, transcript, pending } = played;
  if (view === "sheet") return pending ? <p class="rb-aside">Not finished.</p> : <Sheet played={played} />;

  const answer = (/** @type {string} */ given) =>
    move([...answers, [pending?.name ?? "", given]], ownDice ? "" : "rolls");
  const asked = transcript.findLastIndex(({ type }) => type === "ask") + 1;
  const shown = view === "whole" ? transcript : transcript.slice(asked).slice(-RECENT_ROLLS);
  // A new key clears what was chosen for the turn before.
  const turn = JSON.stringify([answers, pending]);
  return (
    <div class="rb-player">
      <div role="status">{shown.length > 0 && <Turns turns={shown} />}</div>
      {alert}
      <div ref={next} tabIndex={-1} class="rb-next" role="group" aria-label={pending ? "Next step" : "Result"}>
        {pending?.type === "ask" && <QuestionPrompt key={turn} question={pending} answer={answer} />}
        {pending?.type === "roll" && <RollPrompt key={turn} roll={pending} ownDice={ownDice} answer={answer} />}
        {!pending && <Sheet played={played} />}
      </div>
      {pending && <Sheet played={played} />}
      <div class="rb-controls">
        <button
          type="button"
          class="rb-button"
          disabled={fixed || !answers.length}
          onClick={() => move(answers.slice(0, -1))}
        >
          Undo
        </button>
        {children}
        <label class="rb-switch">
          <input type="checkbox" checked={ownDice} onChange={() => preferences.put(OWN_DICE, !ownDice)} />
          My dice
        </label>
      </div>
      {shown.length < transcript.length && (
        <details>
          <summary class="rb-aside">Every step so far</summary>
          <Turns turns={transcript} />
        </details>
      )}
    </div>
  );
}

/** @param {{turns: import("./play.js").Turn[]}} props */
function Turns({ turns }) {
  return (
    <div class="rb-turns">
      {turns.map((turn) =>
        turn.type === "ask" ? (
          <p class="rb-aside">
            {turn.label} <strong>{turn.result}</strong>
          </p>
        ) : (
          <Thrown turn={turn} />
        ),
      )}
    </div>
  );
}

/** @param {{turn: import("./play.js").Turn}} props */
function Thrown({ turn: { label, faces, modifier, total, result, row, rerolled, parts } }) {
  return (
    <div class="rb-turn">
      <Dice faces={faces} />
      <p>
        <span class="rb-aside">
          {label}
          {row && `: ${total}`}
          {modifier !== 0 && ` (with ${modifier < 0 ? "−" : "+"}${Math.abs(modifier)})`}
        </span>{" "}
        {rerolled ? `${result}: roll again.` : <strong>{result}</strong>}
        {parts?.length ? ": " : ""}
        <Text parts={parts ?? []} />
      </p>
    </div>
  );
}

/** @param {{played: import("./play.js").Played}} props */
function Sheet({ played: { sheet, notes } }) {
  return (
    <>
      {sheet.length > 0 && (
        <div class="rb-findings">
          {sheet.map(({ label, lines }) => (
            <div>
              {label && <span>{label}</span>}
              <div>
                {lines.map((line) => (
                  <p>
                    <Text parts={line} />
                  </p>
                ))}
              </div>
            </div>
          ))}
        </div>
      )}
      {notes.map((line) => (
        <p class="rb-house">
          <Text parts={line} />
        </p>
      ))}
    </>
  );
}
