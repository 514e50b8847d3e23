/** Draws thrown dice: pips for a D6, and the number or name for any other. */

/** @typedef {{die: string, face: number | string, kept: boolean}} Face */

/** The cells of a three-by-three grid that each number fills. */
const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];

/** @param {{faces: Face[]}} props */
export function Dice({ faces }) {
  return (
    <span class="rb-faces">
      {faces.map(({ die, face, kept }) => (
        <span class={`rb-face${kept ? "" : " rb-dropped"}`}>
          {die === "D6" && (
            <svg viewBox="0 0 30 30" aria-hidden="true">
              {[...(PIPS[Number(face)] ?? "")].map(Number).map((cell) => (
                <circle cx={7.5 + 7.5 * (cell % 3)} cy={7.5 + 7.5 * Math.floor(cell / 3)} r="2.7" />
              ))}
            </svg>
          )}
          <span class={die === "D6" ? "rb-unseen" : ""}>{face}</span>
          <span class="rb-unseen">{kept ? " " : " (dropped) "}</span>
        </span>
      ))}
    </span>
  );
}
