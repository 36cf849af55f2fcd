import type { Phase } from "../../rules/buzzball/position.js";
import { COACHES, type Coach } from "../../rules/core/seats.js";
import { Random } from "../random.js";
import { answerTo } from "./answers.js";
import { isLastDown } from "./game-plan.js";
import { PHASE_PLAYS, type Memory, type Moment } from "./phases.js";
import { RunWatch } from "./run-watch.js";
import { hasBall, type Intent, type Sight } from "./sight.js";

/** How quickly he plays, by the host's clock. */
export interface Pace {
  /** From any change in the game, or any action of his own, to his next. */
  readonly thinkingSeconds: number;
  /** From the work of anyone's hands to when the camera and the view can be trusted to show it. */
  readonly handsSeconds: number;
  /** Before he gives way in a dispute, or gives up waiting for the camera. */
  readonly patienceSeconds: number;
}

/** How long the quarterback runs before his stop, if nothing hurries him. */
const STOP_SECONDS = { option: [0.5, 0.7], pass: [1.1, 1.9], handoff: [0.5, 0.6] } as const;

/** These phases begin with a line-up. */
const AFTER_HANDS = ["kickoff", "setup"];

const nothingYet = (): Memory => ({
  call: "handoff",
  wasOffense: false,
  wasLastDown: false,
  claims: [],
  audibles: 0,
  looseBall: null,
  hasGivenUp: false,
});

/**
 * Coaches one side of a BuzzBall game. Show him the table many times a second. He takes nothing for granted from one look
 * to the next, so a person may undo, amend or move for him at any time.
 */
export class ComputerCoach {
  readonly #pace: Pace;
  readonly #random: Random;
  readonly #tossWinners: Moment["tossWinners"];
  #memory = nothingYet();
  #situation = { name: "", sinceSeconds: 0, acted: 0 };
  #notBeforeSeconds = 0;
  #run: { readonly watch: RunWatch; readonly stopSeconds: number } | null = null;
  #heard: string | null = null;
  #wasBetweenPlays = true;

  /** Two coaches with one seed see the same coin fall, and are otherwise independent. */
  constructor(side: Coach, seed: number, pace: Pace) {
    const lots = new Random(seed);
    this.#tossWinners = { first: lots.pick(COACHES), overtime: lots.pick(COACHES) };
    this.#random = COACHES.map(() => lots.fork())[COACHES.indexOf(side)];
    this.#pace = pace;
  }

  /** What he does now, if anything. */
  look(sight: Sight): Intent | null {
    this.#keepUp(sight);
    if (sight.switch === "held" || sight.switch === "running") return this.#whileRunning(sight);
    this.#run = null;
    const { seconds, scene, question, view } = sight;
    const { thinkingSeconds, handsSeconds, patienceSeconds } = this.#pace;
    if (scene.doubt === "finding" && view.betweenPlays && question === null) this.#waitFor(sight, thinkingSeconds);
    if (seconds < this.#notBeforeSeconds) return null;

    const { acted, sinceSeconds } = this.#situation;
    const isOutOfPatience = seconds - sinceSeconds > patienceSeconds;
    const [memory, random, tossWinners] = [this.#memory, this.#random, this.#tossWinners];
    const intent =
      question === null
        ? PHASE_PLAYS[view.phase as Phase]({ sight, memory, random, acted, isOutOfPatience, tossWinners })
        : answerTo(sight, question, isOutOfPatience, random);
    if (intent === null) return null;
    this.#situation.acted++;
    this.#waitFor(sight, intent.kind === "hands" && intent.work.length > 0 ? handsSeconds : thinkingSeconds);
    return intent;
  }

  #waitFor({ seconds }: Sight, waitSeconds: number): void {
    this.#notBeforeSeconds = Math.max(this.#notBeforeSeconds, seconds + waitSeconds);
  }

  #keepUp(sight: Sight): void {
    const { view, question, step, seconds } = sight;
    if (view.betweenPlays && !this.#wasBetweenPlays) this.#memory = nothingYet();
    this.#wasBetweenPlays = view.betweenPlays;
    if (view.phase === "setup")
      this.#memory = Object.assign(this.#memory, { wasOffense: hasBall(sight), wasLastDown: isLastDown(sight) });
    if (question !== null && !view.betweenPlays && question.id !== this.#heard)
      this.#memory.claims.push(question.first);
    this.#heard = question?.id ?? null;

    // A phase with several turns in it, such as the audibles, has a headline for each.
    const name = [step, view.headline, question?.version].join();
    if (name === this.#situation.name) return;
    this.#situation = { name, sinceSeconds: seconds, acted: 0 };
    const { thinkingSeconds, handsSeconds } = this.#pace;
    this.#waitFor(sight, AFTER_HANDS.includes(view.phase) ? handsSeconds : thinkingSeconds);
  }

  #whileRunning(sight: Sight): Intent | null {
    if (!hasBall(sight) || sight.view.betweenPlays) return null;
    const [least, most] = STOP_SECONDS[this.#memory.call];
    this.#run ??= { watch: new RunWatch(sight), stopSeconds: this.#random.between(least, most) };
    const { watch, stopSeconds } = this.#run;
    if (sight.view.phase === "snap")
      return sight.switch === "held" && watch.isTimeForHisStop(sight, stopSeconds) ? { kind: "release" } : null;
    if (sight.view.phase !== "carry" || this.#memory.hasGivenUp || !watch.isGoingNowhere(sight)) return null;
    this.#memory.hasGivenUp = true;
    return { kind: "stop" };
  }
}
