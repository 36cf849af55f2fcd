import { useState, type ReactNode } from "react";
import { MOST_NAME_LETTERS } from "../../controller/messages/setup-limits.js";
import { COACHES, UNNAMED_TEAMS } from "../../rules/core/seats.js";
import type { TableProps } from "../link/table-props.js";

export function TeamNames({ link, state: { game } }: TableProps): ReactNode {
  const [typed, setTyped] = useState(game.teams);
  const teams = {
    home: typed.home.trim() || UNNAMED_TEAMS.home,
    visitor: typed.visitor.trim() || UNNAMED_TEAMS.visitor,
  };
  const isChanged = COACHES.some((coach) => teams[coach] !== game.teams[coach]);
  return (
    <form
      className="team-names"
      onSubmit={(event) => {
        event.preventDefault();
        if (isChanged) link.send({ type: "name-teams", teams });
      }}
    >
      {COACHES.map((coach) => (
        <label key={coach} className="typed">
          {UNNAMED_TEAMS[coach]} team
          <input
            value={typed[coach]}
            maxLength={MOST_NAME_LETTERS}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped({ ...typed, [coach]: target.value })}
          />
        </label>
      ))}
      <button className={isChanged ? "primary" : undefined} aria-disabled={!isChanged}>
        Save names
      </button>
    </form>
  );
}
