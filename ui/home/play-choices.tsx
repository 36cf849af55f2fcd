/** The choices that decide who can join a game, and what its rules are. */
import type { ReactNode } from "react";
import { MAX_SETTINGS_BYTES, SETTINGS_OWNERS, type SettingsOwner } from "../../controller/messages/home.js";
import { base64Of } from "../shared/base64-of.js";
import { Choice } from "../shared/choice.js";
import { Form, FormField } from "../shared/form.js";
import { refuseNow } from "../shared/guard/requests.js";
import type { HomeProps } from "./use-home.js";

export const RULEBOOK_CHOICES = [
  [null, "As the last game"],
  ["buzzball", "BuzzBall"],
  ["five-a-side", "Five-a-side"],
  ["open", "Open rules"],
] as const;

const SETTINGS_NAMES: Readonly<Record<SettingsOwner, string>> = {
  buzzball: "BuzzBall, at your table and in a tournament",
  "five-a-side": "Five-a-side, at your table",
  open: "Open rules, at your table and in a tournament",
  league: "The league",
};

const RESTARTS = "A change restarts what is running. Games and seats are kept.";

export function PhonesChoice({ state, act }: HomeProps): ReactNode {
  const choose = (mayJoin: boolean): void => {
    const losesUploads = mayJoin !== state.phonesMayJoin && state.programs.review.status !== "stopped";
    if (!losesUploads || confirm("This restarts video review, which deletes its uploads."))
      void act({ type: "phones", mayJoin });
  };
  return (
    <>
      <Choice
        label="Who can join"
        options={[
          [false, "Only this computer"],
          [true, "Phones too"],
        ]}
        value={state.phonesMayJoin}
        onChange={choose}
      />
      <p>
        Phones and other computers on your network can then watch. To play, they scan a code under Phones at the table.
        If this computer asks whether to allow connections, allow them.
      </p>
      <p className="quiet">{RESTARTS}</p>
    </>
  );
}

export function DeskChoice({ state: { desk }, act }: HomeProps): ReactNode {
  if (desk !== null)
    return (
      <>
        <p role="status">
          Your table is table {desk.table} of the desk at {desk.host}. It gets its games from there while it is open.
        </p>
        <div className="moves">
          <button className="primary" onClick={() => void act({ type: "open", program: "table" })}>
            Open your table
          </button>
          <button onClick={() => void act({ type: "desk", link: null })}>Leave the desk</button>
        </div>
      </>
    );
  return (
    <>
      <p>At a tournament, the organizer finds each table&apos;s link on the desk, under Tables and then Join link.</p>
      <Form
        draftName="desk link"
        className="entry-form"
        onSend={({ text }) => act({ type: "desk", link: text("link") })}
      >
        <FormField label="The desk's link" name="link" placeholder="mqtt://" required />
        <button className="primary">Join</button>
      </Form>
    </>
  );
}

function SettingsFile({ state, act, owner }: HomeProps & { readonly owner: SettingsOwner }): ReactNode {
  const send = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file === undefined) return;
    if (file.size > MAX_SETTINGS_BYTES) refuseNow(["That is larger than 1 MB, so it is not a settings file."]);
    else await act({ type: "settings", owner, base64: await base64Of(file) });
    input.value = "";
  };
  const name = SETTINGS_NAMES[owner];
  return state.settings.includes(owner) ? (
    <div className="buttons" role="group" aria-label={name}>
      <span className="who">
        {name} <span className="quiet">It has a file.</span>
      </span>
      <button onClick={() => void act({ type: "settings", owner, base64: null })}>Remove</button>
    </div>
  ) : (
    <FormField label={name} type="file" onChange={({ target }) => void send(target)} />
  );
}

export function RulesChoice(home: HomeProps): ReactNode {
  const { state, act } = home;
  return (
    <>
      <Choice
        label="The rulebook for a new game"
        options={RULEBOOK_CHOICES}
        value={state.rulebook}
        onChange={(id) => void act({ type: "rulebook", id })}
      />
      <section>
        <h3 className="caption">House settings from a file</h3>
        {SETTINGS_OWNERS.map((owner) => (
          <SettingsFile key={owner} {...home} owner={owner} />
        ))}
      </section>
      <p className="quiet">
        {RESTARTS} A game that has begun keeps its rules. For a preset, or to change one setting, choose Game at the
        table.
      </p>
    </>
  );
}
