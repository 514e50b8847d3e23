/** Lets the site be installed, and says whether it is ready to use with no signal. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keepOffline } from "../offline/keeper.js";
import { root, site } from "../site.js";
import { defineWidget } from "../widgets.js";

const NEWS_MS = 4000;
const TROUBLES = {
  full: "Not saved for offline use: this device is out of space.",
  blocked: "Not saved for offline use: this browser does not allow it here.",
  interrupted: "Not saved for offline use yet: the download did not finish. It will go on at your next visit.",
};

/** It floats over the page while there is news, and otherwise rests in the footer. */
function Offline() {
  const [state, setState] = useState(/** @type {import("../offline/keeper.js").Keeping} */ ({ isReady: false }));
  const [isNews, setIsNews] = useState(false);
  const [isPutOff, setIsPutOff] = useState(false);
  const { isReady, progress, trouble, update } = state;
  const isSaving = !isReady && progress !== undefined;

  useEffect(() => void keepOffline((change) => setState((before) => ({ ...before, ...change }))), []);
  useLayoutEffect(() => {
    if (isSaving) return setIsNews(true);
    const timer = setTimeout(() => setIsNews(false), NEWS_MS);
    return () => clearTimeout(timer);
  }, [isSaving]);

  const isFloating = isNews || (update && !isPutOff);
  return (
    <div class={isFloating ? "rb-offline rb-floating" : "rb-offline"}>
      <span aria-live="polite">
        {isReady ? "Ready offline" : trouble ? TROUBLES[trouble] : (isSaving || isNews) && "Saving for offline use"}
        {update && <span> · A new version is ready</span>}
      </span>
      {isSaving && <progress value={progress} aria-label="Files saved" />}
      {update && (
        <button type="button" class="rb-button rb-primary" onClick={update}>
          Update
        </button>
      )}
      {update && !isPutOff && (
        <button type="button" class="rb-button" onClick={() => setIsPutOff(true)}>
          Later
        </button>
      )}
    </div>
  );
}

// From file:// a browser refuses both the manifest and the worker, and the site is on the device already.
if (location.protocol !== "file:") {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: `${root}manifest.webmanifest` }),
  );
  if (!site.serving && isSecureContext) defineWidget("offline", Offline);
}
