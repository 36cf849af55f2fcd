import type { ReactNode } from "react";
import { MAX_NAME_LETTERS } from "../../../controller/messages/setup-limits.js";
import type { BaseHistory } from "../../../controller/messages/test-bench-records.js";
import { BENCH_LIMITS, SIMULATED_TWEAKS } from "../../../controller/messages/test-bench-terms.js";
import { hasLastWord } from "../../../rules/core/seats.js";
import { DialogButton } from "../../shared/dialog-button.js";
import { Checkbox, Form, FormField } from "../../shared/form.js";
import { Loading } from "../../shared/loading.js";
import type { TableProps } from "../client/table-props.js";
import { HistoryList } from "./history-list.js";
import { useBenchJson } from "./use-bench-json.js";

const TWEAK_LABELS = {
  faster: "Faster",
  slower: "Slower",
  left: "Turn left",
  right: "Turn right",
  stronger: "Stronger",
};

interface Props extends TableProps {
  readonly name: string;
  readonly reference: string | null;
}

function SimulatedTweaks({ client, name }: Props): ReactNode {
  return (
    <section aria-label="Tweak the simulated base">
      <h3 className="caption">Tweak the simulated base</h3>
      <div className="moves">
        {SIMULATED_TWEAKS.map((tweak) => (
          <button key={tweak} onClick={() => void client.askBench({ type: "tweak", base: name, tweak })}>
            {TWEAK_LABELS[tweak]}
          </button>
        ))}
      </div>
    </section>
  );
}

function NoteForm({ client, name }: Props): ReactNode {
  return (
    <Form
      draftName={`note ${name}`}
      className="entry-form"
      onSend={({ text, isTicked }) =>
        client.askBench({ type: "note", base: name, text: text("text"), isTweak: isTicked("tweak") })
      }
    >
      <FormField label="What did you change or notice?" name="text" maxLength={BENCH_LIMITS.noteLetters} required />
      <button className="primary">Add note</button>
      <Checkbox label="This is a tweak, so compare the runs before and after it" name="tweak" defaultChecked />
    </Form>
  );
}

function BaseSheet(props: Props): ReactNode {
  const { client, state, seats, name, reference } = props;
  const { value, fault } = useBenchJson<BaseHistory>(client, `history?${new URLSearchParams({ base: name })}`);
  const mayEdit = hasLastWord(seats);
  return (
    <>
      {mayEdit && state.rig.simulated === true && <SimulatedTweaks {...props} />}
      {mayEdit && <NoteForm {...props} />}
      {value === null ? <Loading fault={fault}>Reading its history…</Loading> : <HistoryList history={value} />}
      {name === reference && <p>This is the reference base. The squad&apos;s pushes are measured against it.</p>}
      {mayEdit && name !== reference && (
        <button onClick={() => void client.askBench({ type: "reference", base: name })}>
          Make it the reference base
        </button>
      )}
      {mayEdit && (
        <Form
          draftName={`rename ${name}`}
          className="entry-form"
          onSend={({ text }) => client.askBench({ type: "rename", base: name, name: text("name") })}
        >
          <FormField label="Its name" name="name" defaultValue={name} maxLength={MAX_NAME_LETTERS} required />
          <button>Rename</button>
        </Form>
      )}
    </>
  );
}

/** A base's name, which opens its history. `number` is its lane in a run. */
export function BaseButton({ number, ...props }: Props & { readonly number?: number }): ReactNode {
  const { name, reference } = props;
  const label = (
    <>
      {number !== undefined && <i>{number}</i>}{" "}
      <span>
        {name} {name === reference && <small>reference</small>}
      </span>
    </>
  );
  return (
    <DialogButton className="base-button" label={label} title={name}>
      {() => <BaseSheet {...props} />}
    </DialogButton>
  );
}
