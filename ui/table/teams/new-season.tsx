import { useState, type ReactNode } from "react";
import { MAX_NAME_LETTERS } from "../../../controller/messages/setup-limits.js";
import { TEAM_LIMITS } from "../../../controller/messages/team-limits.js";
import { Checkbox, Form, FormField, type FormValues } from "../../shared/form.js";
import { counted } from "../../shared/words.js";
import type { TeamsProps } from "./teams-props.js";

export function NewSeason({ list, change, onDone }: TeamsProps & { readonly onDone: () => void }): ReactNode {
  const [games, setGames] = useState(0);
  const entriesOf = (typed: FormValues): { name: string; teams: string[]; meetings: number } => ({
    name: typed.text("name"),
    teams: list.teams.map(({ id }) => id).filter(typed.isTicked),
    meetings: typed.number("meetings") ?? 0,
  });
  if (list.teams.length < 2) return <p>A season needs two saved teams or more. Add them under Teams.</p>;
  return (
    <Form
      draftName="new season"
      className="stack"
      onEntries={(typed) => {
        const { teams, meetings } = entriesOf(typed);
        setGames(Math.max(0, (meetings * teams.length * (teams.length - 1)) / 2));
      }}
      onSend={(typed) => change({ type: "schedule", ...entriesOf(typed) })}
      onDone={onDone}
    >
      <FormField
        name="name"
        label="Name"
        maxLength={MAX_NAME_LETTERS}
        suggestion={`Season ${list.seasons.length + 1}`}
      />
      <fieldset className="boxes">
        <legend className="caption">Teams</legend>
        {list.teams.map(({ id, name }) => (
          <Checkbox key={id} name={id} label={name} defaultChecked={list.teams.length <= TEAM_LIMITS.teamsAtOnce} />
        ))}
      </fieldset>
      <FormField
        name="meetings"
        label="Times that each pair meets"
        type="number"
        min={1}
        max={TEAM_LIMITS.meetings}
        defaultValue={1}
      />
      <button className="primary">Schedule {counted(games, "game")}</button>
    </Form>
  );
}
