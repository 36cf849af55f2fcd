import type { ReactNode } from "react";
import { COACHES } from "../../../rules/core/seats.js";
import { PLAYER_FIGURE_KEYS, PLAYER_FIGURES, sumOfFigures } from "../../../rules/statistics/player-figures.js";
import { NOT_CREDITED, type PlayerLine } from "../../../rules/statistics/player-lines.js";
import { ReportPanel, type ReportProps } from "./panel.js";

const GROUPS = [...new Set(PLAYER_FIGURE_KEYS.map((key) => PLAYER_FIGURES[key].group))];

function GroupTable({ group, lines }: { readonly group: string; readonly lines: readonly PlayerLine[] }): ReactNode {
  const keys = PLAYER_FIGURE_KEYS.filter((key) => PLAYER_FIGURES[key].group === group);
  const own = lines.filter(({ figures }) => keys.some((key) => figures[key] !== 0));
  if (own.length === 0) return null;
  const total = sumOfFigures(own.map(({ figures }) => figures));
  return (
    <table className="player-lines" aria-label={group}>
      <thead>
        <tr>
          <th>{group}</th>
          {keys.map((key) => (
            <th key={key}>
              <abbr title={PLAYER_FIGURES[key].name}>{PLAYER_FIGURES[key].short}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {own.map(({ player, figures }) => (
          <tr key={player?.id ?? ""}>
            <th scope="row">
              {player === null ? (
                <i>{NOT_CREDITED}</i>
              ) : (
                <>
                  <b>{player.number}</b> <bdi>{player.name}</bdi>
                </>
              )}
            </th>
            {keys.map((key) => (
              <td key={key}>{figures[key]}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Team</th>
          {keys.map((key) => (
            <td key={key}>{total[key]}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** One team's lines, in a table for each group of figures. */
export function PlayerTables({ lines }: { readonly lines: readonly PlayerLine[] }): ReactNode {
  return GROUPS.map((group) => <GroupTable key={group} group={group} lines={lines} />);
}

/** The players' lines of each side that has a roster. */
export function PlayerPanels({ report: { teams, players = {} } }: ReportProps): ReactNode {
  return COACHES.map((coach) => {
    const lines = players[coach];
    return (
      lines && (
        <ReportPanel key={coach} id={`${coach}-players`} title={`${teams[coach]} players`}>
          {lines.length === 0 && <p className="quiet">No player has figured in a play yet.</p>}
          <PlayerTables lines={lines} />
        </ReportPanel>
      )
    );
  });
}
