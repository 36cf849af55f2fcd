import { useState, type ReactNode } from "react";
import { isEnteredIn } from "../../../competition/tournament/facts.js";
import type { ShownCoach } from "../../../competition/tournament/overview.js";
import { deskLink, type Difference } from "../../../controller/messages/desk-state.js";
import { useStep } from "../../shared/drafts/use-step.js";
import { useSignal } from "../../shared/client/signal.js";
import type { DeskProps, ShownEvent } from "../client/desk-props.js";
import { Champions } from "../parts/champion.js";
import { CheckIn } from "./check-in.js";
import { EventTab } from "./event-tab.js";
import { Games } from "./games.js";
import { Tables } from "./tables.js";

const TABS = { "Check-in": CheckIn, Tables, Games, Event: EventTab };

type Tab = keyof typeof TABS;

const TAB_NAMES = Object.keys(TABS) as Tab[];

function DifferenceNotice({
  client,
  difference: { game, words, mayAccept },
}: Pick<DeskProps, "client"> & { readonly difference: Difference }): ReactNode {
  return (
    <div className="card attention" role="alert">
      <p>{words}</p>
      <div className="buttons">
        {mayAccept && (
          <button onClick={() => void client.ask({ type: "accept-report", game })}>Take the table's result</button>
        )}
        <button onClick={() => void client.ask({ type: "dismiss-report", game })}>Set it aside</button>
      </div>
    </div>
  );
}

/** Whether a bracket that is being played was drawn without this coach, who could be in it. */
function isLeftOut({ bracketRounds, champion, custom }: ShownEvent, coach: ShownCoach): boolean {
  const missesMain = bracketRounds > 0 && champion === null && isEnteredIn(coach, "bracket") && coach.seed === null;
  const missesCustom = custom?.champion === null && isEnteredIn(coach, "custom") && coach.custom === undefined;
  return coach.status === "passed" && (missesMain || missesCustom);
}

export function Organizer(desk: DeskProps): ReactNode {
  const { client, event } = desk;
  const [first] = useState<Tab>(event.matches.length > 0 ? "Games" : "Check-in");
  const { step, go } = useStep(TAB_NAMES);
  const tab = step ?? first;
  const records = useSignal(client.records);
  const waiting = useSignal(client.disputes).length;
  const Shown = TABS[tab];
  const unseeded = event.coaches.flatMap((coach) => (isLeftOut(event, coach) ? coach.name : []));
  return (
    <>
      <nav className="buttons tabs">
        {TAB_NAMES.map((name) => (
          <button key={name} aria-pressed={name === tab} onClick={() => name !== tab && go(name)}>
            {name}
          </button>
        ))}
        <a className="button" data-urgent={waiting > 0} href={deskLink("", "referee", client.token)} target="_blank">
          Disputes: {waiting}
        </a>
        <a className="button" href="/" target="_blank">
          Hall display
        </a>
        <a className="button" href="/results.html" target="_blank">
          Print and export
        </a>
      </nav>
      {records?.trouble && (
        <p className="card attention" role="alert">
          {records.trouble}
        </p>
      )}
      {records?.differences.map((difference) => (
        <DifferenceNotice key={difference.game} client={client} difference={difference} />
      ))}
      {unseeded.length > 0 && (
        <p className="card attention">Not in the bracket unless it is drawn again: {unseeded.join(", ")}.</p>
      )}
      <Champions event={event} />
      <Shown key={event.number} {...desk} />
    </>
  );
}
