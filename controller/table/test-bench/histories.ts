/** Each base's history, and the squad that sums the histories up. */
import { opponentLaneOf } from "../../messages/test-bench-lanes.js";
import type { BaseHistory, HistoryNote, HistoryRun, RunLengths } from "../../messages/test-bench-records.js";
import type { BenchSquad, SquadRow } from "../../messages/test-bench-records.js";
import { FIGURE_NAMES, sameBaseName, USUAL_SECONDS } from "../../messages/test-bench-terms.js";
import type { BenchKind } from "../../messages/test-bench.js";
import type { BenchBook } from "./bench-book.js";
import { changesBetween, meanFigureOf, readingsOf } from "./comparison.js";

type Entries = readonly (HistoryRun | HistoryNote)[];

/** Gives each base's runs and notes, oldest first, with the bases in the order of their names. */
function entriesByBase(book: BenchBook): Map<string, Entries> {
  const byBase = new Map(book.names.map((name) => [name, [] as Entries[number][]]));
  for (const entry of book.entries) {
    if (entry.type === "note") {
      const { base, ...note } = entry;
      byBase.get(base)?.push(note);
      continue;
    }
    const { id, at, kind, seconds, lanes } = entry.run;
    for (const [lane, { name, flaws, figures }] of lanes.entries()) {
      const opponent = kind === "push" ? lanes[opponentLaneOf(lane)].name : null;
      byBase.get(name)?.push({ type: "run", id, at, kind, seconds, opponent, flaws, figures });
    }
  }
  return byBase;
}

/** Splits the runs at each tweak. Tweaks with no run between them count as one, which is the last of them. */
function periodsOf(entries: Entries): { tweak: HistoryNote | null; readonly runs: HistoryRun[] }[] {
  const periods: ReturnType<typeof periodsOf> = [{ tweak: null, runs: [] }];
  for (const entry of entries) {
    const period = periods[periods.length - 1];
    if (entry.type === "run") period.runs.push(entry);
    else if (entry.isTweak && period.runs.length === 0) period.tweak = entry;
    else if (entry.isTweak) periods.push({ tweak: entry, runs: [] });
  }
  return periods;
}

function historyFrom(name: string, entries: Entries): BaseHistory {
  const periods = periodsOf(entries);
  const changes = new Map(
    periods.slice(1).map(({ tweak, runs }, index) => [tweak, changesBetween(periods[index].runs, runs)]),
  );
  return {
    name,
    entries: entries
      .map((entry) => (entry.type === "run" ? entry : { ...entry, changes: changes.get(entry) ?? [] }))
      .reverse(),
  };
}

export function baseHistoryOf(book: BenchBook, base: string): BaseHistory {
  const [name, entries] = [...entriesByBase(book)].find(([each]) => sameBaseName(each, base)) ?? [base, []];
  return historyFrom(name, entries);
}

export const baseHistoriesOf = (book: BenchBook): BaseHistory[] =>
  [...entriesByBase(book)].map(([name, entries]) => historyFrom(name, entries));

function rowOf(name: string, entries: Entries, seconds: RunLengths, reference: string | null): SquadRow {
  const counted = (periodsOf(entries).at(-1)?.runs ?? []).filter(
    (run) => run.seconds === seconds[run.kind] && (run.kind === "speed" || run.opponent === reference),
  );
  const figures = FIGURE_NAMES.flatMap((figure) => {
    const summary = meanFigureOf(readingsOf(counted, figure));
    return summary === null ? [] : [[figure, summary] as const];
  });
  const lastNote = entries.findLast((entry) => entry.type === "note")?.text ?? null;
  return { name, figures: Object.fromEntries(figures), lastNote };
}

/** A length that is not asked for is that of the newest run of its kind. */
export function squadOf(book: BenchBook, asked: Partial<RunLengths>): BenchSquad {
  const { runs, reference } = book;
  const ran = (kind: BenchKind): number[] => runs.filter((run) => run.kind === kind).map((run) => run.seconds);
  const counted = (kind: BenchKind): number => asked[kind] ?? ran(kind).at(-1) ?? USUAL_SECONDS[kind];
  const lengths = (kind: BenchKind): number[] => [...new Set(ran(kind))].sort((a, b) => a - b);
  const seconds = { speed: counted("speed"), push: counted("push") };
  return {
    reference,
    seconds,
    lengths: { speed: lengths("speed"), push: lengths("push") },
    bases: [...entriesByBase(book)].map(([name, entries]) => rowOf(name, entries, seconds, reference)),
  };
}
