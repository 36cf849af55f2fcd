import { useState, type ReactNode } from "react";
import { FieldView } from "./field/field-view.js";
import { LowerThird } from "./frame/lower-third.js";
import { Masthead } from "./frame/masthead.js";
import { NextAction } from "./frame/next-action.js";
import { Notices } from "./frame/notices.js";
import { PlayByPlay } from "./frame/play-by-play.js";
import { useSignal } from "./link/signal.js";
import type { TableLink } from "./link/table-link.js";
import type { TableProps } from "./link/table-props.js";
import { CallReview } from "./review/call-review.js";
import { DeclarationControls, type Role } from "./setup/declaration-controls.js";
import { useEscapeToStop } from "./switch/use-escape-to-stop.js";
import { useStopBeep } from "./switch/use-stop-beep.js";

function Stage(table: TableProps): ReactNode {
  const { link, state, seats } = table;
  const [tapChooses, setTapChooses] = useState<Role>("carrier");
  const call = state.game.play?.waiting.at(0);
  if (call !== undefined) return <CallReview key={call.id} {...table} call={call} />;

  const declaring = state.game.phase === "setup" && seats.length > 0;
  // On a pass the quarterback is the carrier, so there is nobody else to choose.
  const role = state.snap.call === "pass" ? "quarterback" : tapChooses;
  const choose = (id: string): void => {
    link.send({ type: "declare", [role]: id });
    setTapChooses("carrier");
  };
  return (
    <>
      <FieldView link={link} state={state} onChoose={declaring ? choose : undefined} />
      <LowerThird {...table} role={role} />
      {seats.length > 0 && <DeclarationControls {...table} role={role} onRole={setTapChooses} />}
    </>
  );
}

function Table(table: TableProps): ReactNode {
  useEscapeToStop(table);
  useStopBeep(table.state);
  return (
    <div className="table" data-phase={table.state.game.phase}>
      <Masthead {...table} />
      <main className="stage">
        <Stage {...table} />
      </main>
      <NextAction {...table} />
      <PlayByPlay reports={table.state.playByPlay} />
    </div>
  );
}

export function App({ link }: { readonly link: TableLink }): ReactNode {
  const state = useSignal(link.state);
  const seats = useSignal(link.seats);
  return (
    <>
      <Notices link={link} />
      {state !== null && <Table link={link} state={state} seats={seats} />}
    </>
  );
}
