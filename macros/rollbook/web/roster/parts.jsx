/** Small pieces that the roster tool's screens share. */
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Ref } from "../rolling/Text.jsx";

/** @import {Game, Named, Notice, Review} from "./shapes" */

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {{line: {label: string, link: string | null}}} props */
export const Label = ({ line }) => (line.link ? <Ref to={line.link}>{line.label}</Ref> : <>{line.label}</>);

/** @param {{entries: Named[]}} props */
export const Links = ({ entries }) =>
  entries.map(({ id, label }, at) => (
    <Fragment key={id}>
      {at > 0 && ", "}
      <Ref to={id}>{label}</Ref>
    </Fragment>
  ));

/**
 * A text box that reports when the player has finished, and goes back if the change is refused.
 * @param {{value: string | number, onEnter: (typed: string) => Promise<boolean>, numeric?: boolean, label?: string, placeholder?: string}} props
 */
export function Field({ value, onEnter, numeric, label, placeholder }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const latest = useRef(value);
  latest.current = value;
  // The box is not bound to `value`, or any redraw would wipe out what is being typed.
  const reset = () => void (box.current && (box.current.value = String(latest.current)));
  useLayoutEffect(reset, [value]);
  return (
    <input
      ref={box}
      type="text"
      class={numeric ? "rb-roster-number" : undefined}
      inputMode={numeric ? "numeric" : undefined}
      enterKeyHint="done"
      autocomplete="off"
      maxLength={100}
      aria-label={label}
      placeholder={placeholder}
      onFocus={({ currentTarget }) => numeric && currentTarget.select()}
      onChange={({ currentTarget }) => onEnter(currentTarget.value).then(reset)}
    />
  );
}

/** @param {{game: Game, review: Review}} props */
export function Balance({ game, review }) {
  const { left } = review;
  return (
    <b class={left < 0 ? "rb-error" : undefined}>
      {Math.abs(left)} {game.words.currency} {left < 0 ? "over" : "left"}
    </b>
  );
}

/** @param {{notices: Notice[], review?: Review}} props With `review`, a notice names the member that it is about. */
export function Notices({ notices, review }) {
  return (
    <>
      {notices.map(({ text, rule, member, unsettled }, at) => {
        const about = member === null ? undefined : review?.members[member];
        return (
          <p key={at} class={unsettled ? "rb-roster-notice" : "rb-roster-notice rb-roster-broken"}>
            <b>
              {unsettled ? "Unsettled" : "Broken"}
              {about && ` (${about.name || about.label})`}:
            </b>{" "}
            {text} <Ref to={rule.id}>{rule.label}</Ref>
          </p>
        );
      })}
    </>
  );
}
