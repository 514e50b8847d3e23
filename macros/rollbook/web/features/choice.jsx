/** The one control for edition and house rules, and the banner for a link that brings its own. */
import { on } from "../events.js";
import { useChoice, useCollection } from "../hooks.js";
import {
  activeRules,
  choose,
  current,
  describe,
  houseNames,
  isVisiting,
  leaveLink,
  linked,
  onChoice,
  preferences,
} from "../settings/choice.js";
import { applyStyles, followTheme } from "../settings/styles.js";
import { openSheet } from "../sheet.jsx";
import { site } from "../site.js";
import { onTrouble } from "../store.js";
import { toast } from "../toast.jsx";
import { defineWidget, mountWidgets } from "../widgets.js";

const THEMES = { auto: "As my device", light: "Light", dark: "Dark" };
const TROUBLES = {
  full: "This browser's storage is full, so that change will not be saved. Clear the dice log to make room.",
  blocked: "This browser blocks storage, so changes will not be saved. The site still works.",
};

/**
 * @param {string} id A set or a single rule.
 * @param {boolean} wanted
 */
function toggle(id, wanted) {
  const choice = current();
  const [sets, rules] = [site.rules[id]?.sets ?? [], Object.keys(site.rules)];
  const house = choice.house.filter((name) => name !== id && !site.rules[name]?.sets.includes(id));
  if (wanted) return choose({ house: [...house, id] });
  // Taking one rule out of a set leaves the set's other rules on, singly.
  const kept = house.filter((name) => !sets.includes(name));
  const [before, after] = [house, kept].map((names) => activeRules({ ...choice, house: names }));
  return choose({ house: [...kept, ...rules.filter((r) => r !== id && before?.includes(r) && !after?.includes(r))] });
}

/** @param {{id: string, label: string, checked: boolean}} props */
function Switch({ id, label, checked }) {
  return (
    <label class="rb-switch">
      <input type="checkbox" checked={checked} onChange={(event) => toggle(id, event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** @param {{legend: string, options: [string, string][], value: string, onPick: (value: string) => void}} props */
function Options({ legend, options, value, onPick }) {
  return (
    <fieldset class="rb-options">
      <legend>{legend}</legend>
      {options.map(([id, label]) => (
        <label>
          <input type="radio" name={legend} value={id} checked={id === value} onChange={() => onPick(id)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

/** @param {string} [set] With none, the rules that are in no set. */
const rulesOf = (set) => Object.entries(site.rules).filter(([, { sets }]) => (set ? sets.includes(set) : !sets.length));

function Control() {
  const choice = useChoice();
  const active = activeRules(choice);
  const theme = useCollection(preferences).get("theme") || "auto";
  const editions = Object.entries(site.editions);
  /** @param {string} [set] */
  const switches = (set) =>
    rulesOf(set).map(([id, { name }]) => <Switch id={id} label={name} checked={active.includes(id)} />);
  return (
    <>
      {editions.length > 1 && (
        <Options
          legend="Edition"
          options={editions.map(([id, { name, short }]) => [id, name === short ? name : `${short}: ${name}`])}
          value={choice.edition}
          onPick={(edition) => choose({ edition })}
        />
      )}
      {Object.keys({ ...site.sets, ...site.rules }).length > 0 && (
        <fieldset>
          <legend>House rules</legend>
          {Object.entries(site.sets).map(([id, { name }]) => (
            <div class="rb-set">
              <Switch id={id} label={name} checked={choice.house.includes(id)} />
              <details>
                <summary>
                  {rulesOf(id).filter(([rule]) => active.includes(rule)).length} of {rulesOf(id).length} on
                  <span class="rb-unseen"> in {name}</span>
                </summary>
                {switches(id)}
              </details>
            </div>
          ))}
          {switches()}
        </fieldset>
      )}
      <Options
        legend="Look"
        options={Object.entries(THEMES)}
        value={theme}
        onPick={(picked) => {
          preferences.put("theme", picked);
          choose({});
        }}
      />
      <div data-widget="backup" />
    </>
  );
}

function LinkBanner() {
  const choice = useChoice();
  const { unknown } = linked();
  if (!isVisiting() && !unknown.length) return null;
  return (
    <aside class="rb-banner" aria-label="This link's settings">
      {unknown.length > 0 && <p>This site does not have the link's "{unknown.join(", ").slice(0, 200)}".</p>}
      {isVisiting() && (
        <>
          <p>This link shows {describe(choice)}.</p>
          <button type="button" class="rb-button" onClick={() => choose(choice)}>
            Keep these settings
          </button>
          <button type="button" class="rb-button" onClick={() => leaveLink()}>
            Use mine
          </button>
        </>
      )}
    </aside>
  );
}

/** @param {{rule: string}} props */
function OwnSwitch({ rule }) {
  return <Switch id={rule} label="Use this rule" checked={activeRules(useChoice()).includes(rule)} />;
}

function show() {
  const choice = current();
  const names = houseNames(choice);
  const edition = Object.keys(site.editions).length > 1 ? [site.editions[choice.edition]?.short] : [];
  const summary = [...edition, ...(names.length > 1 ? [`${names[0]} +${names.length - 1}`] : names)].join(" · ");
  for (const label of document.querySelectorAll("[data-settings-summary]")) label.textContent = summary || "Settings";
  for (const label of document.querySelectorAll("[data-settings-in-full]")) label.textContent = describe(choice);
}

show();
followTheme();
onChoice(() => {
  applyStyles();
  show();
});
on("click", "[data-settings]", () => mountWidgets(openSheet("Edition and house rules", <Control />)));
defineWidget("link-settings", LinkBanner);
defineWidget("house-rule", OwnSwitch);

let warned = false;
onTrouble((trouble) => {
  if (!warned) toast(TROUBLES[trouble]);
  warned = true;
});
