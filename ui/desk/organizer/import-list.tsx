import { useState, type ReactNode } from "react";
import type { Entry } from "../../../competition/tournament/facts.js";
import type { Refusal } from "../../../controller/messages/commands.js";
import { DESK_PATHS, ENTRY_LIST_MEGABYTES } from "../../../controller/messages/desk-state.js";
import type { DeskLink } from "../link/desk-link.js";
import { Field } from "../parts/form.js";

type Read = { readonly ok: true; readonly entries: readonly Entry[] } | Refusal;

/** Reads a spreadsheet's file or its copied cells, shows what it found, and then enters all of them or none. */
export function ImportList({ link, onDone }: { readonly link: DeskLink; readonly onDone: () => void }): ReactNode {
  const [read, setRead] = useState<Read | null>(null);
  const [pasted, setPasted] = useState("");
  const take = async (list: Blob | undefined): Promise<void> => {
    if (list === undefined) return;
    const isTooLarge = list.size > ENTRY_LIST_MEGABYTES * 2 ** 20;
    const reply = isTooLarge ? null : await link.post<Read>(DESK_PATHS.entries, "application/octet-stream", list);
    setRead(
      reply ?? {
        ok: false,
        reasons: [isTooLarge ? `That is larger than ${ENTRY_LIST_MEGABYTES} MB.` : "The desk did not answer."],
      },
    );
  };
  return (
    <>
      <p>
        It needs a header with <b>name</b>, and may have <b>team</b> and <b>prelims</b> (yes or no).
      </p>
      <Field
        label="A CSV file"
        type="file"
        // So that a file which has been mended can be chosen again.
        onClick={({ currentTarget }) => (currentTarget.value = "")}
        onChange={({ target }) => void take(target.files?.[0])}
      />
      <label className="typed">
        Or cells copied from a spreadsheet
        <textarea rows={3} value={pasted} onChange={({ target }) => setPasted(target.value)} />
      </label>
      {pasted !== "" && <button onClick={() => void take(new Blob([pasted]))}>Read the cells</button>}
      {read?.ok === false && (
        <div className="card attention" role="alert">
          <b>Nobody has been entered.</b>
          {read.reasons.map((reason, index) => (
            <p key={index}>{reason}</p>
          ))}
        </div>
      )}
      {read?.ok === true && (
        <>
          <button
            className="primary"
            onClick={() => void link.ask({ type: "enter", entries: read.entries }).then((isDone) => isDone && onDone())}
          >
            Enter {read.entries.length === 1 ? "this coach" : `these ${read.entries.length} coaches`}
          </button>
          <ol className="findings">
            {read.entries.map(({ name, team, prelims }) => (
              <li key={name}>{[name, team, prelims ? "" : "no prelims"].filter(Boolean).join(" · ")}</li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}
