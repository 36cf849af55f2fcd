import { apply, fold } from "../../competition/league/apply.js";
import type { CommissionerCommand, OwnerCommand } from "../../competition/league/commands.js";
import { computerCommands } from "../../competition/league/computer-owners.js";
import { decideForCommissioner, decideForOwner } from "../../competition/league/decide.js";
import type { Decision, Fact } from "../../competition/league/facts.js";
import { found, type League, type Lock, type Match, type Moment } from "../../competition/league/league.js";
import { dueMsOf, failing, locking, nextDue, publishing } from "../../competition/league/match-day.js";
import { movingOn } from "../../competition/league/season.js";
import type { Account } from "../../rules/five-a-side/league/account.js";
import { refuse, type Reply } from "../messages/commands.js";
import type { MatchFile } from "../messages/league.js";
import { folded } from "../store/fact-store.js";
import { whyNotWritten } from "../store/faults.js";
import { drawOf } from "./draw.js";
import { lockWith, matchFileOf } from "./match-file.js";

/** Where a league is kept. */
export interface Records {
  facts(): Fact[];
  hasDone(command: string): boolean;
  /** All of it or none, durably. */
  keep(facts: readonly Fact[], command: string | null, file?: MatchFile): void;
}

export interface OfficeOptions extends Pick<Moment, "lot" | "newSeed"> {
  readonly records: Records;
  readonly nowMs: () => number;
  readonly play: (lock: Lock) => Promise<Account>;
  /** For whoever runs the server, since pages are spared the cause. */
  readonly onFailure?: (match: Match, error: unknown) => void;
}

const OK = { ok: true } as const;

/**
 * A league and its log. Nothing else changes either. Each step of match day is one write, and is worked out from the log
 * alone, so after a crash the same step is simply taken again. Its owner must call `catchUp` as time passes.
 */
export class Office {
  league: League;
  /** How many facts it has taken since it opened. */
  changes = 0;
  /** Why the last write failed, until one works. */
  trouble: string | null = null;
  private working: Promise<void> | null = null;
  private isClosed = false;

  constructor(private readonly options: OfficeOptions) {
    this.league = folded(() => fold(options.records.facts()));
  }

  /** Takes every step whose time has come, in order. */
  catchUp(): Promise<void> {
    return (this.working ??= this.work().finally(() => (this.working = null)));
  }

  forOwner(owner: string, id: string, command: OwnerCommand): Promise<Reply> {
    return this.command(`${owner} ${id}`, (moment) =>
      decideForOwner(this.league, found(this.league.owners, owner), command, moment),
    );
  }

  forCommissioner(id: string, command: CommissionerCommand): Promise<Reply> {
    return this.command(`commissioner ${id}`, (moment) => decideForCommissioner(this.league, command, moment));
  }

  /** New settings wait for any lock that is overdue, as an edit does. */
  settle(settings: League["settings"]): Promise<Reply> {
    return this.command(null, () => ({ facts: [{ type: "settings-changed", settings }] }));
  }

  /** A match that is being played is left for the next start, and that is no failure. */
  close(): void {
    this.isClosed = true;
  }

  private momentAt(nowMs: number): Moment {
    const { lot, newSeed } = this.options;
    return { nowMs, lot, newSeed, drawOf, lockOf: (id, matchup) => lockWith(newSeed(), id, matchup) };
  }

  /** five.house.lock: it is judged only at a moment when nothing is due, so no edit slips in ahead of a lock. */
  private async command(id: string | null, decide: (moment: Moment) => Decision): Promise<Reply> {
    let nowMs = this.options.nowMs();
    while (this.stepAt(nowMs) !== null) {
      await this.catchUp();
      if (this.trouble !== null || this.isClosed) return refuse(this.trouble ?? "The league's server is stopping.");
      nowMs = this.options.nowMs();
    }
    if (id !== null && this.options.records.hasDone(id)) return OK;
    const decision = decide(this.momentAt(nowMs));
    if ("reasons" in decision) return refuse(...decision.reasons);
    return this.commit(decision.facts, id) ? OK : refuse(this.trouble ?? "");
  }

  private async work(): Promise<void> {
    for (let step = this.stepAt(this.options.nowMs()); step !== null; step = this.stepAt(this.options.nowMs()))
      if (this.isClosed || !(await step())) return;
  }

  /** The step that is due, which says whether it was saved. */
  private stepAt(nowMs: number): (() => boolean | Promise<boolean>) | null {
    const { league } = this;
    const onward = movingOn(league);
    if (onward !== null) return () => this.commit([onward], null);
    const match = nextDue(league);
    if (match === undefined || (match.stage !== "playing" && dueMsOf(match) > nowMs)) return null;
    const { lock, stage } = match;
    if (lock === null) return () => this.lock(match, nowMs);
    return stage === "locked"
      ? () => this.commit([{ type: "kicked-off", match: match.id }], null)
      : () => this.play(match, lock);
  }

  private lock(match: Match, nowMs: number): boolean {
    const fact = locking(this.league, match, this.momentAt(nowMs));
    if (!this.commit([fact], null)) return false;
    // They act as of the lock, so that they still bet on a match that is played late.
    const moment = this.momentAt(match.lockMs);
    return (fact.type === "locked" ? computerCommands(this.league, match, moment) : []).every(([owner, command]) => {
      const decision = decideForOwner(this.league, owner, command, moment);
      return "reasons" in decision || this.commit(decision.facts, null);
    });
  }

  private async play(match: Match, lock: Lock): Promise<boolean> {
    const account = await this.options.play(lock).catch((error: unknown) => {
      if (!this.isClosed) this.options.onFailure?.(match, error);
      return null;
    });
    if (this.isClosed) return false;
    const { league } = this;
    if (account === null) return this.commit([failing(league, match, "The engine could not play it.")], null);
    return this.commit(publishing(league, match, account.result), null, matchFileOf(league, match, lock, account));
  }

  private commit(facts: readonly Fact[], command: string | null, file?: MatchFile): boolean {
    try {
      this.options.records.keep(facts, command, file);
      this.trouble = null;
    } catch (error) {
      this.trouble = `The league cannot save, so it waits. ${whyNotWritten(error)}.`;
      return false;
    }
    for (const fact of facts) apply(this.league, fact);
    this.changes += facts.length;
    return true;
  }
}
