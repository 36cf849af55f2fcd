import type { ReactNode } from "react";
import type { LeagueCommand } from "../../../controller/messages/league.js";
import type { OwnerProps } from "../league-link.js";
import type { Draft } from "./use-draft.js";

export interface SaveBarProps extends OwnerProps {
  readonly draft: Pick<Draft<unknown>, "isChanged" | "drop">;
  readonly what: string;
  readonly command: LeagueCommand;
}

export function SaveBar({ link, league, me, draft, what, command }: SaveBarProps): ReactNode {
  if (!draft.isChanged) return null;
  const isLocked = league.matches.some(
    ({ home, visitor, stage }) => [home, visitor].includes(me.id) && stage !== "scheduled" && stage !== "published",
  );
  const save = async (): Promise<void> => {
    if (await link.ask(command, isLocked ? "Saved, for the match after the one that is locked." : "Saved."))
      draft.drop();
  };
  return (
    <div className="save-bar buttons">
      <button className="primary" onClick={() => void save()}>
        Save {what}
      </button>
      <button onClick={draft.drop}>Discard changes</button>
    </div>
  );
}
