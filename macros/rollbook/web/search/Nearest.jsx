/** On the page for an unknown address: what the reader may have meant by its last part. */
import { HitLink } from "./HitLink.jsx";
import { useHits } from "./hits.js";

const MOST_SHOWN = 6;

export function Nearest() {
  const file =
    location.pathname
      .replace(/(\/index\.html|\/)$/, "")
      .split("/")
      .at(-1) ?? "";
  // Unlike decodeURIComponent, this accepts a cut-off escape.
  const wanted = (new URLSearchParams(`file=${file}`).get("file") ?? "").replace(/\.html?\b.*/, "");
  const { query, hits } = useHits(wanted);
  if (query === undefined) return null;
  if (!hits.length) return <p>Nothing here has a name like “{wanted}”.</p>;
  return (
    <>
      <h2>Nearest to “{wanted}”</h2>
      <ul class="rb-nearest">
        {hits.slice(0, MOST_SHOWN).map((hit) => (
          <li>
            <HitLink hit={hit} />
          </li>
        ))}
      </ul>
    </>
  );
}
