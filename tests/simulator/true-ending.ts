import { downfield, inbounds, yardLineXMm } from "../../geometry/field.js";
import { alongMm, farthestPoint, gapBetween } from "../../geometry/outline.js";
import { distanceMm, opposite, type Direction } from "../../geometry/pose.js";
import type { LineUp } from "../../simulator/formations/line-up.js";
import type { TruePlayer } from "../../simulator/player.js";
import type { Simulation } from "../../simulator/simulation.js";

export type Ending = "tackle" | "sack" | "push" | "dropback" | "out-of-bounds" | "touchdown" | "fallen";

const TOUCHING_MM = 0.1;

export const reachMm = (player: TruePlayer, direction: Direction): number =>
  alongMm(farthestPoint(player, direction), direction);

const touches = (a: TruePlayer, b: TruePlayer): boolean =>
  b.fall === null && distanceMm(a.pose, b.pose) < 40 && gapBetween(a, b).gapMm < TOUCHING_MM;

/** What would end the play at this moment, read from the true poses with none of the product's detectors. */
export function trueEnding({ players, equipment }: Simulation, teams: LineUp, carrierId: string): Ending | null {
  const { field } = equipment;
  const carrier = players.find(({ id }) => id === carrierId);
  if (carrier === undefined) throw new Error(`Nobody is called ${carrierId}.`);
  const forward = downfield(teams.attacking);
  const lineMm = forward.x * yardLineXMm(field, teams.lineOfScrimmage);
  const isQuarterback = carrierId === teams.quarterback;

  if (carrier.fall !== null) return "fallen";
  if (players.some((other) => other.jersey === "light" && touches(carrier, other))) {
    return isQuarterback ? "sack" : "tackle";
  }
  if (isQuarterback) {
    const pushes = players.some((other) => teams.linemen.includes(other.id) && touches(carrier, other));
    if (teams.mobileBase && pushes) return "push";
    if (lineMm + reachMm(carrier, opposite(forward)) > 25 * field.yardMm) return "dropback";
  }
  if (reachMm(carrier, forward) >= yardLineXMm(field, field.lengthYards)) return "touchdown";
  const { rightMm, farMm } = inbounds(field);
  const isWide = [1, -1].some((y) => reachMm(carrier, { x: 0, y }) >= farMm);
  return isWide || reachMm(carrier, opposite(forward)) >= rightMm ? "out-of-bounds" : null;
}

export interface Outcome {
  readonly ending: Ending;
  readonly seconds: number;
}

/** Runs one snap, and gives the ending that each of several possible carriers would have met, if any. */
export function playOut(
  simulation: Simulation,
  teams: LineUp,
  carriers: readonly string[],
  limitSeconds: number,
): Map<string, Outcome> {
  const outcomes = new Map<string, Outcome>();
  simulation.motorOn = true;
  for (let tick = 1; tick <= 60 * limitSeconds && outcomes.size < carriers.length; tick++) {
    simulation.advance(1 / 60);
    for (const carrier of carriers.filter((id) => !outcomes.has(id))) {
      const ending = trueEnding(simulation, teams, carrier);
      if (ending !== null) outcomes.set(carrier, { ending, seconds: tick / 60 });
    }
  }
  return outcomes;
}
