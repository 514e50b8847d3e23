/** The attack-odds tool: a form, its odds, and the same attack played out. */
import { useRef } from "preact/hooks";
import { Fields } from "../attack/Fields.jsx";
import { Odds } from "../attack/Odds.jsx";
import { Playthrough } from "../attack/Playthrough.jsx";
import { useAttackState } from "../attack/state.js";
import { copy } from "../clipboard.jsx";
import { useAnswer } from "../hooks.js";
import { Text } from "../rolling/Text.jsx";
import { publicAddress } from "../settings/addresses.js";
import { defineWidget } from "../widgets.js";

/**
 * @typedef {import("../rolling/Text.jsx").Part} Part
 *
 * @typedef {object} Forecast See rollbook_dice/attack/forecast.py.
 * @property {{title: string, fields: import("../attack/Fields.jsx").Field[]}[]} form
 * @property {string[]} errors
 * @property {import("../attack/Odds.jsx").Bar[]} [headline]
 * @property {import("../attack/Odds.jsx").Chart[]} [charts]
 * @property {{title: string, names: Part[]}[]} [traits]
 * @property {Part[][]} [cautions]
 * @property {Part[][]} [assumptions]
 */

/** @param {{forecast: Forecast}} props */
function SmallPrint({ forecast: { traits = [], cautions = [] } }) {
  return (
    <div class="rb-attack-notes">
      <p class="rb-aside">
        {traits.map(({ title, names }) => (
          <>
            <b>{title}:</b> <Text parts={names} />.{" "}
          </>
        ))}
      </p>
      {cautions.map((parts) => (
        <p class="rb-borrowed">
          <Text parts={parts} />
        </p>
      ))}
    </div>
  );
}

/** @param {HTMLElement | null} heading */
function jumpTo(heading) {
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

function AttackTool() {
  const { state, change, answer, undo } = useAttackState();
  const { answers, throws } = state;
  const weighed = useAnswer("attack.forecast", { answers });
  const played = useAnswer("attack.play", { answers, throws });
  const oddsHeading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const playHeading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  /** @type {Forecast | undefined} */
  const forecast = weighed.value;
  const problem = weighed.error ?? forecast?.errors[0];

  return (
    <div class="rb-attack" aria-busy={weighed.waiting}>
      <div class="rb-controls">
        <button type="button" class="rb-button" onClick={() => jumpTo(oddsHeading.current)}>
          Charts
        </button>
        <button type="button" class="rb-button" onClick={() => jumpTo(playHeading.current)}>
          Play
        </button>
        <button type="button" class="rb-button" onClick={() => change(() => ({ answers: {}, throws: [] }))}>
          Reset
        </button>
        <button
          type="button"
          class="rb-icon rb-link"
          aria-label="Copy a link to this attack"
          onClick={() => copy(publicAddress())}
        />
      </div>
      <div class="rb-attack-headline">
        <div role="status" aria-label="Main chances">
          {problem ? (
            <span class="rb-error">{problem}</span>
          ) : (
            (forecast?.headline?.map(({ name, percent }) => (
              <span>
                <b>{percent}</b> <small>{name} </small>
              </span>
            )) ?? <span class="rb-waiting">Starting the dice…</span>)
          )}
        </div>
        <button type="button" class="rb-button" disabled={!undo} onClick={undo}>
          Undo
        </button>
      </div>
      {forecast && (
        <div class="rb-attack-columns">
          <div>
            {forecast.form.map(({ title, fields }, at) => (
              <div key={title}>
                <Fields title={title} fields={fields} answers={answers} answer={answer} />
                {at === 0 && <SmallPrint forecast={forecast} />}
              </div>
            ))}
          </div>
          <div>
            <h2 ref={oddsHeading} tabIndex={-1}>
              The odds
            </h2>
            {problem ? (
              <p class="rb-error">{problem}</p>
            ) : (
              <Odds charts={forecast.charts ?? []} assumptions={forecast.assumptions ?? []} />
            )}
          </div>
          <div class="rb-attack-play">
            <h2 ref={playHeading} tabIndex={-1}>
              Play it out
            </h2>
            <p class="rb-aside">Tap what your own dice show, or have them rolled.</p>
            {played.error ? (
              <p class="rb-error">{played.error}.</p>
            ) : (
              played.value && <Playthrough played={played.value} state={state} change={change} />
            )}
          </div>
        </div>
      )}
    </div>
  );
}

defineWidget("attack", AttackTool);
