import { useRef, useState, type ReactNode } from "react";
import { idOf, nested, type Setting, type SettingsForm } from "../../../controller/messages/settings-form.js";
import type { SettingValue } from "../../../controller/messages/settings-form.js";
import { counted } from "../../shared/words.js";
import { DraftNote } from "../../shared/drafts/draft-note.js";
import { useDraft } from "../../shared/drafts/use-draft.js";
import { saveFile } from "../../shared/save-file.js";
import type { TableProps } from "../client/table-props.js";
import { fileOf, valueIn, settingValueOf } from "./draft.js";
import { SettingRow } from "./setting-row.js";

export function SettingsEditor({ client, state, form }: TableProps & { readonly form: SettingsForm }): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const all = form.flatMap(({ settings }) => settings);
  const inForce = (setting: Setting): SettingValue => valueIn(state.game.settings, setting);
  // A number is held as text, as it is typed.
  const entries = (valueFor: (setting: Setting) => SettingValue): Record<string, SettingValue> =>
    Object.fromEntries(all.map((each) => [idOf(each), "choices" in each ? valueFor(each) : String(valueFor(each))]));
  const draft = useDraft("settings", entries(inForce));
  const entered = (setting: Setting): SettingValue => draft.value[idOf(setting)];
  const values = all.map((setting) => [setting, settingValueOf(setting, entered(setting))] as const);
  const differing = values.filter(([{ usual }, value]) => value !== usual);
  const pending = values.filter(([setting, value]) => value !== inForce(setting)).length;
  // Rules that differed from their defaults when the editor opened come first. The order then stays fixed.
  const [rules] = useState(() => {
    const differs = (setting: Setting): boolean => inForce(setting) !== setting.usual;
    return [true, false].flatMap((first) => form.filter(({ settings }) => settings.some(differs) === first));
  });
  const status =
    pending > 0
      ? `${counted(pending, "change")} not yet in force.`
      : `In force: ${differing.length === 0 ? "every default" : `${counted(differing.length, "change")} from the defaults`}.`;
  return (
    <form
      ref={element}
      className="settings"
      onSubmit={(event) => {
        event.preventDefault();
        if (pending > 0) client.send({ type: "settings", settings: nested(differing) });
      }}
    >
      <div className="settings-rules">
        <DraftNote {...draft} />
        <p className="quiet">
          Settings can be changed between plays. They apply to this game, and to later games under the same rules.
        </p>
        {rules.map(({ rule, title, settings }) => (
          <fieldset key={rule}>
            <legend>
              <h3>{title}</h3>
              <code>{rule}</code>
            </legend>
            {settings.map((setting) => (
              <SettingRow
                key={idOf(setting)}
                setting={setting}
                entered={entered(setting)}
                onEnter={(value) => draft.set({ [idOf(setting)]: value })}
              />
            ))}
          </fieldset>
        ))}
      </div>
      <footer>
        <p role="status">{status}</p>
        <button type="button" onClick={() => draft.set(entries(({ usual }) => usual))}>
          Defaults
        </button>
        <button
          type="button"
          onClick={() => {
            if (element.current?.reportValidity() === true)
              saveFile(
                new Blob([fileOf(state.game.rulebook, values)], { type: "application/json" }),
                "league-rules.json",
              );
          }}
        >
          Save as a file
        </button>
        <button className={pending > 0 ? "primary" : undefined} aria-disabled={pending === 0}>
          Apply
        </button>
      </footer>
    </form>
  );
}
