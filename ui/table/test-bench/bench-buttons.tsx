/** The ways from the game's page to the bench, and back. */
import type { ReactNode } from "react";
import { hasLastWord } from "../../../rules/core/seats.js";
import type { TableProps } from "../client/table-props.js";
import { showBench } from "./use-bench-view.js";

export function BenchButton(): ReactNode {
  return <button onClick={() => showBench(true)}>Test bench</button>;
}

/** This takes the place of the game's moves while the bench has the table. */
export function BenchIsOpen({ client, seats }: TableProps): ReactNode {
  return (
    <div className="moves">
      {hasLastWord(seats) && (
        <button className="primary" onClick={() => void client.askBench({ type: "close" })}>
          Close the bench
        </button>
      )}
      <BenchButton />
    </div>
  );
}
