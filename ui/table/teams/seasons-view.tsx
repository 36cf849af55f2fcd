import type { ReactNode } from "react";
import type { SeasonReport } from "../../../controller/messages/season-report.js";
import { SEASON_FILES, seasonFilePath } from "../../../controller/messages/team-limits.js";
import { useJson } from "../../shared/client/use-json.js";
import { DialogButton } from "../../shared/dialog-button.js";
import { Loading } from "../../shared/loading.js";
import { counted } from "../../shared/words.js";
import { useRevision } from "../game-report/use-revision.js";
import { NewSeason } from "./new-season.js";
import { SeasonLeaderBoards, TeamStandings, SeasonTotals } from "./season-figures.js";
import { NextFixture, SeasonSchedule } from "./season-schedule.js";
import type { TeamsProps } from "./teams-props.js";
import { ALL_GAMES, goToPlace } from "./use-place.js";

const FILE_NAMES = {
  "season.json": "Everything, JSON",
  "totals.csv": "Totals, CSV",
  "leaders.csv": "Leaders, CSV",
  "standings.csv": "Standings, CSV",
} as const;

function Season({ season, ...props }: TeamsProps & { readonly season: string | null }): ReactNode {
  const { client, state, change } = props;
  const revision = useRevision(state);
  const { value: report, fault } = useJson<SeasonReport>(seasonFilePath("season.json", season), { revision });
  if (report === null) return <Loading fault={fault}>Adding up the games…</Loading>;
  const remove = async (id: string): Promise<void> => {
    const isSure = confirm("Remove this season's schedule and standings? Its games are kept, under All games.");
    if (isSure && (await change({ type: "remove-season", season: id }))) goToPlace({ season: ALL_GAMES });
  };
  return (
    <>
      {report.unreadableGames > 0 && (
        <p className="call-note">This leaves out {counted(report.unreadableGames, "game")} that cannot be read.</p>
      )}
      {season !== null && <NextFixture {...props} season={season} report={report} />}
      <div className="columns">
        <div className="stack">
          {report.standings.length > 0 && <TeamStandings report={report} />}
          {season !== null && <SeasonSchedule {...props} season={season} report={report} />}
        </div>
        <SeasonLeaderBoards report={report} />
      </div>
      {report.totals.length > 0 && <SeasonTotals report={report} />}
      <div className="buttons">
        {SEASON_FILES.map((file) => (
          <a key={file} className="button" href={seasonFilePath(file, season)} download>
            {FILE_NAMES[file]}
          </a>
        ))}
        {season !== null && client.hasLink && (
          <button className="plain" onClick={() => void remove(season)}>
            Remove the season
          </button>
        )}
      </div>
    </>
  );
}

/** One season, or all of the table's games. If none is asked for, it is the newest season. */
export function SeasonsView({ asked, ...props }: TeamsProps & { readonly asked: string }): ReactNode {
  const { client, list } = props;
  const shown = asked || (list.seasons.at(0)?.id ?? ALL_GAMES);
  return (
    <>
      <div className="season-choice">
        <label className="typed">
          Season
          <select value={shown} onChange={({ target }) => goToPlace({ season: target.value })}>
            {list.seasons.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <option value={ALL_GAMES}>All games</option>
          </select>
        </label>
        {client.hasLink && (
          <DialogButton label="New season" className={list.seasons.length === 0 ? "primary" : undefined}>
            {(close) => (
              <NewSeason
                {...props}
                onDone={() => {
                  close();
                  goToPlace({ season: "" });
                }}
              />
            )}
          </DialogButton>
        )}
      </div>
      <Season key={shown} {...props} season={shown === ALL_GAMES ? null : shown} />
    </>
  );
}
