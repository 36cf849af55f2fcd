import { useState, type ReactNode } from "react";
import { MAX_NAME_LETTERS } from "../../../controller/messages/setup-limits.js";
import { TEAM_PATHS, USUAL_COLORS } from "../../../controller/messages/team-limits.js";
import type { CheckedTeam, TeamEntry } from "../../../controller/messages/teams.js";
import type { RosteredTeam } from "../../../rules/core/rosters.js";
import { useJson } from "../../shared/client/use-json.js";
import { DialogButton } from "../../shared/dialog-button.js";
import { DraftNote } from "../../shared/drafts/draft-note.js";
import { useDraft } from "../../shared/drafts/use-draft.js";
import { FormField } from "../../shared/form.js";
import { Loading } from "../../shared/loading.js";
import { RosterFaults } from "../game/roster-faults.js";
import { ImportTeams } from "./import-teams.js";
import { isBlankRow, RosterRows } from "./roster-rows.js";
import { TeamBadge } from "./team-badge.js";
import type { TeamsProps } from "./teams-props.js";
import { goToPlace, NEW_TEAM } from "./use-place.js";

const UNSAVED: TeamEntry = { name: "", colors: USUAL_COLORS, players: [] };

const entryOf = (team: RosteredTeam): TeamEntry => ({
  ...team,
  players: team.players.map((player) => ({ ...player, positions: [...player.positions] })),
});

function TeamForm({ client, change, saved }: TeamsProps & { readonly saved: TeamEntry }): ReactNode {
  const draft = useDraft(`team ${saved.id ?? NEW_TEAM}`, saved);
  const { name, colors, players } = draft.value;
  const isReadOnly = !client.hasLink;
  const save = async (): Promise<boolean> => {
    // The rows are closed up first, so that a refusal names each by the number that the page shows.
    const filled = players.filter((player) => !isBlankRow(player));
    draft.set({ players: filled });
    if (!(await change({ type: "save-teams", teams: [{ ...draft.value, players: filled }] }))) return false;
    draft.drop();
    goToPlace({});
    return true;
  };
  return (
    <form
      className="card stack"
      aria-label="The team"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <h2>
        <TeamBadge team={{ name: name.trim() || "New team", colors }} />
      </h2>
      <DraftNote {...draft} />
      <div className="team-fields">
        <FormField
          label="Team name"
          value={name}
          readOnly={isReadOnly}
          maxLength={MAX_NAME_LETTERS}
          onChange={({ target }) => draft.set({ name: target.value })}
        />
        {(["primary", "secondary"] as const).map((which) => (
          <FormField
            key={which}
            type="color"
            label={which === "primary" ? "First color" : "Second color"}
            value={colors[which]}
            disabled={isReadOnly}
            onChange={({ target }) => draft.set({ colors: { ...colors, [which]: target.value } })}
          />
        ))}
      </div>
      <RosterRows players={players} isReadOnly={isReadOnly} onChange={(rows) => draft.set({ players: rows })} />
      {!isReadOnly && <button className="primary">Save the team</button>}
    </form>
  );
}

function SavedTeam({ id, ...props }: TeamsProps & { readonly id: string }): ReactNode {
  const { client, change } = props;
  const [imports, setImports] = useState(0);
  const { value: checked, fault } = useJson<CheckedTeam>(`${TEAM_PATHS.roster}/${encodeURIComponent(id)}`, {
    revision: imports,
  });
  if (checked === null) return <Loading fault={fault}>Fetching the team…</Loading>;
  const { team } = checked;
  const remove = async (): Promise<void> => {
    const isSure = confirm(`Remove ${team.name}? Its games are kept.`);
    if (isSure && (await change({ type: "remove-team", team: id }))) goToPlace({});
  };
  return (
    <>
      <div className="buttons">
        <a className="button" href={`${TEAM_PATHS.rosterCsv}?team=${encodeURIComponent(id)}`} download>
          Export
        </a>
        {client.hasLink && (
          <>
            <DialogButton label="Import" title="Import a roster">
              {(close) => (
                <ImportTeams
                  {...props}
                  name={team.name}
                  onDone={() => {
                    setImports(imports + 1);
                    close();
                  }}
                />
              )}
            </DialogButton>
            <button className="plain" onClick={() => void remove()}>
              Remove the team
            </button>
          </>
        )}
      </div>
      <RosterFaults checked={checked} />
      <TeamForm {...props} saved={entryOf(team)} />
    </>
  );
}

export function TeamEditorView({ id, ...props }: TeamsProps & { readonly id: string }): ReactNode {
  return (
    <div className="stack team-editor">
      {id === NEW_TEAM ? <TeamForm {...props} saved={UNSAVED} /> : <SavedTeam {...props} id={id} />}
    </div>
  );
}
