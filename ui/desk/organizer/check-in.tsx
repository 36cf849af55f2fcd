import { memo, useState, type ReactNode } from "react";
import { nameKey } from "../../../competition/names.js";
import type { ShownCoach } from "../../../competition/tournament/overview.js";
import type { Status } from "../../../competition/tournament/tournament.js";
import type { CoachRecord } from "../../../controller/messages/desk-state.js";
import { DialogButton } from "../../shared/dialog-button.js";
import { useSignal } from "../../shared/client/signal.js";
import type { DeskProps } from "../client/desk-props.js";
import { Conduct } from "../parts/conduct.js";
import { FormField, Form } from "../../shared/form.js";
import { Gradually } from "../../shared/gradually.js";
import { Loading } from "../../shared/loading.js";
import { Panel } from "../../shared/panel.js";
import { EntryFields, entryIn, entryRemarks } from "./entry-fields.js";
import { ImportList } from "./import-list.js";
import { InspectionFindings, Inspection } from "./inspection.js";

const STATUS_WORDS: Readonly<Record<Status, string>> = {
  entered: "Not here yet",
  queued: "In line",
  passed: "Passed",
  failed: "Failed twice",
  withdrew: "Withdrew",
  removed: "Removed",
};

type CoachProps = Pick<DeskProps, "client"> & { readonly coach: ShownCoach; readonly record: CoachRecord };

function CoachDetails({ client, coach, record, close }: CoachProps & { readonly close: () => void }): ReactNode {
  const { id } = coach;
  const wasInspected = record.status === "passed" || record.failures.length > 0;
  return (
    <>
      <Form
        draftName={`entry ${id}`}
        className="entry-form"
        onSend={(typed) => client.ask({ type: "change-entry", coach: id, entry: entryIn(typed) })}
        onDone={close}
      >
        <EntryFields entry={coach} />
        <button>Save</button>
      </Form>
      {record.failures.map((findings, index) => (
        <InspectionFindings key={index} title={`Failed inspection ${index + 1}`} findings={findings} />
      ))}
      <Conduct client={client} record={record} isOrganizer />
      <div className="buttons">
        {wasInspected && (
          <button onClick={() => void client.ask({ type: "undo-inspection", coach: id })}>
            Take back the last inspection
          </button>
        )}
        <button onClick={() => void client.ask({ type: "remove-entry", coach: id })}>Take off the list</button>
      </div>
    </>
  );
}

const CoachRow = memo(function CoachRow(props: CoachProps): ReactNode {
  const { client, coach, record } = props;
  const { status, warnings, failures } = record;
  const remarks = [
    ...entryRemarks(coach),
    failures.length === 1 && status === "queued" ? "Failed once" : "",
    warnings.length === 1 ? "Warned" : "",
  ];
  return (
    <li aria-label={coach.name}>
      <div className="who">
        <bdi>{coach.name}</bdi>
        <span className="quiet">{remarks.filter(Boolean).join(" · ")}</span>
      </div>
      {status === "entered" ? (
        <button onClick={() => void client.ask({ type: "check-in", coach: coach.id })}>Check in</button>
      ) : (
        <span className="status caption" data-status={status}>
          {STATUS_WORDS[status]} {coach.number}
        </span>
      )}
      <DialogButton label="More" title={coach.name}>
        {(close) => <CoachDetails {...props} close={close} />}
      </DialogButton>
    </li>
  );
});

/** inspect.queue */
function Queue({ client, event }: DeskProps): ReactNode {
  const line = event.coaches
    .flatMap(({ number, ...coach }) => (number === null ? [] : { ...coach, number }))
    .sort((a, b) => a.number - b.number);
  const { coaches: records, weightLimitGrams = null } = useSignal(client.records) ?? {};
  const toggle = (
    <button onClick={() => void client.ask({ type: "open-check-in", isOpen: !event.isCheckInOpen })}>
      {event.isCheckInOpen ? "Close check-in" : "Reopen check-in"}
    </button>
  );
  return (
    <Panel title="Inspection line" aside={toggle} className="inspection-line">
      {line.length === 0 && <p className="quiet">Nobody is waiting. Check a coach in to give him a number.</p>}
      <ol className="rows">
        {line.map(({ id, name, number, division }, place) => (
          <li key={id} aria-label={name}>
            <b className="number">{number}</b>
            <bdi className="who">{name}</bdi>
            <DialogButton label="Inspect" title={`Inspection: ${name}`} className={place === 0 ? "primary" : undefined}>
              {(close) => (
                <Inspection
                  limitGrams={weightLimitGrams}
                  division={division}
                  draftName={`inspection ${id} after ${records?.find(({ coach }) => coach === id)?.failures.length}`}
                  onSend={(sheet) => client.ask({ type: "inspect", coach: id, number, sheet })}
                  onDone={close}
                />
              )}
            </DialogButton>
            <button onClick={() => void client.ask({ type: "not-ready", coach: id, number })}>Not ready</button>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function CheckIn(desk: DeskProps): ReactNode {
  const { client, event } = desk;
  const [search, setSearch] = useState("");
  const records = new Map(useSignal(client.records)?.coaches.map((record) => [record.coach, record]));
  const found = event.coaches.filter(({ name, team }) => nameKey(`${name} ${team}`).includes(nameKey(search)));
  const passed = event.coaches.filter(({ status }) => status === "passed").length;
  return (
    <main className="columns">
      <Panel title="Coaches" aside={<span className="caption">{`${passed} of ${event.coaches.length} passed`}</span>}>
        <Form
          draftName="new entry"
          className="entry-form"
          onSend={(typed) => client.ask({ type: "enter", entries: [entryIn(typed)] })}
        >
          <EntryFields />
          <button>Add</button>
        </Form>
        <div className="entry-form">
          <FormField label="Find" type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
          <DialogButton label="Import a list">{(close) => <ImportList client={client} onDone={close} />}</DialogButton>
        </div>
        {records.size === 0 && found.length > 0 && <Loading>Fetching the coaches…</Loading>}
        <ul className="rows">
          <Gradually>
            {found.map((coach) => {
              const record = records.get(coach.id);
              return record && <CoachRow key={coach.id} client={client} coach={coach} record={record} />;
            })}
          </Gradually>
        </ul>
      </Panel>
      <Queue {...desk} />
    </main>
  );
}
