import { useEffect, useState } from "react";
import { timeLeftName } from "../../../rules/core/view.js";
import type { TableProps } from "../client/table-props.js";

const REDRAW_MS = 250;

type Table = Pick<TableProps, "client" | "state">;

/** The table's wall clock, which redraws the caller for as long as it `isNeeded`. */
export function useWallSeconds({ client, state }: Table, isNeeded: boolean): number {
  const [hostSeconds, setHostSeconds] = useState(client.hostSeconds);
  useEffect(() => {
    if (!isNeeded) return undefined;
    const read = (): void => setHostSeconds(client.hostSeconds);
    read();
    const timer = setInterval(read, REDRAW_MS);
    return () => clearInterval(timer);
  }, [client, isNeeded]);
  return state.wallOffsetSeconds + hostSeconds;
}

/** The scoreboard's count of plays, or its game clock as it runs down. */
export function usePeriodCount(table: Table): string | null {
  const { count, clock } = table.state.view.scoreboard;
  const wallSeconds = useWallSeconds(table, Boolean(clock?.running));
  if (!clock?.running) return count;
  const { fromSeconds, untilSeconds } = clock.running;
  return timeLeftName(clock.leftSeconds - Math.max(0, Math.min(wallSeconds, untilSeconds) - fromSeconds));
}
