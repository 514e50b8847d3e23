/** A roll: its dice, what it means, and buttons for what follows. */
import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../engine.js";
import { site } from "../site.js";
import { Dice } from "./Dice.jsx";
import { roll } from "./log.js";
import { Ref, Text } from "./Text.jsx";

/** @typedef {{name: string, notation: string, total: number | null, faces: import("./Dice.jsx").Face[]}} Throw */
/** @typedef {{target: string, name: string, dice: string | null, reroll: string[]}} Offer */
/**
 * @typedef {Throw & {target: string, result: string, modifier: number, then: Offer[], row?: string, range?: string,
 *   named?: boolean, see?: string, parts?: import("./Text.jsx").Part[], rolls?: Throw[], rerolled?: boolean,
 *   borrowed?: boolean, edition?: string, house?: string[]}} Step
 */

/** @param {{rolling: Promise<Step[]>, titled?: boolean}} props `titled` names what was rolled. */
export function Result({ rolling, titled = false }) {
  const [state, setState] = useState(/** @type {{of?: unknown, steps?: Step[], error?: string}} */ ({}));
  useLayoutEffect(() => {
    let wanted = true;
    rolling.then(
      (steps) => wanted && setState({ of: rolling, steps }),
      (error) => wanted && setState({ of: rolling, error: messageOf(error) }),
    );
    return () => void (wanted = false);
  }, [rolling]);
  if (state.error) return <p class="rb-error">{state.error.replace(/^./, (first) => first.toUpperCase())}.</p>;
  if (!state.steps) return <p class="rb-waiting">Getting the dice ready…</p>;
  return (
    // A new key redraws a roll that happens to match the last, so that it is seen and heard.
    <div key={state.of} class="rb-outcome">
      {state.steps.map((step) => (
        <Outcome step={step} titled={titled} />
      ))}
    </div>
  );
}

/** @param {{step: Step, titled: boolean}} props */
function Outcome({ step, titled }) {
  const hasName = step.named || step.rerolled;
  return (
    <>
      {titled && <p class="rb-aside">{step.row ? <Ref to={step.target}>{step.name}</Ref> : step.name}</p>}
      <p class="rb-throw">
        <Dice faces={step.faces} />
        {step.modifier !== 0 && <span>{step.modifier > 0 ? ` +${step.modifier}` : ` −${-step.modifier}`}</span>}
        {step.total !== null && <span class="rb-total"> = {step.total} </span>}
        {hasName && <strong>{step.see ? <Ref to={step.see}>{step.result}</Ref> : step.result}</strong>}
        {step.rerolled && <span> Roll again.</span>}
      </p>
      {Boolean(step.parts?.length) && (
        <p>
          <Text parts={step.parts ?? []} />
        </p>
      )}
      {step.rolls?.map(({ name, notation, faces, total }) => (
        <p class="rb-throw rb-further">
          {notation} for {name.replaceAll("_", " ")}: <Dice faces={faces} /> {total !== null && `= ${total}`}
        </p>
      ))}
      {step.borrowed && (
        <p class="rb-borrowed">Rolled on the {site.editions[step.edition ?? ""]?.short} version; yours has none.</p>
      )}
      {titled && step.house?.map((rule) => <p class="rb-house">House rule: {site.rules[rule]?.name}</p>)}
      {step.then.map((offer) => (
        <FollowUp offer={offer} />
      ))}
    </>
  );
}

/** @param {{offer: Offer}} props */
function FollowUp({ offer }) {
  const [rolling, setRolling] = useState(/** @type {Promise<Step[]> | undefined} */ (undefined));
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    const given = String(new FormData(event.currentTarget).get("given")).trim();
    event.currentTarget.reset();
    setRolling(roll({ target: offer.target, given, reroll: offer.reroll, ...(offer.dice && { dice: offer.dice }) }));
  }
  return (
    <div class="rb-follow-up">
      <form class="rb-controls" onSubmit={submit}>
        <button class="rb-button">Next: roll {offer.name}</button>
        <label>
          My dice
          <input name="given" placeholder={offer.dice ?? ""} inputMode="decimal" autoComplete="off" enterKeyHint="go" />
        </label>
      </form>
      {rolling && <Result rolling={rolling} titled />}
    </div>
  );
}
