import { useState, type ReactNode } from "react";
import type { ShownMatch } from "../../../competition/tournament/overview.js";
import { counted } from "../../shared/words.js";
import { useSignal } from "../../shared/client/signal.js";
import { nameIn, type DeskProps } from "../client/desk-props.js";
import { Form, type FormValues } from "../../shared/form.js";
import { Panel } from "../../shared/panel.js";
import { ScoreFields, scoreIn } from "../parts/score-fields.js";

/** The page on which a table with no rig reports its scores from a phone. */
export function Score({ client, event }: DeskProps): ReactNode {
  const seat = useSignal(client.seat);
  const table = useSignal(client.tables).find(({ id }) => id === seat);
  const warned = useSignal(client.warned);
  const [lastSent, setLastSent] = useState<{ readonly number: number; readonly words: string } | null>(null);
  if (table === undefined) return null;
  const { id, ticket, needsReferee, isOpen } = table;
  const match = event.match(table.match);
  const plays = match?.stage === "prelim" ? event.settings.prelimPlays : event.settings.bracketPlays;
  const send = async ({ sides, stage }: ShownMatch, typed: FormValues): Promise<boolean> => {
    const score = scoreIn(typed);
    const words = sides.map((side, end) => `${nameIn(event, side)} ${score[end]}`).join(", ");
    // The desk refuses a tie in the bracket, so there is nothing to confirm.
    const isBarred = stage !== "prelim" && score[0] === score[1];
    const isSent =
      (isBarred || (await client.confirm([`The final score is ${words}.`, "Show it to both coaches."]))) &&
      (await client.ask({ type: "report-score", table: id, ticket: ticket ?? "", score }));
    if (isSent) setLastSent({ number: event.number, words });
    return isSent;
  };
  return (
    <main>
      {lastSent?.number === event.number && (
        <p className="card" role="status">
          Sent to the desk: {lastSent.words}. If that is wrong, tell the organizer.
        </p>
      )}
      <Panel title={`Table ${id}`} aside={<span className="caption">{match?.label}</span>}>
        {match === undefined ? (
          <p>{isOpen ? "No game yet. The next one appears here." : "This table is closed."}</p>
        ) : (
          <Form key={ticket} draftName={`score ${ticket}`} className="stack" onSend={(typed) => send(match, typed)}>
            <p className="quiet">
              {plays === null ? "" : `${counted(plays, "play")} a period. `}
              {match.stage !== "prelim" ? "A tie goes to overtime." : "A tie stands."}
            </p>
            {warned.map((end) => (
              <p key={end} className="card attention">
                {nameIn(event, match.sides[end])} has had a warning.
              </p>
            ))}
            <ScoreFields event={event} match={match} />
            <button className="primary">Send the final score</button>
          </Form>
        )}
      </Panel>
      <button
        aria-pressed={needsReferee}
        onClick={() => void client.ask({ type: "call-referee", table: id, isCalled: !needsReferee })}
      >
        {needsReferee ? "The referee is called. Cancel" : "Call the referee"}
      </button>
    </main>
  );
}
