import type { ReactNode } from "react";
import type { TeamLabel } from "../../../controller/messages/season-report.js";
import { teamStyleOf } from "../spectators/team-colors.js";

/** A team's name in its colors. */
export function TeamBadge({ team }: { readonly team: Pick<TeamLabel, "name" | "colors"> }): ReactNode {
  return (
    <bdi className="team-badge" style={teamStyleOf(team.colors)}>
      {team.name}
    </bdi>
  );
}
