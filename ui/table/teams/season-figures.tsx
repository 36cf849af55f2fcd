import type { ReactNode } from "react";
import type { SeasonReport } from "../../../controller/messages/season-report.js";
import { useDraftState } from "../../shared/drafts/use-draft.js";
import { Panel } from "../../shared/panel.js";
import { counted } from "../../shared/words.js";
import { PlayerTables } from "../game-report/players.js";
import { TeamBadge } from "./team-badge.js";

interface FiguresProps {
  readonly report: SeasonReport;
}

const LEADERS_SHOWN = 5;

const COLUMNS = [
  ["wins", "W", "Wins"],
  ["losses", "L", "Losses"],
  ["ties", "T", "Ties"],
  ["scored", "For", "Points scored"],
  ["allowed", "Agst", "Points allowed"],
] as const;

export function TeamStandings({ report }: FiguresProps): ReactNode {
  return (
    <Panel title="Standings" level={2}>
      <table>
        <thead>
          <tr>
            <th>Team</th>
            {COLUMNS.map(([key, short, name]) => (
              <th key={key}>
                <abbr title={name}>{short}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.standings.map((standing) => (
            <tr key={standing.team.id}>
              <th scope="row">
                <span className="ranked">
                  <span className="number">{standing.rank}</span> <TeamBadge team={standing.team} />
                </span>
              </th>
              {COLUMNS.map(([key]) => (
                <td key={key}>{standing[key]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

export function SeasonLeaderBoards({ report }: FiguresProps): ReactNode {
  const boards = report.leaders.filter(({ leaders }) => leaders.length > 0);
  return (
    <Panel title="Leaders" level={2} aside={<span className="caption">{counted(report.games, "game")}</span>}>
      {boards.length === 0 && <p className="quiet">No player of a saved team has been credited with a play yet.</p>}
      <div className="leader-boards">
        {boards.map(({ figure, name, leaders }) => (
          <div key={figure}>
            <h3 className="caption">{name}</h3>
            <ol className="rows" aria-label={name}>
              {leaders.slice(0, LEADERS_SHOWN).map(({ player, team, value }) => (
                <li key={`${team.id} ${player.id}`}>
                  <span className="number">{player.number}</span>{" "}
                  <span className="who">
                    <bdi>{player.name}</bdi> <bdi className="quiet">{team.name}</bdi>
                  </span>{" "}
                  <b className="leader-value">{value}</b>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Panel>
  );
}

/** One team's players at a time. */
export function SeasonTotals({ report: { totals } }: FiguresProps): ReactNode {
  const [id, choose] = useDraftState("team of the totals", "");
  const { team, games, lines } = totals.find((each) => each.team.id === id) ?? totals[0];
  return (
    <Panel title="Totals" level={2} aside={<span className="caption">{counted(games, "game")}</span>}>
      <label className="typed">
        Team
        <select value={team.id} onChange={({ target }) => choose(target.value)}>
          {totals.map((each) => (
            <option key={each.team.id} value={each.team.id}>
              {each.team.name}
            </option>
          ))}
        </select>
      </label>
      <div className="columns">
        <PlayerTables lines={lines} />
      </div>
    </Panel>
  );
}
