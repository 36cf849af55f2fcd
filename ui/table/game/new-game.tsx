import type { ReactNode } from "react";
import { MAX_RULES_UPLOAD_BYTES, PRESETS_PATH } from "../../../controller/messages/rules-file.js";
import type { RulesPreset } from "../../../rules/core/preset.js";
import { base64Of } from "../../shared/base64-of.js";
import { Choice } from "../../shared/choice.js";
import { useJson } from "../../shared/client/use-json.js";
import { useDraft } from "../../shared/drafts/use-draft.js";
import { FormField } from "../../shared/form.js";
import { refuseNow } from "../../shared/guard/requests.js";
import { Loading } from "../../shared/loading.js";
import type { TableProps } from "../client/table-props.js";

/** The rules that are chosen. With neither a preset nor a file, the table's own settings for the rulebook apply. */
interface Chosen {
  readonly rulebook: string;
  readonly preset: string | null;
  readonly file: { readonly name: string; readonly settings: RulesPreset["settings"] } | null;
}

function PresetNotes({ summary, source, leavesOut }: RulesPreset): ReactNode {
  return (
    <>
      <p>{summary}</p>
      <p className="quiet">
        {source} {leavesOut}
      </p>
    </>
  );
}

/** Chooses a rulebook, with a preset or a league's file, and starts a game by it. */
export function NewGame({ client, state, onStart }: TableProps & { readonly onStart: () => void }): ReactNode {
  const { choices, next } = state.rulebooks;
  const draft = useDraft<Chosen>("new game", { rulebook: next, preset: null, file: null });
  const { rulebook, file } = draft.value;
  const { value: all, fault } = useJson<readonly RulesPreset[]>(PRESETS_PATH);
  const presets = all?.filter((each) => each.rulebook === rulebook) ?? [];
  const preset = presets.find(({ id }) => id === draft.value.preset);
  const load = async (input: HTMLInputElement): Promise<void> => {
    const given = input.files?.[0];
    if (given === undefined) return;
    if (given.size > MAX_RULES_UPLOAD_BYTES) refuseNow(["That is larger than 32 kB, so it is not a rules file."]);
    else {
      const reply = await client.readRulesFile(await base64Of(given));
      if (reply.ok)
        draft.set({ rulebook: reply.rulebook, preset: null, file: { name: given.name, settings: reply.settings } });
    }
    input.value = "";
  };
  const isOver = state.view.scoreboard.result !== null;
  return (
    <div className="new-game">
      <p className="lead">
        {isOver ? "This game stays" : "This game is not over. It cannot be resumed, but stays"} among the earlier games.
      </p>
      <Choice
        label="Rules"
        options={choices}
        value={rulebook}
        onChange={(id) => draft.set({ rulebook: id, preset: null, file: null })}
      />
      {all === null && fault === null && <Loading>Fetching the presets…</Loading>}
      {presets.length > 0 && file === null && (
        <Choice
          label="Settings"
          options={[[null, "This table's"], ...presets.map(({ id, name }) => [id, name] as const)]}
          value={preset?.id ?? null}
          onChange={(id) => draft.set({ preset: id })}
        />
      )}
      {preset !== undefined && <PresetNotes {...preset} />}
      {file === null ? (
        <FormField label="Or a league's rules file" type="file" onChange={({ target }) => void load(target)} />
      ) : (
        <p role="status">
          The settings come from <bdi>{file.name}</bdi>.
        </p>
      )}
      <button
        className="primary"
        onClick={() => {
          client.send({ type: "new-game", rulebook, settings: (file ?? preset)?.settings });
          draft.drop();
          onStart();
        }}
      >
        Start a new game
      </button>
    </div>
  );
}
