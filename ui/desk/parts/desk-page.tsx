import { useEffect, useMemo, useRef, type ReactNode } from "react";
import type { DeskSeat } from "../../../controller/messages/desk-state.js";
import { DraftScope, tokenFingerprintOf } from "../../shared/drafts/draft-scope.js";
import { Wordmark } from "../../shared/wordmark.js";
import { Notices } from "../../shared/client/notices.js";
import { useSignal } from "../../shared/client/signal.js";
import { PageLoading } from "../../shared/loading.js";
import type { DeskClient, Confirmation } from "../client/desk-client.js";
import { indexed, type DeskProps } from "../client/desk-props.js";

function ConfirmationDialog({ lines, answer }: Confirmation): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const title = "Check this first";
  return (
    <dialog ref={dialog} className="sheet interruption" aria-label={title} onClose={() => answer(false)}>
      <h2>{title}</h2>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      <div className="buttons">
        <button onClick={() => answer(false)}>Cancel</button>
        <button className="primary" onClick={() => answer(true)}>
          Go ahead
        </button>
      </div>
    </dialog>
  );
}

export interface DeskPageProps {
  readonly client: DeskClient;
  readonly className: string;
  /** Says which seats may see the page. A public page leaves it out. */
  readonly isFor?: (seat: DeskSeat) => boolean;
  readonly Body: (props: DeskProps) => ReactNode;
}

/** The frame that every page of the desk shares. */
export function DeskPage({ client, className, isFor, Body }: DeskPageProps): ReactNode {
  const sent = useSignal(client.event);
  const seat = useSignal(client.seat);
  const outage = useSignal(client.outage);
  const confirmation = useSignal(client.confirmation);
  const event = useMemo(() => sent && indexed(sent), [sent]);
  const isAllowed = isFor === undefined || (seat !== null && seat !== undefined && isFor(seat));
  return (
    <>
      <Notices client={client} />
      <div className={`desk ${className}`} data-stale={outage !== null}>
        <header className="desk-masthead masthead">
          <Wordmark />
          <h2>{event?.settings.name}</h2>
          {event?.isSimulated === true && <span className="tag tag-label">Simulated event</span>}
        </header>
        {event !== null && (
          <DraftScope kind={className} id={seat === null ? "" : `${tokenFingerprintOf(client.token)} ${event.number}`}>
            {isAllowed && <Body client={client} event={event} />}
          </DraftScope>
        )}
        {event !== null && !isAllowed && (
          <p className="card">
            This page needs its own link, and this one is missing or has been replaced. Ask the organizer for it.
          </p>
        )}
      </div>
      {event === null && <PageLoading />}
      {confirmation !== null && <ConfirmationDialog key={confirmation.lines.join()} {...confirmation} />}
    </>
  );
}
