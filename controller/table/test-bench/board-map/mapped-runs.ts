/** Chooses the bench's runs that the board is mapped from. */
import { isDeepStrictEqual } from "node:util";
import type { BoardMap } from "../../../messages/board-map.js";
import type { BenchBook } from "../bench-book.js";
import { mapBoard } from "./board-map.js";
import type { MappedPath } from "./velocities.js";

/** The fit's time grows with its runs, and an old run may be of the board as it was before a repair. */
const NEWEST_RUNS = 60;

/** Maps the field of the newest speed run. It gives null if there is none. */
export function boardMapOf({ entries, runs }: BenchBook): BoardMap | null {
  const field = runs.findLast(({ kind }) => kind === "speed")?.field;
  if (field === undefined) return null;
  const tweaks = new Map<string, number>();
  const mapped: MappedPath[][] = [];
  for (const entry of entries) {
    if (entry.type === "note" && entry.isTweak) tweaks.set(entry.base, (tweaks.get(entry.base) ?? 0) + 1);
    if (entry.type !== "ran" || entry.run.kind !== "speed" || !isDeepStrictEqual(entry.run.field, field)) continue;
    mapped.push(
      entry.run.lanes.map(({ name, path, flaws }) => ({
        base: `${tweaks.get(name) ?? 0} ${name}`,
        // The last point is the base at rest, after it has coasted.
        poses: path.slice(0, -1),
        isTrusted: !flaws.includes("lost") && !flaws.includes("fell"),
        wasTouched: flaws.includes("hit-base"),
      })),
    );
  }
  return mapBoard(field, mapped.slice(-NEWEST_RUNS));
}
