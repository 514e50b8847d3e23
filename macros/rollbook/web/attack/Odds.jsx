/** The odds as bar charts. Each is a table, so it reads the same without its bars. */
import { useState } from "preact/hooks";
import { Text } from "../rolling/Text.jsx";

/**
 * @typedef {{name: string, note: string, share: number, percent: string, probability: string}} Bar
 * @typedef {{id: string, title: string, caption: string, bars: Bar[]}} Chart
 */

/** @param {{chart: Chart, isExact: boolean}} props */
function BarChart({ chart: { title, caption, bars }, isExact }) {
  return (
    <table class="rb-attack-chart">
      <caption>
        <b>{title}</b> <span class="rb-aside">{caption}</span>
      </caption>
      <tbody>
        {bars.map(({ name, note, share, percent, probability }) => (
          <tr key={name}>
            <th scope="row">
              {name} <span class="rb-aside">{note}</span>
              <svg aria-hidden="true">
                <rect width={`${100 * share}%`} height="100%" />
              </svg>
              {isExact && <span class="rb-aside rb-attack-exact">{probability}</span>}
            </th>
            <td>{percent}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {{charts: Chart[], assumptions: import("../rolling/Text.jsx").Part[][]}} props */
export function Odds({ charts, assumptions }) {
  const [isExact, setExact] = useState(false);
  return (
    <>
      {charts.map((chart) => (
        <BarChart key={chart.id} chart={chart} isExact={isExact} />
      ))}
      <label class="rb-switch">
        <input type="checkbox" checked={isExact} onChange={() => setExact(!isExact)} />
        Show exact fractions
      </label>
      {assumptions.length > 0 && (
        <>
          <h3>What these odds assume</h3>
          <ul class="rb-aside">
            {assumptions.map((parts) => (
              <li>
                <Text parts={parts} />
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
