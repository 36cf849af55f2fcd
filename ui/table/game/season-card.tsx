import type { ReactNode } from "react";
import { isUnplayed, seasonOfFixture, type SeasonReport } from "../../../controller/messages/season-report.js";
import { seasonFilePath, TEAMS_PAGE } from "../../../controller/messages/team-limits.js";
import { hasLastWord } from "../../../rules/core/seats.js";
import { useJson } from "../../shared/client/use-json.js";
import { Loading } from "../../shared/loading.js";
import { changeTeams } from "../client/change-teams.js";
import type { TableProps } from "../client/table-props.js";

/** After a season's game, one tap starts the next. */
export function SeasonCard({ client, state: { game }, seats }: TableProps): ReactNode {
  const season = game.scheduled === undefined ? null : seasonOfFixture(game.scheduled);
  const path = season === null ? null : seasonFilePath("season.json", season);
  const { value: report, fault } = useJson<SeasonReport>(path, { revision: game.id });
  if (season === null) return null;
  if (report === null) return <Loading fault={fault}>Fetching the season…</Loading>;
  const next = report.fixtures.find(isUnplayed);
  return (
    <div className="moves">
      {next !== undefined && hasLastWord(seats) && (
        <button
          className="primary"
          onClick={() => void changeTeams(client, { type: "play", game: game.id, season, fixture: next.number })}
        >
          Next: <bdi>{next.visitor.name}</bdi> at <bdi>{next.home.name}</bdi>
        </button>
      )}
      <a className="button" href={`${TEAMS_PAGE}?season=${season}${location.hash}`} target="_blank">
        {next === undefined ? "Final standings" : "Standings"}
      </a>
    </div>
  );
}
