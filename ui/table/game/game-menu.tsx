import type { ReactNode } from "react";
import { TEAMS_PAGE } from "../../../controller/messages/team-limits.js";
import { hasLastWord } from "../../../rules/core/seats.js";
import { DialogButton } from "../../shared/dialog-button.js";
import type { TableProps } from "../client/table-props.js";
import { CreditsButton } from "../credits/credits-button.js";
import { SettingsButton } from "../settings/settings-button.js";
import { Choice } from "../../shared/choice.js";
import { BenchButton } from "../test-bench/bench-buttons.js";
import { AmendButton } from "./amend-button.js";
import { NextGameCard } from "./event-card.js";
import { NewGame } from "./new-game.js";
import { SeasonCard } from "./season-card.js";
import { TeamNames } from "./team-names.js";
import { useSpokenCalls } from "./use-spoken-calls.js";

const SPEAKING = [
  [true, "Spoken"],
  [false, "Silent"],
] as const;

function NewGameButton({ onStart, ...table }: TableProps & { readonly onStart?: () => void }): ReactNode {
  return (
    <DialogButton label="New game">
      {(close) => (
        <NewGame
          {...table}
          onStart={() => {
            close();
            onStart?.();
          }}
        />
      )}
    </DialogButton>
  );
}

function BoxScoreLink(): ReactNode {
  return (
    <a className="button" href="/game.html" target="_blank">
      Box score
    </a>
  );
}

/** The actions that are offered after the final score. */
export function GameOver(table: TableProps): ReactNode {
  return (
    <>
      <NextGameCard {...table} />
      <SeasonCard {...table} />
      <div className="moves">
        <BoxScoreLink />
        {hasLastWord(table.seats) && <NewGameButton {...table} />}
      </div>
    </>
  );
}

/** The menu of actions and settings for the game as a whole. */
export function GameMenu(table: TableProps): ReactNode {
  const { isOn, setOn } = useSpokenCalls(table);
  const { seats } = table;
  if (seats.length === 0) return null;
  return (
    <DialogButton label="Game" className="tag">
      {(close) => (
        <>
          <TeamNames {...table} />
          <Choice label="Calls on this device" options={SPEAKING} value={isOn} onChange={setOn} />
          <div className="moves">
            <BoxScoreLink />
            <BenchButton />
            <a className="button" href={TEAMS_PAGE + location.hash} target="_blank">
              Teams
            </a>
            <CreditsButton {...table} />
            {hasLastWord(seats) && (
              <>
                <AmendButton {...table} />
                <SettingsButton {...table} />
                <NewGameButton {...table} onStart={close} />
              </>
            )}
          </div>
        </>
      )}
    </DialogButton>
  );
}
