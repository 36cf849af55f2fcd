import { useEffect, useState, type ReactNode } from "react";
import { SETTINGS_FORM_PATH, type SettingsForm } from "../../controller/messages/settings-form.js";
import { DialogButton } from "../frame/dialog-button.js";
import { useSignal } from "../link/signal.js";
import type { TableProps } from "../link/table-props.js";
import { SettingsEditor } from "./settings-editor.js";
import "./settings.css";

async function fetchForm(): Promise<SettingsForm> {
  const response = await fetch(SETTINGS_FORM_PATH);
  if (!response.ok) throw new Error(response.statusText);
  return (await response.json()) as SettingsForm;
}

function Settings(table: TableProps): ReactNode {
  const [form, setForm] = useState<SettingsForm | null>(null);
  const [failed, setFailed] = useState(false);
  const outage = useSignal(table.link.outage);
  useEffect(() => {
    if (form === null) fetchForm().then(setForm, () => setFailed(true));
  }, [form, outage]);
  if (form !== null) return <SettingsEditor {...table} form={form} />;
  return (
    <p className="lead">
      {failed ? "The table did not send its settings. Check this device's connection." : "Fetching…"}
    </p>
  );
}

/** A league's house rules. The form comes from the rulebook, so this knows none of them. */
export function SettingsButton(table: TableProps): ReactNode {
  return (
    <DialogButton label="Settings" title="House settings">
      {() => <Settings key={table.state.game.rulebook} {...table} />}
    </DialogButton>
  );
}
