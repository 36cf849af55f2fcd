import type { ReactNode } from "react";
import { BAN_REASONS } from "../../../competition/tournament/bans.js";
import { LONGEST_ENTRY_NAME, LONGEST_NOTE } from "../../../controller/messages/desk-state.js";
import { useSignal } from "../../shared/client/signal.js";
import { DialogButton } from "../../shared/dialog-button.js";
import { Checkbox, Form, FormField } from "../../shared/form.js";
import { Panel } from "../../shared/panel.js";
import type { DeskProps } from "../client/desk-props.js";

function NewBan({ client, close }: Pick<DeskProps, "client"> & { readonly close: () => void }): ReactNode {
  return (
    <Form
      draftName="new ban"
      className="stack"
      onSend={({ text, isTicked }) =>
        client.ask({
          type: "ban",
          name: text("name"),
          rule: isTicked("cheated") ? "conduct.cheat" : "conduct.warn",
          note: text("note"),
        })
      }
      onDone={close}
    >
      <FormField label="Name" name="name" required maxLength={LONGEST_ENTRY_NAME} />
      <FormField label="What happened, for the record" name="note" maxLength={LONGEST_NOTE} />
      <Checkbox label="It was for cheating, and not for a second offense" name="cheated" />
      <button className="primary">Ban him</button>
    </Form>
  );
}

/** conduct.warn, conduct.cheat */
export function Bans({ client }: Pick<DeskProps, "client">): ReactNode {
  const bans = useSignal(client.records)?.bans ?? [];
  const add = <DialogButton label="Add a ban">{(close) => <NewBan client={client} close={close} />}</DialogButton>;
  return (
    <Panel title="Bans" aside={add}>
      <p className="quiet">A coach who is removed from this event joins the list when the next one starts.</p>
      <ul className="rows">
        {bans.map(({ name, rule, event, note }) => (
          <li key={name} aria-label={name}>
            <div className="who">
              <bdi>{name}</bdi>
              <span className="quiet">{[`For ${BAN_REASONS[rule]}`, event, note].filter(Boolean).join(" · ")}</span>
            </div>
            <button onClick={() => void client.ask({ type: "lift-ban", name })}>Lift the ban</button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
