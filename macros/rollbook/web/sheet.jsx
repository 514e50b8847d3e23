/** A dialog: a sheet from the bottom on a phone, and a box on a wide screen. */
import { render } from "preact";

/**
 * @param {string} title
 * @param {import("preact").ComponentChildren} content
 * @returns {HTMLDialogElement} Closing it also removes it.
 */
export function openSheet(title, content) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "rb-sheet md-typeset";
  dialog.setAttribute("aria-label", title);
  render(
    <>
      <div class="rb-sheet-head">
        <h2>{title}</h2>
        <button type="button" class="rb-icon rb-close" aria-label="Close" onClick={() => dialog.close()} />
      </div>
      <div class="rb-sheet-body">{content}</div>
    </>,
    dialog,
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    render(null, dialog);
    dialog.remove();
  });
  dialog.showModal();
  return dialog;
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
