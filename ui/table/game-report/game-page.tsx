import type { ReactNode } from "react";
import { NO_ROUTE } from "../../../controller/messages/replies.js";
import { gameFilePath, JSON_FILE, NO_SUCH_GAME, type GameReport } from "../../../controller/messages/game-report.js";
import type { TableState } from "../../../controller/messages/table-state.js";
import { Notices } from "../../shared/client/notices.js";
import { Wordmark } from "../../shared/wordmark.js";
import { useSignal } from "../../shared/client/signal.js";
import type { TableClient } from "../client/table-client.js";
import { useJson } from "../../shared/client/use-json.js";
import { Loading, PageLoading } from "../../shared/loading.js";
import { RigLabels } from "../spectators/rig-labels.js";
import { CallsPanel } from "./calls.js";
import { GameDownloads } from "./downloads.js";
import { DriveChart } from "./drive-chart.js";
import { GameListPage } from "./game-list.js";
import { PlayerPanels } from "./players.js";
import { Plays } from "./plays.js";
import { GameResult } from "./result.js";
import { Scoring } from "./scoring.js";
import { TeamFiguresTable } from "./team-figures.js";
import { useRevision } from "./use-revision.js";

interface ReportProps {
  readonly id: string;
  readonly isPresent: boolean;
  readonly revision: string | null;
}

function Report({ id, isPresent, revision }: ReportProps): ReactNode {
  const { value: report, fault } = useJson<GameReport>(gameFilePath(id, JSON_FILE), { revision });
  return (
    <>
      {(report === null || fault !== null) && (
        <div className="panel wide lead">
          <Loading fault={fault === NO_ROUTE ? NO_SUCH_GAME : fault}>Fetching the game…</Loading>
        </div>
      )}
      {report !== null && (
        <>
          <GameResult report={report} isPresent={isPresent} />
          <div className="column">
            <TeamFiguresTable report={report} />
            <Scoring report={report} />
          </div>
          <div className="column">
            <DriveChart report={report} isPresent={isPresent} />
          </div>
          <PlayerPanels report={report} />
          <CallsPanel report={report} />
          <Plays report={report} isLive={isPresent && report.scoreboard.result === null} />
          <GameDownloads report={report} />
        </>
      )}
    </>
  );
}

function Games({ state, asked }: { readonly state: TableState; readonly asked: string | null }): ReactNode {
  const revision = useRevision(state);
  const id = asked ?? state.game.id;
  const isPresent = id === state.game.id;
  return (
    <main>
      <Report key={id} id={id} isPresent={isPresent} revision={isPresent ? revision : null} />
      <GameListPage shown={id} state={state} />
    </main>
  );
}

const SECTIONS = ["Drives", "Calls", "Plays", "Games"];

/** One game's box score, drives, calls and plays. If the address names no game, the page follows the current one. */
export function GamePage({
  client,
  asked,
}: {
  readonly client: TableClient;
  readonly asked: string | null;
}): ReactNode {
  const state = useSignal(client.state);
  return (
    <div className="after">
      <Notices client={client} error={state?.halted} />
      <header>
        <Wordmark leadsHome={false} />
        {state?.rig.simulated === true && <RigLabels rig={state.rig} />}
        <nav aria-label="On this page">
          {SECTIONS.map((name) => (
            <a key={name} href={`#${name.toLowerCase()}`}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      {state === null ? <PageLoading /> : <Games state={state} asked={asked} />}
    </div>
  );
}
