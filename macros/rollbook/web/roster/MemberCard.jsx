/** One member: a short summary, which opens into the controls that change it. Print always gets the summary. */
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { openSheet } from "../sheet.jsx";
import { Field, Label, Links, Notices } from "./parts.jsx";
import { ItemPicker } from "./pickers.jsx";

/** @import {Draft} from "./draft.js" */
/** @import {Extra, Game, Item, Line, Member, PricedMember, Review} from "./shapes" */

/**
 * @typedef {object} Props
 * @property {Game} game
 * @property {Draft} draft
 * @property {Review} review
 * @property {number} place
 * @property {boolean} isOpen
 * @property {(place: number) => void} onOpen -1 closes it.
 */

/**
 * @param {string[]} ids
 * @param {string} id
 */
const toggled = (ids, id) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);

/** @param {Props} props */
export function MemberCard(props) {
  const { review, place, isOpen, onOpen } = props;
  const member = /** @type {PricedMember} */ (review.members[place]);
  const opener = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => {
    if (!isOpen) return;
    opener.current?.focus({ preventScroll: true });
    opener.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <div class="rb-entry rb-roster-member" role="group" aria-label={member.name || member.label}>
      <button
        ref={opener}
        type="button"
        class="rb-roster-opener"
        aria-expanded={isOpen}
        onClick={() => onOpen(isOpen ? -1 : place)}
      >
        <span>
          <b>{member.name || member.label}</b>{" "}
          <span class="rb-aside">{[member.name && member.label, member.category].filter(Boolean).join(", ")}</span>
        </span>{" "}
        <b>{member.total}</b>
      </button>
      <Stats stats={member.stats} />
      <Kit member={member} />
      {member.kit.length > 0 && (
        <p class="rb-aside">
          Comes with <Links entries={member.kit} />.
        </p>
      )}
      {isOpen && <Controls {...props} member={member} />}
      <Notices notices={review.notices.filter((notice) => notice.member === place)} />
    </div>
  );
}

/** @param {{stats: Record<string, string>}} props */
function Stats({ stats }) {
  const cells = Object.entries(stats);
  if (!cells.length) return null;
  return (
    <dl class="rb-stats" style={{ "--stats": cells.length, "--half": cells.length }}>
      {cells.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A typed price shows beside the list's, so that whoever checks a roster can see it. @param {Line} line */
const priceOf = ({ price, list_price }) =>
  list_price === null || price === list_price ? price : `${price}, list price ${list_price}`;

/** @param {Extra[]} extras */
const takenOf = (extras) =>
  extras.filter((extra) => extra.taken).map(({ label, price }) => ` + ${label}${price ? ` (${price})` : ""}`);

/** @param {{member: PricedMember}} props */
function Kit({ member }) {
  return (
    <p class="rb-roster-kit">
      <Label line={member} />
      &nbsp;({priceOf(member)}){takenOf(member.options)}
      {member.items.map((item, at) => (
        <Fragment key={at}>
          , <Label line={item} />
          &nbsp;({priceOf(item)}){takenOf(item.upgrades)}
        </Fragment>
      ))}
    </p>
  );
}

/** @param {Props & {member: PricedMember}} props */
function Controls({ game, draft, place, member, onOpen }) {
  /**
   * @param {(member: Member) => unknown} change
   * @param {{moves?: boolean}} [about]
   */
  const edit = (change, about) => draft.edit(({ members }) => change(/** @type {Member} */ (members[place])), about);
  /**
   * @param {number} at
   * @param {(item: Item) => unknown} change
   */
  const editItem = (at, change) => edit(({ items }) => change(/** @type {Item} */ (items[at])));
  const equipper = useRef(/** @type {HTMLButtonElement | null} */ (null));

  function equip() {
    const picker = <ItemPicker game={game} draft={draft} place={place} edit={edit} onDone={() => sheet.close()} />;
    const sheet = openSheet(`Equip ${member.name || member.label}`, picker);
  }
  async function duplicate() {
    /** @param {import("./shapes").Roster} roster */
    const insert = ({ members }) =>
      members.splice(place + 1, 0, { .../** @type {Member} */ (members[place]), name: "" });
    if (await draft.edit(insert, { moves: true })) onOpen(place + 1);
  }
  async function remove() {
    const heading = equipper.current?.closest(".rb-roster")?.querySelector("h2");
    await draft.edit(({ members }) => members.splice(place, 1), { moves: true });
    onOpen(-1);
    heading?.focus({ preventScroll: true });
  }

  return (
    <div class="rb-roster-controls">
      <div class="rb-roster-line">
        <Field
          label={`Name of ${game.words.member}`}
          placeholder="Name"
          value={member.name}
          onEnter={(name) => edit((next) => (next.name = name))}
        />
      </div>
      <PricedLine line={member} onPrice={(price) => edit((next) => (next.price = price))} />
      <Extras extras={member.options} onToggle={(id) => edit((next) => (next.options = toggled(next.options, id)))} />
      {member.items.map((item, at) => (
        <Fragment key={at}>
          <PricedLine
            line={item}
            note={item.note}
            onPrice={(price) => editItem(at, (next) => (next.price = price))}
            onRemove={() =>
              edit(({ items }) => items.splice(at, 1), { moves: true }).then(() =>
                equipper.current?.focus({ preventScroll: true }),
              )
            }
          />
          <Extras
            extras={item.upgrades}
            onToggle={(id) => editItem(at, (next) => (next.upgrades = toggled(next.upgrades ?? [], id)))}
          />
        </Fragment>
      ))}
      <div class="rb-roster-line rb-roster-actions">
        <button type="button" class="rb-button" onClick={remove}>
          Remove
        </button>
        <button type="button" class="rb-button" onClick={duplicate}>
          Duplicate
        </button>
        <button ref={equipper} type="button" class="rb-button rb-primary" onClick={equip}>
          Equip
        </button>
      </div>
    </div>
  );
}

/** @param {{line: Line, note?: string, onPrice: (typed: string) => Promise<boolean>, onRemove?: () => unknown}} props */
function PricedLine({ line, note, onPrice, onRemove }) {
  const retyped = line.list_price !== null && line.price !== line.list_price;
  return (
    <div class="rb-roster-line">
      <span>
        <Label line={line} />{" "}
        <span class="rb-aside">
          {note} {retyped && `List price ${line.list_price}.`}
        </span>
      </span>
      {onRemove && (
        <button type="button" class="rb-icon rb-close" aria-label={`Remove ${line.label}`} onClick={onRemove} />
      )}
      <Field numeric label={`Price of ${line.label}`} value={line.price} onEnter={onPrice} />
    </div>
  );
}

/** @param {{extras: Extra[], onToggle: (id: string) => unknown}} props */
function Extras({ extras, onToggle }) {
  if (!extras.length) return null;
  return (
    <div class="rb-options">
      {extras.map(({ id, label, price, taken }) => (
        <label key={id}>
          <input type="checkbox" checked={taken} onChange={() => onToggle(id)} />
          {label}
          {price > 0 && ` +${price}`}
        </label>
      ))}
    </div>
  );
}
