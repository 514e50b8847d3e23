/** One roster: its settings, its members, and a bar that keeps the balance in view. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copy } from "../clipboard.jsx";
import { Ref } from "../rolling/Text.jsx";
import { publicAddress } from "../settings/addresses.js";
import { openSheet } from "../sheet.jsx";
import { useReview } from "./draft.js";
import { MemberCard } from "./MemberCard.jsx";
import { Balance, counted, Field, Links, Notices } from "./parts.jsx";
import { TypePicker } from "./pickers.jsx";

/** @import {Draft} from "./draft.js" */
/** @import {Game, Review} from "./shapes" */

/** @param {{game: Game, draft: Draft, onLeave: () => void}} props */
export function Editor({ game, draft, onLeave }) {
  const review = useReview(draft);
  const [opened, setOpened] = useState(-1);
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    return draft.follow();
  }, [draft]);
  const { words, allowance } = game;
  const { roster, members } = review;

  function addMember() {
    /** @param {string} type */
    async function hire(type) {
      sheet.close();
      const added = await draft.edit((next) => next.members.push({ type, options: [], items: [] }));
      if (added) setOpened(draft.review.members.length - 1);
    }
    const sheet = openSheet(`Add ${words.member}`, <TypePicker game={game} draft={draft} onPick={hire} />);
  }

  return (
    <div class="rb-roster">
      <div class="rb-roster-line">
        <h2 ref={heading} tabIndex={-1}>
          {roster.name && <span class="rb-roster-printed">{roster.name}: </span>}
          <Ref to={review.group.id}>{review.group.label}</Ref>
        </h2>
        <button type="button" class="rb-button" onClick={onLeave}>
          All {words.group}s
        </button>
      </div>
      {!draft.id && members.length > 0 && (
        <div class="rb-controls">
          <p class="rb-wide rb-aside">This {words.group} came from a link. Any change saves a copy of your own.</p>
          <button type="button" class="rb-button" onClick={() => draft.save()}>
            Save a copy
          </button>
        </div>
      )}
      <div class="rb-controls">
        <label class="rb-wide">
          Name of {words.group}
          <Field value={roster.name ?? ""} onEnter={(name) => draft.edit((next) => (next.name = name))} />
        </label>
        <label>
          Budget
          <Field numeric value={review.budget} onEnter={(budget) => draft.edit((next) => (next.budget = budget))} />
        </label>
      </div>
      {allowance && (
        <label class="rb-switch">
          <input
            type="checkbox"
            checked={roster.allowance}
            onChange={() => draft.edit((next) => (next.allowance = !next.allowance))}
          />
          {allowance.label} (+{allowance.size})
        </label>
      )}
      <Provenance review={review} />
      {members.map((_, place) => (
        <MemberCard
          key={place}
          game={game}
          draft={draft}
          review={review}
          place={place}
          isOpen={place === opened}
          onOpen={setOpened}
        />
      ))}
      {members.length ? (
        <>
          <Notices notices={review.notices.filter(({ member }) => member === null)} />
          <Totals game={game} review={review} />
          <div class="rb-controls">
            <button
              type="button"
              class="rb-button"
              onClick={() => copy(publicAddress(undefined, { roster: review.packed, saved: null }))}
            >
              Copy link
            </button>
            <button type="button" class="rb-button" onClick={() => print()}>
              Print
            </button>
          </div>
        </>
      ) : (
        <p>No {words.member}s yet.</p>
      )}
      <div class="rb-roster-bar">
        <div role="status">
          <button
            type="button"
            aria-haspopup="dialog"
            onClick={() => openSheet("Limits", <Verdict game={game} review={review} />)}
          >
            <Balance game={game} review={review} /> <Tally review={review} />
          </button>
        </div>
        <button type="button" class="rb-button" disabled={!draft.history.length} onClick={() => draft.undo()}>
          Undo
        </button>
        <button type="button" class="rb-button rb-primary" onClick={addMember}>
          Add {words.member}
        </button>
      </div>
    </div>
  );
}

/** @param {{review: Review}} props */
function Tally({ review }) {
  const broken = review.notices.filter(({ unsettled }) => !unsettled).length;
  const unsettled = review.notices.length - broken;
  if (broken) return <span class="rb-error">{counted(broken, "broken limit")}</span>;
  return <span>{unsettled ? `${unsettled} unsettled` : "No limit broken"}</span>;
}

/** @param {{game: Game, review: Review}} props */
function Totals({ game, review }) {
  const { allowance } = review;
  return (
    <p>
      {counted(review.members.length, game.words.member)}, costing {review.spent}. Budget {review.budget}.{" "}
      {allowance && game.allowance && (
        <>
          The <Ref to={game.allowance.id}>{game.allowance.label}</Ref> pays {allowance.used}, with {allowance.left}{" "}
          unused.{" "}
        </>
      )}
      <Balance game={game} review={review} />.
    </p>
  );
}

/** @param {{game: Game, review: Review}} props */
function Verdict({ game, review }) {
  return (
    <>
      <Totals game={game} review={review} />
      <Notices notices={review.notices} review={review} />
      {!review.notices.length && <p>No limit known to this site is broken.</p>}
    </>
  );
}

/** Says which rules are not the official ones of the reader's edition. @param {{review: Review}} props */
function Provenance({ review }) {
  return (
    <>
      {Object.entries(review.borrowed).map(([edition, entries]) => (
        <p key={edition} class="rb-borrowed">
          Not known for your edition, so taken from the {edition}: <Links entries={entries} />.
        </p>
      ))}
      {review.house.length > 0 && (
        <p class="rb-house">
          Changed by house rules: <Links entries={review.house} />.
        </p>
      )}
    </>
  );
}
