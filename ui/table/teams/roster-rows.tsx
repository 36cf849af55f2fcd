import type { ReactNode } from "react";
import { TEAM_LIMITS } from "../../../controller/messages/team-limits.js";
import type { PlayerEntry } from "../../../controller/messages/teams.js";

interface RosterRowsProps {
  readonly players: readonly PlayerEntry[];
  readonly isReadOnly: boolean;
  readonly onChange: (players: PlayerEntry[]) => void;
}

const BLANK: PlayerEntry = { number: "", name: "", positions: [] };

export const isBlankRow = ({ number, name, positions }: PlayerEntry): boolean =>
  [number, name, ...positions].join("").trim() === "";

/** There is always an empty row at the end, so that a whole roster is typed without leaving the keyboard. */
export function RosterRows({ players, isReadOnly, onChange }: RosterRowsProps): ReactNode {
  const last = players.at(-1);
  const hasSpare = !isReadOnly && players.length < TEAM_LIMITS.players && (last === undefined || !isBlankRow(last));
  const rows = hasSpare ? [...players, BLANK] : players;
  return (
    <div className="roster">
      <p className="roster-row caption" aria-hidden>
        <span>Row</span>
        <span>No.</span>
        <span>Name</span>
        <span>Position</span>
      </p>
      {rows.map((player, index) => {
        const row = index + 1;
        const set = (change: Partial<PlayerEntry>): void =>
          onChange(players.toSpliced(index, 1, { ...player, ...change }));
        const shared = { readOnly: isReadOnly, autoComplete: "off", spellCheck: false };
        return (
          <div key={index} className="roster-row typed">
            <span aria-hidden>{row}</span>
            <input
              {...shared}
              aria-label={`Number in row ${row}`}
              inputMode="numeric"
              maxLength={2}
              value={player.number}
              onChange={({ target }) => set({ number: target.value })}
            />
            <input
              {...shared}
              aria-label={`Name in row ${row}`}
              maxLength={TEAM_LIMITS.playerNameLetters}
              value={player.name}
              onChange={({ target }) => set({ name: target.value })}
            />
            <input
              {...shared}
              aria-label={`Position in row ${row}`}
              autoCapitalize="characters"
              maxLength={40}
              value={player.positions.join("/")}
              onChange={({ target }) => set({ positions: [target.value] })}
            />
            {!isReadOnly && index < players.length && (
              <button
                type="button"
                aria-label={`Remove row ${row}`}
                onClick={() => onChange(players.toSpliced(index, 1))}
              >
                ×
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
