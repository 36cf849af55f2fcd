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
  if (game.phase === "paused" && camera.scene?.tracks.some(({ id }) => id === snap.carrier) !== true) {
    reasons.push(CARRIER_LOST);
  }
  return reasons;
}

/** Every reason that the board cannot start now. */
export const blockersOf = (situation: Situation): string[] =>
  [ofGame, ofMotor, ofCamera].flatMap((reasons) => reasons(situation));
