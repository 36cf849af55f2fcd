import type { ReactNode } from "react";
import type { TableProps } from "../client/table-props.js";
import { useWallSeconds } from "./use-wall-clock.js";

/** The seconds that each side has left. A clock that runs out shows what may follow, but enforces nothing. */
export function Clocks(table: TableProps): ReactNode {
  const { view, game } = table.state;
  const hasClocks = view.clocks.length > 0;
  const wallSeconds = useWallSeconds(table, hasClocks);
  return (
    hasClocks && (
      <ul className="clocks" aria-label="Clocks">
        {view.clocks.map(({ rule, name, coach, fromSeconds, untilSeconds, ifLate }) => {
          const leftSeconds = Math.ceil(untilSeconds - Math.max(wallSeconds, fromSeconds) - 0.001);
          return (
            <li key={rule} data-late={leftSeconds <= 0} data-waiting={wallSeconds < fromSeconds}>
              <b role="timer">{Math.max(0, leftSeconds)}</b>
              <span title={game.teams[coach]}>{leftSeconds > 0 ? name : `${name}: late, and ${ifLate}`}</span>
            </li>
          );
        })}
      </ul>
    )
  );
}
