import type { Phase } from "../../rules/eleven-a-side/position.js";
import type { Random } from "../random.js";
import { isLastDown } from "./game-plan.js";
import { PHASE_HANDLERS, type Memory } from "./phases.js";
import { RunWatch } from "./run-watch.js";
import { hasBall, type Intent, type CoachView } from "./coach-view.js";
import type { CoachSituation, Tactics } from "./tactics.js";

/** How long the quarterback runs before his stop, if nothing hurries him. */
const STOP_SECONDS = { option: [0.5, 0.7], pass: [1.1, 1.9], handoff: [0.5, 0.6] } as const;

const CARRIERS_STOP_SECONDS = 1.5;

const emptyMemory = (): Memory => ({
  call: "handoff",
  wasOffense: false,
  wasLastDown: false,
  claims: [],
  audibles: 0,
  looseBall: null,
  hasGivenUp: false,
});

export class BuzzballTactics implements Tactics {
  readonly lineUpPhases = ["kickoff", "setup"];
  #memory = emptyMemory();
  #run: { readonly watch: RunWatch; readonly stopSeconds: number } | null = null;
  #lastQuestionId: string | null = null;
  #wasBetweenPlays = true;

  notice(table: CoachView): void {
    const { view, question } = table;
    if (view.betweenPlays && !this.#wasBetweenPlays) this.#memory = emptyMemory();
    this.#wasBetweenPlays = view.betweenPlays;
    if (view.phase === "setup")
      Object.assign(this.#memory, { wasOffense: hasBall(table), wasLastDown: isLastDown(table) });
    if (question !== null && !view.betweenPlays && question.id !== this.#lastQuestionId)
      this.#memory.claims.push(question.first);
    this.#lastQuestionId = question?.id ?? null;
    if (table.switch !== "held" && table.switch !== "running") this.#run = null;
  }

  whileOff(situation: CoachSituation): Intent | null {
    return PHASE_HANDLERS[situation.table.view.phase as Phase]({ ...situation, memory: this.#memory });
  }

  whileRunning(table: CoachView, random: Random): Intent | null {
    if (!hasBall(table) || table.view.betweenPlays) return null;
    const [min, max] = STOP_SECONDS[this.#memory.call];
    this.#run ??= { watch: new RunWatch(table), stopSeconds: random.between(min, max) };
    const { watch, stopSeconds } = this.#run;
    if (table.view.phase === "snap")
      return table.switch === "held" && watch.isTimeForHisStop(table, stopSeconds) ? { kind: "release" } : null;
    // stops.count: he holds the switch for a carrier only while he has a stop to make.
    if (table.view.phase === "carry" && table.switch === "held" && watch.isTimeForHisStop(table, CARRIERS_STOP_SECONDS))
      return { kind: "release" };
    if (table.view.phase !== "carry" || this.#memory.hasGivenUp || !watch.isGoingNowhere(table)) return null;
    this.#memory.hasGivenUp = true;
    return { kind: "stop" };
  }
}
