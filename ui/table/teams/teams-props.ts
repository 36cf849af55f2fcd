import type { TableState } from "../../../controller/messages/table-state.js";
import type { TeamCommand, TeamList } from "../../../controller/messages/teams.js";
import type { TeamsClient } from "./teams-client.js";

export interface TeamsProps {
  readonly client: TeamsClient;
  readonly state: TableState;
  readonly list: TeamList;
  /** Resolves to whether the change was made, and has the list fetched again. */
  readonly change: (command: TeamCommand) => Promise<boolean>;
}
