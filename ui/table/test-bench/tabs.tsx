import type { ReactNode } from "react";
import type { TableProps } from "../client/table-props.js";
import { ContestsTab } from "./contests/contests-tab.js";
import { MapTab } from "./map-tab.js";
import { RunTab } from "./run-tab.js";
import { SquadTab } from "./squad-tab.js";

interface BenchTab {
  readonly id: string;
  readonly label: string;
  readonly Tab: (table: TableProps) => ReactNode;
}

/** The first tab is the one that opens. */
export const BENCH_TABS: readonly BenchTab[] = [
  { id: "speed", label: "Speed", Tab: (table) => <RunTab {...table} kind="speed" /> },
  { id: "push", label: "Push", Tab: (table) => <RunTab {...table} kind="push" /> },
  { id: "squad", label: "Squad", Tab: SquadTab },
  { id: "contests", label: "Contests", Tab: ContestsTab },
  { id: "map", label: "Map", Tab: MapTab },
];
