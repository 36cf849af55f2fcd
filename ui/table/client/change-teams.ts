import type { Reply } from "../../../controller/messages/commands.js";
import { TEAM_PATHS } from "../../../controller/messages/team-limits.js";
import type { TeamCommand } from "../../../controller/messages/teams.js";
import { CommandIds } from "../../shared/client/command-ids.js";
import { request } from "../../shared/guard/requests.js";
import type { TableClient } from "./table-client.js";

const NO_ANSWER = "The table did not answer, so that may or may not be done. Try again: it will not be done twice.";

const ids = new CommandIds();

/** Resolves to whether the change was made. It is posted, since a roster is too large for a socket's message. */
export function changeTeams(client: TableClient, command: TeamCommand): Promise<boolean> {
  return request(async (refuse) => {
    const id = ids.for(command);
    const reply = await client.post<Reply>(TEAM_PATHS.commands, { id, command });
    if (reply !== null) ids.settle(id);
    if (reply?.ok !== true) refuse(reply?.reasons ?? [NO_ANSWER]);
    return reply?.ok === true;
  });
}
