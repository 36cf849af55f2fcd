import { useId, type ReactNode } from "react";
import type { Setting, SettingValue } from "../../../controller/messages/settings-form.js";
import { inWords, settingValueOf } from "./draft.js";

export interface SettingRowProps {
  readonly setting: Setting;
  readonly entered: SettingValue;
  readonly onEnter: (entered: SettingValue) => void;
}

function rangeOf(setting: Setting): string {
  if ("choices" in setting) return "";
  const { least, most, whole } = setting;
  const bounds = [least === undefined ? "" : ` from ${least}`, most === undefined ? "" : ` to ${most}`];
  return `Enter a ${whole ? "whole " : ""}number${bounds.join("")}.`;
}

export function SettingRow({ setting, entered, onEnter }: SettingRowProps): ReactNode {
  const id = useId();
  const value = settingValueOf(setting, entered);
  const differs = value !== setting.usual;
  return (
    <div className="setting" data-differs={differs} data-wide={typeof setting.usual === "string"}>
      <p>
        <label id={`${id}label`} htmlFor={id}>
          {setting.title}
        </label>
        <small id={`${id}note`}>
          {differs && <b>{value === null ? rangeOf(setting) : "Changed."} </b>}
          Default: {inWords(setting.usual)}
        </small>
      </p>
      {"choices" in setting ? (
        <div className="choice" role="group" aria-labelledby={`${id}label`} aria-describedby={`${id}note`}>
          <div>
            {setting.choices.map((choice) => (
              <button
                key={String(choice)}
                type="button"
                aria-pressed={choice === value}
                onClick={() => onEnter(choice)}
              >
                {inWords(choice)}
              </button>
            ))}
          </div>
        </div>
      ) : (
        <span className="typed">
          <input
            id={id}
            type="number"
            inputMode={setting.whole ? "numeric" : "decimal"}
            min={setting.least}
            max={setting.most}
            step={setting.whole ? 1 : "any"}
            required
            aria-invalid={value === null}
            aria-describedby={`${id}note`}
            value={String(entered)}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => onEnter(target.value)}
          />
        </span>
      )}
    </div>
  );
}
