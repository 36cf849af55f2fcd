import type { Game } from "../../../rules/core/game.js";
import { isDisputed } from "../../../rules/core/plef.js";
import type { Turn } from "../../../rules/core/turn.js";
import type { View } from "../../../rules/core/view.js";
import type { Alarm } from "../../messages/table-state.js";
import type { Motor } from "../../motor/motor.js";
import type { TableCamera } from "./camera.js";

const WHO_HAS_THE_BALL = "The camera cannot be sure who has the ball. Tap the carrier first.";

export interface TableSituation {
  readonly game: Game;
  readonly view: View;
  readonly turn: Turn | null;
  readonly motor: Pick<Motor, "status" | "relay">;
  readonly alarm: Alarm | null;
  readonly runUnderWay: boolean;
  /** The activities other than play, such as set-up, that are using the table. */
  readonly occupations: readonly string[];
  readonly camera: Pick<TableCamera, "state"> | null;
}

function ofGame({ game, view, turn }: TableSituation): string[] {
  const question = game.questions.at(0);
  if (question === undefined) return turn === null ? [`The board stays off until this is done: ${view.headline}.`] : [];
  return isDisputed(question, game.answers)
    ? ["The board is locked off until the referee rules."]
    : ["Both coaches must answer the call first."];
}

function ofMotor({ motor: { status }, runUnderWay }: TableSituation): string[] {
  if (status.state === "lost") return [status.message];
  return runUnderWay || status.state !== "off" ? ["The board is still running."] : [];
}

const ofAlarm = ({ alarm }: TableSituation): string[] => (alarm === null ? [] : [alarm.message]);

function ofCamera({ camera, view, turn, occupations }: TableSituation): readonly string[] {
  if (camera === null || occupations.length > 0) return [];
  const { trouble, doubt, unidentified } = camera.state;
  if (trouble !== null) return [trouble];
  if (doubt === "finding") return ["The camera is looking for the players. Keep hands off the field."];
  const isUnidentified = !view.betweenPlays && unidentified.some((id) => id === turn?.carrier);
  return [...(isUnidentified ? [WHO_HAS_THE_BALL] : []), ...(turn?.blockers ?? [])];
}

/** Every reason that a play cannot be run now. */
export const blockersOf = (situation: TableSituation): string[] => [
  ...situation.occupations,
  ...[ofAlarm, ofGame, ofMotor, ofCamera].flatMap((reasons) => reasons(situation)),
];

/** Every reason that a blip is refused. Without its picture, a camera could not tell that the relay had stuck. */
export const blipBlockersOf = (situation: TableSituation): string[] => {
  const cameraError = situation.occupations.length > 0 ? null : (situation.camera?.state.trouble ?? null);
  return [...situation.occupations, ...testBlockersOf(situation), ...(cameraError === null ? [] : [cameraError])];
};

const ofPlay = ({ view, game }: TableSituation): string[] =>
  view.betweenPlays && game.questions.length === 0 ? [] : ["The board can be tested only before the snap."];

/** Every reason that the game cannot lend the table now. */
export const lendingBlockersOf = (situation: TableSituation): string[] => [...ofPlay(situation), ...ofMotor(situation)];

function ofMeasuring({ camera, occupations }: TableSituation): string[] {
  if (camera === null) return ["Bases can be measured only with a camera that shows this board."];
  const { trouble, doubt } = camera.state;
  if (occupations.length > 0) return [];
  if (trouble !== null) return [trouble];
  if (doubt === "finding") return ["The camera is looking for the bases. Keep hands off the field."];
  return doubt === null ? [] : ["The camera cannot measure in this picture. Check its light, focus and set-up."];
}

/** Every reason that a timed run, in which the camera measures the bases, is refused. */
export const timedRunBlockersOf = (situation: TableSituation): string[] => [
  ...situation.occupations,
  ...testBlockersOf(situation),
  ...ofMeasuring(situation),
];

/** Every reason that the board cannot be run outside a play. */
export const testBlockersOf = (situation: TableSituation): string[] => [
  ...ofAlarm(situation),
  ...ofPlay(situation),
  ...(situation.motor.relay.kind === "none" ? ["With no relay, use the board's own switch."] : []),
  ...ofMotor(situation),
];
