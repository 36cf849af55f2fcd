import type { ReactNode } from "react";
import { useComputerCamera } from "./browser-camera/use-computer-camera.js";
import { CameraCard } from "./camera-setup/camera-card.js";
import { SetupPage } from "./camera-setup/setup-page.js";
import { ChecklistPage } from "./checklist/checklist-page.js";
import { CreditQuestions } from "./credits/credit-questions.js";
import { DraftScope } from "../shared/drafts/draft-scope.js";
import { Masthead } from "./layout/masthead.js";
import { NextAction } from "./layout/next-action.js";
import { PlayByPlay } from "./layout/play-by-play.js";
import { Stage } from "./layout/stage.js";
import { EventCard } from "./game/event-card.js";
import { Notices } from "../shared/client/notices.js";
import { useSignal } from "../shared/client/signal.js";
import { PageLoading } from "../shared/loading.js";
import type { TableClient } from "./client/table-client.js";
import type { TableProps } from "./client/table-props.js";
import { useChoosing } from "./moves/use-choosing.js";
import { UnlessComputer } from "./simulated/computer-controls.js";
import { seatsInPlay } from "./simulated/sides.js";
import { AlarmBanner } from "./switch/alarm-banner.js";
import { RelayCard } from "./switch/relay-card.js";
import { useEscapeToStop } from "./switch/use-escape-to-stop.js";
import { BenchPage } from "./test-bench/bench-page.js";
import { useBenchView } from "./test-bench/use-bench-view.js";

function Table(table: TableProps): ReactNode {
  useEscapeToStop(table);
  const playing = { ...table, seats: seatsInPlay(table.seats, useSignal(table.client.simulated)) };
  const choosing = useChoosing(playing);
  const { game, view } = table.state;
  const setup = useSignal(table.client.setup);
  const checklist = useSignal(table.client.checklist);
  const showsBench = useBenchView();
  if (setup !== null && setup.step !== "closed") return <SetupPage {...table} setup={setup} />;
  if (setup !== null && checklist?.open === true)
    return <ChecklistPage {...table} setup={setup} checklist={checklist} />;
  if (showsBench) return <BenchPage {...table} />;
  return (
    <DraftScope kind="game" id={game.id}>
      <div className="table" data-phase={game.running ? "running" : view.phase}>
        <Masthead {...table} />
        <main className="stage">
          <Stage {...playing} choosing={choosing} />
        </main>
        <UnlessComputer {...table}>
          <NextAction {...playing} choosing={choosing} />
        </UnlessComputer>
        <aside className="aside">
          <CreditQuestions {...table} />
          <EventCard {...table} />
          <PlayByPlay reports={table.state.playByPlay} />
          <RelayCard {...table} />
          <CameraCard {...table} />
        </aside>
      </div>
    </DraftScope>
  );
}

export function App({ client }: { readonly client: TableClient }): ReactNode {
  const state = useSignal(client.state);
  const seats = useSignal(client.seats);
  useComputerCamera(client);
  return (
    <>
      <Notices client={client} error={state?.halted} />
      {state !== null && <AlarmBanner client={client} state={state} seats={seats} />}
      {state === null ? <PageLoading /> : <Table client={client} state={state} seats={seats} />}
    </>
  );
}
