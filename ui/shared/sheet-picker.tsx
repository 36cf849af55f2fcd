import { useRef, useState, type ReactNode } from "react";
import type { Refusal } from "../../controller/messages/commands.js";
import type { Client } from "./client/client.js";
import { useDraftState } from "./drafts/use-draft.js";
import { FormField } from "./form.js";

interface SheetPickerProps<Read> {
  readonly client: Pick<Client, "post">;
  /** What messages call the server, such as "desk". */
  readonly server: string;
  /** The route that reads the sheet. */
  readonly path: string;
  readonly maxMegabytes: number;
  /** The sentence which says that a refused sheet has changed nothing. */
  readonly unchanged: string;
  /** Shows what was read. `clear` forgets the copied cells, once they have been used. */
  readonly children: (read: Read, clear: () => void) => ReactNode;
}

/** Has the server read a spreadsheet's file or its copied cells, and shows what it found or all that is wrong. */
export function SheetPicker<Read extends { readonly ok: true }>(props: SheetPickerProps<Read>): ReactNode {
  const { client, server, path, maxMegabytes, unchanged, children } = props;
  const [pasted, setPasted] = useDraftState("import", "");
  const [file, setFile] = useState<File | null>(null);
  const [answer, setAnswer] = useState<{ readonly source: File | string; readonly read: Read | Refusal } | null>(null);
  const lastAsked = useRef<File | string | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  // An answer counts only while the file or the text that it was read from is the one shown.
  const read = answer?.source === (file ?? pasted) ? answer.read : null;
  const readList = async (source: File | string): Promise<void> => {
    lastAsked.current = source;
    const list = new Blob([source]);
    const isTooLarge = list.size > maxMegabytes * 2 ** 20;
    const reply = isTooLarge ? null : await client.post<Read | Refusal>(path, list);
    const reason = isTooLarge ? `That is larger than ${maxMegabytes} MB.` : `The ${server} did not answer.`;
    if (lastAsked.current === source) setAnswer({ source, read: reply ?? { ok: false, reasons: [reason] } });
  };
  const dropFile = (): void => {
    setFile(null);
    if (picker.current !== null) picker.current.value = "";
  };
  return (
    <>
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
          <b>{unchanged}</b>
          {read.reasons.map((reason, index) => (
            <p key={index}>{reason}</p>
          ))}
        </div>
      )}
      {read?.ok === true && children(read, () => file === null && setPasted(""))}
    </>
  );
}
