import { refuse, type Reply } from "../../messages/commands.js";
import type { HistoryNote } from "../../messages/test-bench-records.js";
import { baseKeyOf, sameBaseName } from "../../messages/test-bench-terms.js";
import type { BenchAction, BenchRun } from "../../messages/test-bench.js";

/** The requests that change only what is stored. */
export type BenchEdit = Extract<BenchAction, { type: "relabel" | "discard" | "rename" | "note" | "reference" }>;

/** `bench.db` holds these, so a change to them needs a migration. */
export type BenchEvent =
  { readonly type: "ran"; readonly run: BenchRun } | (BenchEdit & { readonly id: string; readonly at: string });

type Entry = { readonly type: "ran"; readonly run: BenchRun } | (HistoryNote & { readonly base: string });

const OK: Reply = { ok: true };
const NO_RUN = refuse("The bench has no such run.");

/** All that the bench remembers, as a fold over its events. */
export class BenchBook {
  /** The runs and the notes, oldest first. Each base's name is spelled alike in all of them. */
  entries: Entry[] = [];
  reference: string | null = null;
  private readonly spellings = new Map<string, string>();

  /** The runs, oldest first. */
  get runs(): BenchRun[] {
    return this.entries.flatMap((entry) => (entry.type === "ran" ? [entry.run] : []));
  }

  /** Every base that has a run or a note. */
  get names(): string[] {
    const names = this.entries.flatMap((entry) =>
      entry.type === "ran" ? entry.run.lanes.map(({ name }) => name) : entry.base,
    );
    return [...new Set(names)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  }

  has(base: string): boolean {
    return this.names.some((name) => sameBaseName(name, base));
  }

  /** Says whether an edit may be made. */
  check(edit: BenchEdit): Reply {
    if ("base" in edit && !this.has(edit.base)) return refuse(`The bench has no base called ${edit.base}.`);
    if (edit.type === "rename" && !sameBaseName(edit.base, edit.name) && this.has(edit.name))
      return refuse(`Another base is already called ${edit.name}.`);
    if (!("run" in edit)) return OK;
    const run = this.runs.find(({ id }) => id === edit.run);
    if (run === undefined) return NO_RUN;
    return edit.type === "relabel" && edit.lane >= run.lanes.length ? refuse("That run has no such lane.") : OK;
  }

  apply(event: BenchEvent): void {
    switch (event.type) {
      case "ran":
        this.entries.push({ type: "ran", run: withNames(event.run, (name) => this.spelled(name)) });
        return;
      case "note":
        this.entries.push({ ...event, base: this.spelled(event.base) });
        return;
      case "reference":
        this.reference = this.spelled(event.base);
        return;
      case "discard":
        this.entries = this.entries.filter((entry) => entry.type !== "ran" || entry.run.id !== event.run);
        return;
      case "relabel":
        this.relabel(event.run, event.lane, this.spelled(event.name));
        return;
      case "rename":
        this.rename(this.spelled(event.base), event.name);
    }
  }

  private spelled(name: string): string {
    const spelling = this.spellings.get(baseKeyOf(name)) ?? name;
    this.spellings.set(baseKeyOf(name), spelling);
    return spelling;
  }

  /** If the base was in another lane of the run, the two lanes exchange their names. */
  private relabel(id: string, lane: number, name: string): void {
    this.entries = this.entries.map((entry) => {
      if (entry.type !== "ran" || entry.run.id !== id) return entry;
      const former = entry.run.lanes[lane].name;
      return {
        ...entry,
        run: withNames(entry.run, (each) => (each === former ? name : each === name ? former : each)),
      };
    });
  }

  private rename(former: string, name: string): void {
    const renamed = (each: string): string => (each === former ? name : each);
    this.spellings.delete(baseKeyOf(former));
    this.spellings.set(baseKeyOf(name), name);
    this.reference &&= renamed(this.reference);
    this.entries = this.entries.map((entry) =>
      entry.type === "ran" ? { ...entry, run: withNames(entry.run, renamed) } : { ...entry, base: renamed(entry.base) },
    );
  }
}

const withNames = (run: BenchRun, nameFor: (name: string) => string): BenchRun => ({
  ...run,
  lanes: run.lanes.map((lane) => ({ ...lane, name: nameFor(lane.name) })),
});
