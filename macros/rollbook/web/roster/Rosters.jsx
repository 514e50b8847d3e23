/** The roster tool's first screen: saved rosters, and the groups to start one from. */
import { useLayoutEffect, useState } from "preact/hooks";
import { ask, messageOf } from "../engine.js";
import { useAnswer, useCollection } from "../hooks.js";
import { setParameters } from "../settings/choice.js";
import { toast } from "../toast.jsx";
import { Draft, saved } from "./draft.js";
import { Editor } from "./Editor.jsx";
import { counted } from "./parts.jsx";

/** @import {Game} from "./shapes" */

/** @param {string} setup */
async function fromAddress(setup) {
  const asked = new URLSearchParams(location.search);
  const id = asked.get("saved") ?? "";
  const own = saved.get(id);
  if (own) return Draft.open(setup, own.roster, id);
  const packed = asked.get("roster");
  return packed === null ? undefined : Draft.open(setup, await ask("roster.unpack", { packed }));
}

/** @param {{setup: string}} props The id of the entry that describes the game's rosters. */
export function Rosters({ setup }) {
  const game = useAnswer("roster.groups", { setup });
  const [view, setView] = useState(/** @type {{draft?: Draft | undefined, error?: string} | undefined} */ (undefined));
  /** @param {Promise<Draft | undefined>} opening */
  const open = (opening) =>
    opening.then(
      (draft) => setView({ draft }),
      (error) => setView({ error: `That did not open: ${messageOf(error)}.` }),
    );
  useLayoutEffect(() => void open(fromAddress(setup)), []);
  function leave() {
    setParameters({ roster: null, saved: null });
    setView({});
  }

  if (game.error)
    return (
      <p class="rb-error" role="alert">
        {game.error}.
      </p>
    );
  if (!game.value || !view)
    return (
      <p class="rb-waiting" role="status">
        Loading the lists…
      </p>
    );
  if (view.draft) return <Editor game={game.value} draft={view.draft} onLeave={leave} />;
  return (
    <div class="rb-roster">
      {view.error && (
        <p class="rb-error" role="alert">
          {view.error}
        </p>
      )}
      <Saved setup={setup} game={game.value} onOpen={open} />
      <h2>New {game.value.words.group}</h2>
      <div class="rb-roster-groups">
        {
          /** @type {Game} */ (game.value).groups.map(({ id, label }) => (
            <button key={id} type="button" class="rb-button" onClick={() => open(Draft.open(setup, { group: id }))}>
              {label}
            </button>
          ))
        }
      </div>
    </div>
  );
}

/** @param {{setup: string, game: Game, onOpen: (opening: Promise<Draft>) => void}} props */
function Saved({ setup, game, onOpen }) {
  const rosters = [...useCollection(saved)].filter(([, item]) => item.setup === setup).toReversed();
  if (!rosters.length)
    return <p>Choose a {game.words.group}, then add to it. Prices and limits are checked as you go.</p>;
  return (
    <>
      <h2>Saved on this device</h2>
      {rosters.map(([id, item]) => {
        const { roster } = item;
        const group = game.groups.find((each) => each.id === roster.group)?.label ?? roster.group;
        const name = String(roster.name || group);
        function remove() {
          saved.remove(id);
          toast(
            <>
              Deleted {name}.{" "}
              <button type="button" class="rb-button" onClick={() => (saved.put(id, item), toast(`${name} is back.`))}>
                Undo
              </button>
            </>,
          );
        }
        return (
          <div key={id} class="rb-roster-line">
            <button type="button" class="rb-roster-opener" onClick={() => onOpen(Draft.open(setup, roster, id))}>
              <span>
                <b>{name}</b>{" "}
                <span class="rb-aside">
                  {roster.name && `${group}, `}
                  {counted(roster.members.length, game.words.member)}
                </span>
              </span>
            </button>
            <button type="button" class="rb-icon rb-close" aria-label={`Delete ${name}`} onClick={remove} />
          </div>
        );
      })}
    </>
  );
}
