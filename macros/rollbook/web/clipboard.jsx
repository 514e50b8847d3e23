/** Copies text, and says what came of it. */
import { linksAreLocal } from "./settings/addresses.js";
import { toast } from "./toast.jsx";

const LOCAL = " The link is local: it opens only on this device, as this copy of the site has no public address.";

/**
 * @param {string} text It holds a link made by `publicAddress`.
 * @param {string} what Such as "Link".
 */
export async function copy(text, what = "Link") {
  const note = linksAreLocal ? LOCAL : "";
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied.${note}`);
  } catch {
    // Browsers keep the clipboard from plain HTTP, such as a laptop serving the club's room.
    toast(
      <label>
        Copy this yourself.{note}
        <textarea readOnly rows={3} value={text} ref={(box) => void queueMicrotask(() => box?.select())} />
      </label>,
    );
  }
}
