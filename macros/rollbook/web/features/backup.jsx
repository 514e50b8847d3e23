/** Export and import of everything that the reader keeps, in the settings sheet. */
import { useRef, useState } from "preact/hooks";
import { BadBackup, LARGEST_FILE, merge, readBackup, writeBackup } from "../backup/file.js";
import { site } from "../site.js";
import { isSaved, raw } from "../store.js";
import { defineWidget } from "../widgets.js";

function exportAll() {
  const href = URL.createObjectURL(new Blob([writeBackup(raw.all(), site.name)], { type: "application/json" }));
  const download = `${site.name} backup ${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
}

/**
 * @param {File} file
 * @returns {Promise<{message: string, undo: Map<string, string | null>}>}
 */
async function importAll(file) {
  if (file.size > LARGEST_FILE) throw new BadBackup(`This file is over the limit of ${LARGEST_FILE / 1e6} MB.`);
  const backup = readBackup(await file.text());
  const before = raw.all();
  const writes = merge(before, backup);
  raw.put(writes);
  const count = writes.size === 1 ? "1 item" : `${writes.size} items`;
  const warning = isSaved() ? "" : " This browser could not store them all, so keep the file.";
  return {
    message: writes.size ? `Imported ${count}.${warning}` : "Everything in this backup is here already.",
    undo: new Map([...writes.keys()].map((key) => [key, before.get(key) ?? null])),
  };
}

function Backup() {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState(
    /** @type {{message?: string, error?: string, undo?: Map<string, string | null>}} */ ({}),
  );
  const { message, error, undo } = outcome;

  /** @param {HTMLInputElement} input */
  async function onPick(input) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      setOutcome(await importAll(file));
    } catch (fault) {
      const reason = fault instanceof BadBackup ? fault.message : "This file could not be read.";
      setOutcome({ error: `${reason} Nothing was changed.` });
    }
    // Otherwise picking the same file again would do nothing.
    input.value = "";
  }

  return (
    <fieldset>
      <legend>Backup</legend>
      <p class="rb-aside">Your settings, pins, rolls and saved work stay in this browser. One file holds them all.</p>
      <div class="rb-controls">
        <button type="button" class="rb-button" onClick={exportAll}>
          Export
        </button>
        <button type="button" class="rb-button" onClick={() => picker.current?.click()}>
          Import
        </button>
        {undo && undo.size > 0 && (
          <button
            type="button"
            class="rb-button"
            onClick={() => {
              raw.put(undo);
              setOutcome({ message: "The import is undone." });
            }}
          >
            Undo import
          </button>
        )}
        <input
          ref={picker}
          hidden
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget }) => onPick(currentTarget)}
        />
      </div>
      <p aria-live="polite" class={error && "rb-error"}>
        {error ?? message}
      </p>
    </fieldset>
  );
}

defineWidget("backup", Backup);
