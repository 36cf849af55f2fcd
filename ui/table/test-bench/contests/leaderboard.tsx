import type { ReactNode } from "react";
import type { Contest } from "../../../../competition/contest/contest.js";
import { leaderboardOf, type LeaderboardRow } from "../../../../competition/contest/leaderboard.js";
import { inchesInWords } from "../../../../competition/contest/marks.js";

function placeInWords({ place, entrant }: LeaderboardRow): string {
  if (place === null) return entrant.isWithdrawn ? "Out" : "";
  if (place.certainty === "unclear") return `${place.best}–${place.worst}`;
  return `${place.certainty === "tied" ? "T" : ""}${place.best}`;
}

export function Leaderboard({ contest, most }: { readonly contest: Contest; readonly most?: number }): ReactNode {
  const rows = leaderboardOf(contest).slice(0, most);
  const hasTries = contest.form.tries > 1;
  return (
    <>
      <h2>
        <bdi>{contest.name}</bdi>
      </h2>
      <table className="leaderboard">
        <thead>
          <tr>
            <th scope="col">Place</th>
            <th scope="col">Entrant</th>
            {hasTries && <th scope="col">Tries</th>}
            <th scope="col">Inches</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.entrant.id}>
              <td>{placeInWords(row)}</td>
              <th scope="row">
                <bdi>{row.entrant.name}</bdi>
              </th>
              {hasTries && (
                <td className="tries">{row.marks.map(({ eighths }) => inchesInWords(eighths)).join(" + ")}</td>
              )}
              <td>{row.total && inchesInWords(row.total.eighths)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.some(({ place }) => place?.certainty === "unclear") && (
        <p className="leaderboard-note">A range of places is too close for the camera to call.</p>
      )}
    </>
  );
}
