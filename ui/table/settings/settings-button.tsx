import type { ReactNode } from "react";
import { SETTINGS_FORM_PATH, type SettingsForm } from "../../../controller/messages/settings-form.js";
import { DialogButton } from "../../shared/dialog-button.js";
import type { TableProps } from "../client/table-props.js";
import { useJson } from "../../shared/client/use-json.js";
import { Loading } from "../../shared/loading.js";
import { SettingsEditor } from "./settings-editor.js";

function Settings(table: TableProps): ReactNode {
  const { value: form, fault } = useJson<SettingsForm>(SETTINGS_FORM_PATH);
  if (form !== null) return <SettingsEditor {...table} form={form} />;
  if (fault === null) return <Loading>Fetching…</Loading>;
  return <p className="lead">The table did not send its settings. Check this device's connection.</p>;
}

/** Edits a league's house rules. The rulebook supplies the form, so no rule is named here. */
export function SettingsButton(table: TableProps): ReactNode {
  return (
    <DialogButton label="Settings" title="House settings">
      {() => <Settings key={table.state.game.rulebook} {...table} />}
    </DialogButton>
  );
}
