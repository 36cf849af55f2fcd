import { useRef, useState, type ReactNode } from "react";
import type { CoachEntry } from "../../../competition/tournament/facts.js";
import type { Refusal } from "../../../controller/messages/commands.js";
import { DESK_PATHS, ENTRY_LIST_MEGABYTES } from "../../../controller/messages/desk-state.js";
import { useDraftState } from "../../shared/drafts/use-draft.js";
import type { DeskClient } from "../client/desk-client.js";
import { FormField } from "../../shared/form.js";
import { entryRemarks } from "./entry-fields.js";

type Read = { readonly ok: true; readonly entries: readonly CoachEntry[] } | Refusal;

/** Reads a spreadsheet's file or its copied cells, shows what it found, and then enters all of them or none. */
export function ImportList({
  client,
  onDone,
}: {
  readonly client: DeskClient;
  readonly onDone: () => void;
}): ReactNode {
  const [pasted, setPasted] = useDraftState("import", "");
  const [file, setFile] = useState<File | null>(null);
  const [answer, setAnswer] = useState<{ readonly source: File | string; readonly read: Read } | null>(null);
  const lastAsked = useRef<File | string | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  // An answer counts only while the file or the text that it was read from is the one shown.
  const read = answer?.source === (file ?? pasted) ? answer.read : null;
  const readList = async (source: File | string): Promise<void> => {
    lastAsked.current = source;
    const list = new Blob([source]);
    const isTooLarge = list.size > ENTRY_LIST_MEGABYTES * 2 ** 20;
    const reply = isTooLarge ? null : await client.post<Read>(DESK_PATHS.entries, list);
    const reason = isTooLarge ? `That is larger than ${ENTRY_LIST_MEGABYTES} MB.` : "The desk did not answer.";
    if (lastAsked.current === source) setAnswer({ source, read: reply ?? { ok: false, reasons: [reason] } });
  };
  const dropFile = (): void => {
    setFile(null);
    if (picker.current !== null) picker.current.value = "";
  };
  const enter = async (entries: readonly CoachEntry[]): Promise<void> => {
    if (!(await client.ask({ type: "enter", entries }))) return;
    if (file === null) setPasted("");
    onDone();
  };
  return (
    <>
      <p>
        It needs a header with <b>name</b>, and may have <b>team</b>, <b>prelims</b> (yes or no) and <b>division</b>{" "}
        (main, custom or both).
      </p>
      <FormField
        ref={picker}
        label="An .xlsx workbook or a CSV file"
        type="file"
        // The input is cleared so that a corrected file can be chosen again.
        onClick={dropFile}
        onChange={({ target }) => {
          const chosen = target.files?.item(0) ?? null;
          setFile(chosen);
          if (chosen !== null) void readList(chosen);
        }}
      />
      {file !== null && <button onClick={dropFile}>Use copied cells instead</button>}
      {file === null && (
        <label className="typed">
          Or cells copied from a spreadsheet
          <textarea rows={3} value={pasted} onChange={({ target }) => setPasted(target.value)} />
        </label>
      )}
      {file === null && pasted !== "" && <button onClick={() => void readList(pasted)}>Read the cells</button>}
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
          <button className="primary" onClick={() => void enter(read.entries)}>
            Enter {read.entries.length === 1 ? "this coach" : `these ${read.entries.length} coaches`}
          </button>
          <ol className="findings">
            {read.entries.map((entry) => (
              <li key={entry.name}>{[entry.name, ...entryRemarks(entry)].join(" · ")}</li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}
