import type { ReactNode } from "react";
import type { CheckedTeam } from "../../../controller/messages/teams.js";
import { counted } from "../../shared/words.js";

/** What the table's rules find wrong with a roster. The team may still play, since other leagues allow more. */
export function RosterFaults({ checked: { team, rulebook, faults } }: { readonly checked: CheckedTeam }): ReactNode {
  if (faults.length === 0) return null;
  return (
    <details className="call-note roster-faults">
      <summary>
        {rulebook} finds {counted(faults.length, "fault")} in the roster of <bdi>{team.name}</bdi>
      </summary>
      {faults.map((fault) => (
        <p key={fault}>{fault}</p>
      ))}
    </details>
  );
}
