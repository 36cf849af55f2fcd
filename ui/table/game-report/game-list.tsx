import { useState, type ReactNode } from "react";
import type { GameList as List, ListedGame } from "../../../controller/messages/game-report.js";
import type { TableState } from "../../../controller/messages/table-state.js";
import { useJson } from "../../shared/client/use-json.js";
import { ReportPanel } from "./panel.js";
import { whenInWords } from "../../shared/words.js";
import { Loading } from "../../shared/loading.js";

function statusOf({ scoreboard }: ListedGame, isPresent: boolean): string {
  if (scoreboard === null) return "Cannot be read";
  return scoreboard.result !== null ? scoreboard.period : isPresent ? "Live" : "Unfinished";
}

export function GameListPage({ shown, state }: { readonly shown: string; readonly state: TableState }): ReactNode {
  const [page, turnTo] = useState(1);
  const { game, view } = state;
  const revision = JSON.stringify([game.id, game.teams, view.scoreboard.score, view.scoreboard.result]);
  const { value: list, fault } = useJson<List>(`/api/games?page=${page}`, { revision });
  return (
    <ReportPanel id="games" title="Games at this table" className="wide screen-only">
      {(list === null || fault !== null) && <Loading fault={fault}>Fetching the games…</Loading>}
      <ol className="games">
        {list?.games.map((each) => (
          <li key={each.id}>
            <a href={`?game=${encodeURIComponent(each.id)}`} aria-current={each.id === shown && "page"}>
              <b>
                <bdi>{each.teams.home}</bdi> {each.scoreboard?.score.home}, <bdi>{each.teams.visitor}</bdi>{" "}
                {each.scoreboard?.score.visitor}
              </b>{" "}
              <span className="quiet">
                {statusOf(each, each.id === game.id)} · {whenInWords(each.startedAt)}
              </span>
            </a>
          </li>
        ))}
      </ol>
      {list !== null && list.pages > 1 && (
        <div className="buttons">
          {page > 1 && <button onClick={() => turnTo(page - 1)}>Newer games</button>}
          {page < list.pages && <button onClick={() => turnTo(page + 1)}>Older games</button>}
        </div>
      )}
    </ReportPanel>
  );
}
