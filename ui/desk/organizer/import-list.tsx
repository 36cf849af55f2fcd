import type { ReactNode } from "react";
import type { CoachEntry } from "../../../competition/tournament/facts.js";
import { DESK_PATHS, ENTRY_LIST_MEGABYTES } from "../../../controller/messages/desk-state.js";
import type { DeskClient } from "../client/desk-client.js";
import { SheetPicker } from "../../shared/sheet-picker.js";
import { entryRemarks } from "./entry-fields.js";

/** Reads a spreadsheet's file or its copied cells, shows what it found, and then enters all of them or none. */
export function ImportList({
  client,
  onDone,
}: {
  readonly client: DeskClient;
  readonly onDone: () => void;
}): ReactNode {
  const enter = async (entries: readonly CoachEntry[], clear: () => void): Promise<void> => {
    if (!(await client.ask({ type: "enter", entries }))) return;
    clear();
    onDone();
  };
  return (
    <>
      <p>
        It needs a header with <b>name</b>, and may have <b>team</b> and <b>prelims</b> (yes or no).
      </p>
      <SheetPicker<{ readonly ok: true; readonly entries: readonly CoachEntry[] }>
        client={client}
        server="desk"
        path={DESK_PATHS.entries}
        maxMegabytes={ENTRY_LIST_MEGABYTES}
        unchanged="Nobody has been entered."
      >
        {({ entries }, clear) => (
          <>
            <button className="primary" onClick={() => void enter(entries, clear)}>
              Enter {entries.length === 1 ? "this coach" : `these ${entries.length} coaches`}
            </button>
            <ol className="findings">
              {entries.map((entry) => (
                <li key={entry.name}>{[entry.name, ...entryRemarks(entry)].join(" · ")}</li>
              ))}
            </ol>
          </>
        )}
      </SheetPicker>
    </>
  );
}
