import { downfield, yardLineXMm } from "../../geometry/field.js";
import { farthestPoint, gapBetween } from "../../geometry/outline.js";
import { distanceMm } from "../../geometry/pose.js";
import { DROPBACK_LIMIT_YARDS } from "../../rules/eleven-a-side/detectors/dropback.js";
import type { Equipment } from "../equipment.js";
import type { LineUp } from "../formations/line-up.js";
import { TOUCHING_MM } from "../physics/vibrating-board.js";
import type { TruePlayer } from "../player.js";

/** How far the carrier truly is from one way of ending the play. The ending happens when the margin reaches 0. */
export interface TrueMargin {
  readonly ending: "contact" | "push" | "too-deep" | "out" | "goal" | "fall";
  /** The id of the other player in a contact or a push. */
  readonly other: string | null;
  readonly marginMm: number;
}

/** Every way of ending a play that is within reach of the carrier. */
export function marginsOf(
  { field }: Equipment,
  teams: LineUp,
  carrier: TruePlayer,
  players: readonly TruePlayer[],
): TrueMargin[] {
  const reachMm = (x: number, y: number): number => {
    const { xMm, yMm } = farthestPoint(carrier, { x, y });
    return x * xMm + y * yMm;
  };
  const near = players.filter(({ pose }) => distanceMm(pose, carrier.pose) < 2 * carrier.outline.lengthMm);
  const gaps = (ending: TrueMargin["ending"], others: readonly TruePlayer[]): TrueMargin[] =>
    others.map((other) => ({ ending, other: other.id, marginMm: gapBetween(carrier, other).gapMm - TOUCHING_MM }));
  const alone = (ending: TrueMargin["ending"], marginMm: number): TrueMargin => ({ ending, other: null, marginMm });
  const facing = downfield(teams.attacking).x;
  const limitMm = facing * yardLineXMm(field, teams.lineOfScrimmage - facing * DROPBACK_LIMIT_YARDS);
  const linemen = near.filter(({ id }) => teams.linemen.includes(id));
  const opponents = near.filter(({ jersey }) => jersey !== carrier.jersey);
  return [
    ...gaps("contact", opponents),
    ...(carrier.id === teams.quarterback
      ? [...gaps("push", linemen), alone("too-deep", -reachMm(-facing, 0) - limitMm)]
      : []),
    alone("out", field.widthMm / 2 - Math.max(reachMm(0, 1), reachMm(0, -1))),
    alone("goal", yardLineXMm(field, field.lengthYards) - reachMm(facing, 0)),
    alone("fall", carrier.fall === null ? Infinity : 0),
  ];
}
