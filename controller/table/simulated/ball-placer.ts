import { wrapDegrees, type Pose } from "../../../geometry/pose.js";
import type { Track } from "../../../geometry/track.js";
import type { Game } from "../../../rules/core/game.js";
import { opponentOf, type Coach } from "../../../rules/core/seats.js";
import { BALL_LINES, type View } from "../../../rules/core/view.js";
import type { HandWork } from "../../../simulator/hand-work.js";
import { ballAtStick, ballOnLine, fumbledBall, puntReturnerWork } from "../../../simulator/laying-the-ball.js";
import { coachWithBall } from "./line-ups.js";

/** A turn of this much counts as a pivot. It is above the camera's uncertainty, and below any real pivot. */
const PIVOTED_DEG = 3;

const ballWork = (pose: Pose | null): HandWork | null => pose && { kind: "ball", pose };

export interface BallSituation {
  readonly game: Game;
  readonly view: View;
  readonly tracks: readonly Track[];
  /** The sides that the computer coaches. A computer coach places the ball himself. */
  readonly computer: readonly Coach[];
  readonly ballIsDown: boolean;
}

/**
 * Places the ball for a person's pass, onside kick or fumble, and his returner for a punt. It removes any ball once
 * possession is settled.
 */
export class BallPlacer {
  /** The receiver for whom the ball was placed, with his pose at that time. */
  private placedFor: Track | null = null;
  private isInFlight = false;
  /** A loose ball or a returner is placed only once, even if that was refused. */
  private hasTriedLoose = false;

  /** What is to be done with the ball on a still board, if anything. */
  next(situation: BallSituation): HandWork | null {
    const { game, view, tracks, ballIsDown } = situation;
    if (game.questions.length > 0) return null;
    if (view.phase === "place" || view.phase === "flight") return this.forPass(situation);
    this.placedFor = null;
    this.isInFlight = false;
    const isPersons = !situation.computer.some((coach) => coach === view.scoreboard.possession);
    if (view.lines.some(({ name }) => name === BALL_LINES.fumble))
      return isPersons && !ballIsDown ? this.once(() => ballWork(fumbledBall(view, game.field, tracks))) : null;
    if (view.phase === "punted" && isPersons) return this.once(() => puntReturnerWork(view, game.field, tracks));
    const looseSpot = game.settled.findLast(({ upheld }) => upheld?.kind === "onside-live")?.upheld?.spot;
    if (looseSpot === undefined || !["onside", "scramble"].includes(view.phase)) {
      this.hasTriedLoose = false;
      return ballIsDown ? { kind: "ball", pose: null } : null;
    }
    if (ballIsDown || situation.computer.includes(opponentOf(coachWithBall(view)))) return null;
    return this.once(() => ballWork(ballOnLine(looseSpot, game.field, tracks)));
  }

  /** Call this while the board runs. A receiver who turns during a pass's flight has not been pivoted. */
  noteRun({ phase }: View): void {
    this.isInFlight = phase === "flight";
  }

  private once(workOf: () => HandWork | null): HandWork | null {
    if (this.hasTriedLoose) return null;
    this.hasTriedLoose = true;
    return workOf();
  }

  private forPass({ game, view, tracks, computer }: BallSituation): HandWork | null {
    const [quarterback, receiver] = ["QB", "R"].map((short) =>
      tracks.find(({ id }) => view.marks.some((mark) => mark.id === id && mark.short === short)),
    );
    if (quarterback === undefined || receiver === undefined || computer.includes(coachWithBall(view))) return null;
    const { placedFor } = this;
    const isPlaced =
      placedFor?.id === receiver.id &&
      Math.abs(wrapDegrees(receiver.pose.headingDeg - placedFor.pose.headingDeg)) < PIVOTED_DEG;
    if (isPlaced || this.isInFlight) return null;
    this.placedFor = receiver;
    return { kind: "ball", pose: ballAtStick(quarterback, receiver, game, tracks) };
  }
}
