import { useState, type ReactNode } from "react";
import { TEAM_PATHS } from "../../../controller/messages/team-limits.js";
import type { TeamList } from "../../../controller/messages/teams.js";
import { Notices } from "../../shared/client/notices.js";
import { useSignal } from "../../shared/client/signal.js";
import { useJson } from "../../shared/client/use-json.js";
import { Loading } from "../../shared/loading.js";
import { Wordmark } from "../../shared/wordmark.js";
import { changeTeams } from "../client/change-teams.js";
import { SeasonsView } from "./seasons-view.js";
import { TeamEditorView } from "./team-editor.js";
import { TeamListView } from "./team-list.js";
import type { TeamsClient } from "./teams-client.js";
import type { TeamsProps } from "./teams-props.js";
import { goToPlace, usePlace, type Place } from "./use-place.js";

function View({ team, season, ...props }: Place & TeamsProps): ReactNode {
  if (season !== undefined) return <SeasonsView {...props} asked={season} />;
  return team === undefined ? <TeamListView {...props} /> : <TeamEditorView key={team} {...props} id={team} />;
}

/** A table's saved teams, and its seasons. */
export function TeamsPage({ client }: { readonly client: TeamsClient }): ReactNode {
  const state = useSignal(client.state);
  const { team, season } = usePlace();
  const [changes, setChanges] = useState(0);
  const { value: list, fault } = useJson<TeamList>(TEAM_PATHS.list, { revision: [changes, team, season].join() });
  const change: TeamsProps["change"] = async (command) => {
    const isDone = await changeTeams(client, command);
    setChanges((count) => count + 1);
    return isDone;
  };
  return (
    <>
      <Notices client={client} error={state?.halted} />
      <div className="desk teams">
        <header className="masthead desk-masthead">
          <Wordmark />
          {state?.rig.simulated === true && <span className="tag tag-label">Simulated table</span>}
          <nav className="buttons" aria-label="Teams and seasons">
            <button aria-pressed={season === undefined} onClick={() => goToPlace({})}>
              Teams
            </button>
            <button aria-pressed={season !== undefined} onClick={() => goToPlace({ season: "" })}>
              Seasons
            </button>
            <a className="button" href={`/${location.hash}`}>
              To the table
            </a>
          </nav>
        </header>
        <main>
          {state === null || list === null ? (
            <Loading fault={fault}>Fetching the teams…</Loading>
          ) : (
            <View team={team} season={season} client={client} state={state} list={list} change={change} />
          )}
        </main>
      </div>
    </>
  );
}
