import type { Question } from "../events.js";
import type { RosterPlayer, Rosters } from "../rosters.js";
import type { Coach } from "../seats.js";
import { surePlayerOf } from "./credits.js";
import { CREDIT_ROLES, type CreditRole } from "./roles.js";

export interface CallPlayer {
  readonly role: CreditRole;
  readonly track: string;
  readonly coach: Coach;
  readonly player: RosterPlayer;
}

/** The players who certainly figure in a question's first claim. A tackler comes last. */
export const playersInCall = (rosters: Rosters | undefined, { sightings }: Question): CallPlayer[] =>
  CREDIT_ROLES.flatMap((role) => {
    const sighting = sightings?.[role];
    const coach = sighting?.match?.coach;
    const team = coach && rosters?.[coach];
    const player = team && surePlayerOf(team, coach, sighting);
    return sighting && player ? [{ role, track: sighting.track, coach, player }] : [];
  });
