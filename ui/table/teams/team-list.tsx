import type { ReactNode } from "react";
import { TEAM_PATHS } from "../../../controller/messages/team-limits.js";
import { DialogButton } from "../../shared/dialog-button.js";
import { Panel } from "../../shared/panel.js";
import { counted } from "../../shared/words.js";
import { ImportTeams } from "./import-teams.js";
import { TeamBadge } from "./team-badge.js";
import type { TeamsProps } from "./teams-props.js";
import { goToPlace, NEW_TEAM } from "./use-place.js";

export function TeamListView(props: TeamsProps): ReactNode {
  const { client, list } = props;
  return (
    <Panel title="Teams" level={2}>
      {list.teams.length === 0 && (
        <p>No team is saved yet. With rosters, calls name your players, and each player gets his own figures.</p>
      )}
      <div className="buttons">
        {client.hasLink && (
          <>
            <button className="primary" onClick={() => goToPlace({ team: NEW_TEAM })}>
              New team
            </button>
            <DialogButton label="Import" title="Import rosters">
              {(close) => <ImportTeams {...props} onDone={close} />}
            </DialogButton>
          </>
        )}
        {list.teams.length > 0 && (
          <a className="button" href={TEAM_PATHS.rosterCsv} download>
            Export all
          </a>
        )}
      </div>
      <ul className="team-tiles">
        {list.teams.map((team) => (
          <li key={team.id}>
            <button onClick={() => goToPlace({ team: team.id })}>
              <TeamBadge team={team} /> <span className="quiet">{counted(team.playerCount, "player")}</span>
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
