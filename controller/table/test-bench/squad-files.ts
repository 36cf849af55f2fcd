import type { BenchSquad, SquadFile, SquadRow } from "../../messages/test-bench-records.js";
import type { FigureName } from "../../messages/test-bench.js";
import { writeSheet, type Columns } from "../../platform/sheets/write-sheet.js";
import type { BenchBook } from "./bench-book.js";
import { baseHistoriesOf } from "./histories.js";

const figureColumns = (figure: FigureName, heading: string, unit: string): Columns<SquadRow> => ({
  [`${heading}_${unit}`]: ({ figures }) => figures[figure]?.value,
  [`${heading}_error_${unit}`]: ({ figures }) => figures[figure]?.error,
});

export const squadCsvOf = ({ bases, seconds, reference }: BenchSquad, simulated: boolean): string =>
  writeSheet(bases, {
    base: ({ name }) => name,
    speed_runs: ({ figures }) => figures.speedMmPerS?.runs ?? 0,
    speed_run_seconds: () => seconds.speed,
    ...figureColumns("speedMmPerS", "speed", "mm_per_s"),
    ...figureColumns("distanceMm", "distance", "mm"),
    ...figureColumns("driftMm", "drift", "mm"),
    ...figureColumns("turnDeg", "turn", "deg"),
    push_runs: ({ figures }) => figures.pushMm?.runs ?? 0,
    push_run_seconds: () => seconds.push,
    reference: () => reference,
    ...figureColumns("pushMm", "push", "mm"),
    last_note: ({ lastNote }) => lastNote,
    simulated: () => simulated,
  });

export function squadJsonOf(squad: BenchSquad, book: BenchBook, simulated: boolean): string {
  const file: SquadFile = {
    format: "buzzref-squad",
    version: 1,
    simulated,
    ...squad,
    histories: baseHistoriesOf(book),
  };
  return JSON.stringify(file);
}
