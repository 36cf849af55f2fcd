import type { ReactNode } from "react";
import { TEAM_PATHS } from "../../../controller/messages/team-limits.js";
import type { CheckedTeam, TeamList } from "../../../controller/messages/teams.js";
import { hasRoster } from "../../../rules/core/rosters.js";
import { COACHES, opponentOf, UNNAMED_TEAMS, type Coach } from "../../../rules/core/seats.js";
import { useJson } from "../../shared/client/use-json.js";
import { changeTeams } from "../client/change-teams.js";
import type { TableProps } from "../client/table-props.js";
import { RosterFaults } from "./roster-faults.js";
import { useReturns } from "./use-returns.js";

interface PickerProps extends TableProps {
  readonly coach: Coach;
  readonly list: TeamList;
  readonly revision: number;
}

function SidePicker({ client, state: { game }, coach, list, revision }: PickerProps): ReactNode {
  const [own, other] = [game.rosters?.[coach], game.rosters?.[opponentOf(coach)]];
  const isSaved = list.teams.some(({ id }) => id === own?.id);
  const { value } = useJson<CheckedTeam>(own && isSaved ? `${TEAM_PATHS.roster}/${own.id}` : null, { revision });
  const checked = isSaved && value?.team.id === own?.id ? value : null;
  const pick = (team: string | null): void => void changeTeams(client, { type: "pick", game: game.id, coach, team });
  return (
    <div className="side-picker">
      {game.scheduled === undefined && (
        <label className="typed">
          {UNNAMED_TEAMS[coach]} roster
          <select value={own?.id ?? ""} onChange={({ target }) => pick(target.value || null)}>
            <option value="">None</option>
            {[...(own && !isSaved ? [own] : []), ...list.teams.filter(({ id }) => id !== other?.id)].map((team) => (
              <option key={team.id} value={team.id}>
                {team.name}
              </option>
            ))}
          </select>
        </label>
      )}
      {checked !== null && JSON.stringify(checked.team) !== JSON.stringify(own) && (
        <button onClick={() => pick(checked.team.id)}>
          Use the new roster of <bdi>{checked.team.name}</bdi>
        </button>
      )}
      {checked !== null && <RosterFaults checked={checked} />}
    </div>
  );
}

/** Lets each side take a saved team. A table that has none shows nothing. */
export function TeamPicker(table: TableProps): ReactNode {
  const revision = useReturns();
  const { value: list } = useJson<TeamList>(TEAM_PATHS.list, { revision });
  if (list === null || (list.teams.length === 0 && !hasRoster(table.state.game))) return null;
  return (
    <div className="team-names">
      {COACHES.map((coach) => (
        <SidePicker key={coach} {...table} coach={coach} list={list} revision={revision} />
      ))}
    </div>
  );
}
