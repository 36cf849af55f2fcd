import type { ReactNode } from "react";
import type { EventSettings } from "../../../competition/tournament/facts.js";
import { LONGEST_ENTRY_NAME } from "../../../controller/messages/desk-state.js";
import { DialogButton } from "../../shared/dialog-button.js";
import { useSignal } from "../../shared/client/signal.js";
import type { DeskProps } from "../client/desk-props.js";
import { EventDownloads } from "../parts/downloads.js";
import { FormField, Form, type FormValues } from "../../shared/form.js";
import { Panel } from "../../shared/panel.js";
import { Bans } from "./bans.js";
import { LinkHandout } from "./handout.js";

const settingsIn = ({ text, number }: FormValues): EventSettings => ({
  name: text("name"),
  points: { win: number("win") ?? 0, tie: number("tie") ?? 0 },
  prelimPlays: number("prelimPlays"),
  bracketPlays: number("bracketPlays"),
});

function SettingsFields({ name, points, prelimPlays, bracketPlays }: EventSettings): ReactNode {
  const plays = { type: "number", min: 1, max: 60, placeholder: "The table's setting" };
  return (
    <>
      <FormField label="The event's name" name="name" required maxLength={LONGEST_ENTRY_NAME} defaultValue={name} />
      <div className="boxes">
        <FormField label="Plays in a period, prelims" name="prelimPlays" {...plays} defaultValue={prelimPlays ?? ""} />
        <FormField
          label="Plays in a period, bracket"
          name="bracketPlays"
          {...plays}
          defaultValue={bracketPlays ?? ""}
        />
        <FormField
          label="Points for a win"
          name="win"
          type="number"
          min={1}
          max={100}
          required
          defaultValue={points.win}
        />
        <FormField
          label="Points for a tie"
          name="tie"
          type="number"
          min={0}
          max={100}
          required
          defaultValue={points.tie}
        />
      </div>
    </>
  );
}

export function EventTab({ client, event: { settings } }: DeskProps): ReactNode {
  const earlier = useSignal(client.records)?.events.slice(0, -1) ?? [];
  return (
    <main className="columns">
      <Panel title="Settings">
        <Form
          draftName="settings"
          className="stack"
          onSend={(typed) => client.ask({ type: "change-settings", settings: settingsIn(typed) })}
        >
          <SettingsFields {...settings} />
          <button>Save</button>
        </Form>
        <p className="quiet">A game that has begun keeps its length.</p>
      </Panel>
      <div className="stack">
        <Panel title="The referee">
          <p className="quiet">
            Whoever has this link rules on every table's disputes, and can warn or remove a coach.
          </p>
          <DialogButton label="Referee's link">{() => <LinkHandout client={client} seat="referee" />}</DialogButton>
        </Panel>
        <Bans client={client} />
        <Panel title="Other events">
          {earlier.map((name, index) => (
            <section key={index} className="buttons" aria-label={name}>
              <bdi className="who">{name}</bdi>
              <EventDownloads number={index + 1} />
            </section>
          ))}
          <DialogButton label="New event">
            {(close) => (
              <Form
                draftName="new event"
                className="stack"
                onSend={(typed) => client.ask({ type: "new-event", settings: settingsIn(typed) })}
                onDone={close}
              >
                <SettingsFields {...settings} name="" />
                <button className="primary">Start it</button>
              </Form>
            )}
          </DialogButton>
        </Panel>
      </div>
    </main>
  );
}
