import type { ReactNode } from "react";
import { nameKey } from "../../../competition/names.js";
import { MAX_NAME_LETTERS } from "../../../controller/messages/setup-limits.js";
import { TEAM_LIMITS, TEAM_PATHS } from "../../../controller/messages/team-limits.js";
import type { ReadTeams, TeamEntry } from "../../../controller/messages/teams.js";
import { useDraftState } from "../../shared/drafts/use-draft.js";
import { FormField } from "../../shared/form.js";
import { SheetPicker } from "../../shared/sheet-picker.js";
import { counted } from "../../shared/words.js";
import { TeamBadge } from "./team-badge.js";
import type { TeamsProps } from "./teams-props.js";

interface ImportProps extends TeamsProps {
  /** The team that a file is for, unless the file names another. */
  readonly name?: string;
  readonly onDone: () => void;
}

/** Says what saving would do. A file that names no team is given its name here. */
function Preview({ teams: read, list, change, onDone }: ImportProps & Pick<ReadTeams, "teams">): ReactNode {
  const [typed, setTyped] = useDraftState("imported team", "");
  const isNameless = read[0].name === "";
  const named = list.teams.find(({ name }) => nameKey(name) === nameKey(typed));
  const teams: TeamEntry[] = isNameless
    ? [{ ...read[0], name: typed, ...(named && { id: named.id, colors: named.colors }) }]
    : [...read];
  const save = async (): Promise<void> => {
    if (!(await change({ type: "save-teams", teams }))) return;
    setTyped("");
    onDone();
  };
  return (
    <>
      {isNameless && (
        <FormField
          label="Team name"
          value={typed}
          maxLength={MAX_NAME_LETTERS}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <ul className="rows">
        {teams.map((team, index) => {
          const old = list.teams.find(({ id }) => id === team.id);
          return (
            <li key={index}>
              {team.name !== "" && <TeamBadge team={team} />}
              <span>
                {counted(team.players.length, "player")},{" "}
                {old === undefined ? "as a new team" : `in place of the ${old.playerCount} that it has`}
              </span>
            </li>
          );
        })}
      </ul>
      <button className="primary" onClick={() => void save()}>
        Save {counted(teams.length, "team")}
      </button>
    </>
  );
}

/** Reads rosters from a spreadsheet, shows what it found, and then saves all of them or none. */
export function ImportTeams(props: ImportProps): ReactNode {
  const { client, name = "", onDone } = props;
  return (
    <>
      <p>
        It needs a header with <b>number</b>, and may have <b>name</b>, <b>position</b>, <b>team</b>,{" "}
        <b>primary color</b> and <b>secondary color</b>.
      </p>
      <SheetPicker<ReadTeams>
        client={client}
        server="table"
        path={`${TEAM_PATHS.read}?name=${encodeURIComponent(name)}`}
        maxMegabytes={TEAM_LIMITS.fileMegabytes}
        unchanged="No team has been changed."
      >
        {({ teams }, clear) => (
          <Preview
            {...props}
            teams={teams}
            onDone={() => {
              clear();
              onDone();
            }}
          />
        )}
      </SheetPicker>
    </>
  );
}
