/** The sheets that add a member or an item. A name previews its entry; the button by the thumb buys it. */
import { Fragment } from "preact";
import { useAnswer } from "../hooks.js";
import { useReview } from "./draft.js";
import { Balance, Label, Notices } from "./parts.jsx";

/** @import {Draft} from "./draft.js" */
/** @import {Game, Member, MemberType, Offer, Offers} from "./shapes" */

/** @typedef {(change: (member: Member) => unknown, about?: {moves?: boolean}) => Promise<boolean>} Edit */

const UNLISTED = "Something else";

/** @param {Event} event */
function goToSection(event) {
  const menu = /** @type {HTMLSelectElement} */ (event.currentTarget);
  menu.closest(".rb-roster-picker")?.querySelectorAll("h3")[menu.selectedIndex - 1]?.scrollIntoView();
}

/** @param {{label: string, price: number | null, onClick: () => unknown}} props */
function AddButton({ label, price, onClick }) {
  return (
    <button type="button" class="rb-button rb-roster-add" onClick={onClick}>
      Add
      <span class="rb-unseen">
        {" "}
        {label}
        {price !== null && ","}
      </span>{" "}
      {price}
    </button>
  );
}

/** @param {{game: Game, draft: Draft, onPick: (type: string) => unknown}} props */
export function TypePicker({ game, draft, onPick }) {
  const review = useReview(draft);
  const { value, error } = useAnswer("roster.types", { setup: draft.setup, group: review.group.id });
  return (
    <div class="rb-roster-picker">
      {error && (
        <p class="rb-error" role="alert">
          {error}.
        </p>
      )}
      {
        /** @type {MemberType[] | undefined} */ (value)?.map((type) => {
          const hired = review.members.filter(({ id }) => id === type.id).length;
          const notes = [type.link ? type.category : "You type the price", hired > 0 && `${hired} hired`];
          return (
            <div key={type.id} class="rb-roster-line">
              <span>
                <Label line={type} /> <span class="rb-aside">{notes.filter(Boolean).join(", ")}</span>
              </span>
              <AddButton label={type.label} price={type.list_price} onClick={() => onPick(type.id)} />
            </div>
          );
        })
      }
      <div class="rb-roster-foot">
        <Balance game={game} review={review} />
      </div>
    </div>
  );
}

/** @param {{game: Game, draft: Draft, place: number, edit: Edit, onDone: () => void}} props */
export function ItemPicker({ game, draft, place, edit, onDone }) {
  const review = useReview(draft);
  // Another tab may have removed the member.
  const { type = "", options = [], items = [] } = review.roster.members[place] ?? {};
  const answer = useAnswer("roster.offers", { setup: draft.setup, group: review.group.id, buyer: type, options });
  const { sections = [], unlisted = [] } = /** @type {Partial<Offers>} */ (answer.value ?? {});
  const titles = [...sections.map(({ title }) => title), unlisted.length > 0 && UNLISTED].filter(Boolean);
  return (
    <div class="rb-roster-picker">
      {answer.error && (
        <p class="rb-error" role="alert">
          {answer.error}.
        </p>
      )}
      {sections.map(({ title, offers }) => (
        <Fragment key={title}>
          {title && <h3>{title}</h3>}
          {offers.map((offer) => (
            <OfferLine
              key={offer.id}
              offer={offer}
              owned={items.filter((item) => item.offer === offer.id).length}
              edit={edit}
            />
          ))}
        </Fragment>
      ))}
      {unlisted.length > 0 && <UnlistedForm kinds={unlisted} edit={edit} onDone={onDone} />}
      <div class="rb-roster-foot">
        <div class="rb-roster-latest" role="status">
          <Notices
            notices={review.notices.filter(({ member, unsettled }) => member === place && !unsettled).slice(-1)}
          />
        </div>
        <div role="status">
          <Balance game={game} review={review} />
        </div>
        {titles.length > 2 && (
          <select aria-label="Go to section" onChange={goToSection}>
            {["Go to", ...titles].map((title) => (
              <option key={title}>{title}</option>
            ))}
          </select>
        )}
        <button type="button" class="rb-button rb-primary" onClick={onDone}>
          Done
        </button>
      </div>
    </div>
  );
}

/** @param {{offer: Offer, owned: number, edit: Edit}} props */
function OfferLine({ offer, owned, edit }) {
  const removeLast = () =>
    edit(
      ({ items }) =>
        items.splice(
          items.findLastIndex((item) => item.offer === offer.id),
          1,
        ),
      { moves: true },
    );
  return (
    <div class={owned ? "rb-roster-line rb-roster-owned" : "rb-roster-line"}>
      <span>
        <Label line={offer} /> {owned > 0 && <b>×{owned} </b>}
        <span class="rb-aside">
          {offer.note} {offer.refusal}
        </span>
      </span>
      {owned > 0 && (
        <button type="button" class="rb-icon rb-close" aria-label={`Remove ${offer.label}`} onClick={removeLast} />
      )}
      <AddButton
        label={offer.label}
        price={offer.price}
        onClick={() => edit(({ items }) => items.push({ offer: offer.id }))}
      />
    </div>
  );
}

/** @param {{kinds: Offers["unlisted"], edit: Edit, onDone: () => void}} props */
function UnlistedForm({ kinds, edit, onDone }) {
  /** @param {SubmitEvent} event */
  async function add(event) {
    event.preventDefault();
    const item = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)));
    if (await edit(({ items }) => items.push(item))) onDone();
  }
  return (
    <form onSubmit={add}>
      <h3>{UNLISTED}</h3>
      <div class="rb-controls">
        <label class="rb-wide">
          Item
          <input name="name" required maxLength={100} autocomplete="off" />
        </label>
        <label>
          Price
          <input name="price" required inputMode="numeric" maxLength={100} autocomplete="off" />
        </label>
      </div>
      <div class="rb-controls">
        <label class="rb-wide">
          Kind
          <select name="unlisted">
            {kinds.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" class="rb-button">
          Add item
        </button>
      </div>
    </form>
  );
}
