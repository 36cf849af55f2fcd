import type { Game } from "../../rules/core/game.js";
import { standingOf } from "../../rules/core/plef.js";
import type { Rulebook } from "../../rules/core/rulebook.js";
import type { Snap } from "../../rules/core/scrimmage.js";
import type { MotorStatus } from "../motor/motor.js";
import type { Camera } from "./camera.js";
import { CARRIER_LOST } from "./run.js";

export interface Situation {
  readonly game: Game;
  readonly snap: Snap;
  readonly rulebook: Rulebook;
  readonly motor: MotorStatus;
  readonly runUnderWay: boolean;
  /** What the table is being used for, other than play. */
  readonly occupation: string | null;
  readonly camera: Pick<Camera, "state" | "scene"> | null;
}

function ofGame({ game }: Situation): string[] {
  if (game.phase === "dead") return ["This play is over. Set up the next one."];
  if (game.phase !== "review") return [];
  return standingOf(game.play?.answers ?? {}) === "disputed"
    ? ["The board is locked off until the referee rules."]
    : ["Both coaches must answer the call first."];
}

function ofMotor({ motor, runUnderWay }: Situation): string[] {
  if (motor.state === "lost") return [motor.message];
  return runUnderWay || motor.state !== "off" ? ["The board is still running."] : [];
}

function ofCamera({ camera, game, snap, rulebook }: Situation): string[] {
  if (camera === null) return [];
  const { trouble, doubt } = camera.state;
  const reasons = trouble === null ? [] : [trouble];
  if (game.phase === "setup") {
    if (doubt === "finding") reasons.push("The camera is looking for the players. Keep hands off the field.");
    reasons.push(...rulebook.faultsOf(snap));
  }
  if (game.phase === "paused") {
    const carrier = camera.scene?.tracks.find(({ id }) => id === snap.carrier);
    if (carrier === undefined) reasons.push(CARRIER_LOST);
    if (carrier?.jersey === "light") reasons.push("The carrier is marked as a defender. Fix his team first.");
  }
  return reasons;
}

/** Every reason that the board cannot start now. */
export const blockersOf = (situation: Situation): string[] =>
  situation.occupation !== null
    ? [situation.occupation]
    : [ofGame, ofMotor, ofCamera].flatMap((reasons) => reasons(situation));
