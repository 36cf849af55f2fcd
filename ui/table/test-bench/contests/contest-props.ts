import type { ContestCommand } from "../../../../competition/contest/commands.js";
import type { Contest } from "../../../../competition/contest/contest.js";
import type { TableProps } from "../../client/table-props.js";

export interface ContestProps extends TableProps {
  readonly contest: Contest;
  /** Resolves to whether the table did it. */
  readonly send: (command: ContestCommand) => Promise<boolean>;
}

/** Names are typed with commas between them. */
export const namesIn = (typed: string): string[] => typed.split(",").filter((name) => name.trim() !== "");
