/** What a computer coach is shown, and what he can do about it. */
import type { Field } from "../../geometry/field.js";
import { otherJersey, type Jersey, type Scene, type Track } from "../../geometry/track.js";
import type { House } from "../../rules/eleven-a-side/house.js";
import type { StillBoard } from "../../rules/eleven-a-side/stance.js";
import type { Question } from "../../rules/core/events.js";
import type { Move, Offer } from "../../rules/core/move.js";
import type { Answer, Answers } from "../../rules/core/plef.js";
import type { Coach } from "../../rules/core/seats.js";
import type { Turn } from "../../rules/core/turn.js";
import type { View } from "../../rules/core/view.js";
import type { HandWork } from "../hand-work.js";

/** A computer coach is shown no more than a coach's page is sent. */
export interface CoachView {
  readonly side: Coach;
  /** The host's clock. */
  readonly seconds: number;
  /** Changes whenever the game has moved on. */
  readonly step: number;
  readonly view: View;
  readonly field: Field;
  readonly rulebook: string;
  readonly settings: unknown;
  readonly question: Question | null;
  readonly answers: Answers;
  readonly scene: Scene;
  readonly turn: Turn | null;
  /**
   * `ready` means that he may press the switch now, and `held` that he holds it. `running` means that another holds it,
   * or that the board has yet to stop.
   */
  readonly switch: "off" | "ready" | "held" | "running";
}

export type Intent =
  | { readonly kind: "move" | "counter"; readonly move: Move }
  | { readonly kind: "answer"; readonly answer: Answer }
  | { readonly kind: "hands"; readonly work: readonly HandWork[] }
  | { readonly kind: "press" | "release" | "stop" };

export const hasBall = ({ view, side }: CoachView): boolean => view.scoreboard.possession === side;

export const trackOf = ({ scene }: CoachView, id: string | null | undefined): Track | undefined =>
  scene.tracks.find((track) => track.id === id);

export const marked = (table: CoachView, short: "QB" | "OL" | "R" | "F"): Track[] =>
  table.view.marks.flatMap((mark) => (mark.short === short ? (trackOf(table, mark.id) ?? []) : []));

/** The side with the ball is the offense, unless it has just taken the ball over. */
function jerseyOf(table: CoachView): Jersey {
  const holders = (trackOf(table, table.view.carrier) ?? marked(table, "F").at(0))?.jersey ?? table.view.offenseJersey;
  return hasBall(table) ? holders : otherJersey(holders);
}

/** The standing players of his side, or of the other side. */
export function playersOf(table: CoachView, whose: "ours" | "theirs"): Track[] {
  const jersey = jerseyOf(table);
  return table.scene.tracks.filter(
    (each) => each.state !== "fallen" && (each.jersey === jersey) === (whose === "ours"),
  );
}

/** Returns 1 if his side goes toward +x, and otherwise -1. */
export const attackSignOf = ({ view, side }: CoachView): number =>
  (view.scoreboard.homeAttacks === "right") === (side === "home") ? 1 : -1;

/** The board as BuzzBall's formation rules take it. */
export const stillBoardIn = ({ view, field, settings, scene }: CoachView): StillBoard => ({
  ...view.ball,
  field,
  house: settings as House,
  offense: view.offenseJersey,
  tracks: scene.tracks,
});

/** The move of this kind that he may make alone, if there is one. */
export const offerOf = ({ view, side }: CoachView, kind: string): Offer | undefined =>
  view.offers.find(({ move, by }) => move.kind === kind && by.includes(side));

/** The players whom he may name in a move of this kind. */
export const allowedIn = (table: CoachView, kind: string): Track[] =>
  offerOf(table, kind)?.asks?.player?.allowed.flatMap((id) => trackOf(table, id) ?? []) ?? [];

/** Returns the intent to make a move, or null if the rules do not offer it to him. */
export function moveIntent(table: CoachView, kind: string, more: Omit<Move, "kind"> = {}): Intent | null {
  const offer = offerOf(table, kind);
  return offer === undefined ? null : { kind: "move", move: { ...offer.move, ...more } };
}

export const hands = (work: readonly HandWork[]): Intent | null => (work.length === 0 ? null : { kind: "hands", work });

/** Whether the other coach has said that he is set, or ready. */
export const isOpponentSet = ({ view, side }: CoachView): boolean =>
  !view.offers.some(({ move }) => move.kind === "set" && move.coach !== side);
