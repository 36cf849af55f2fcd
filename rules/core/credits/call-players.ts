import type { Question } from "../events.js";
import type { Game } from "../game.js";
import type { PlayFigures } from "../report.js";
import type { RosterPlayer, Rosters } from "../rosters.js";
import type { Coach } from "../seats.js";
import { surePlayerOf } from "./credits.js";
import { inNumbers } from "./number-words.js";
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

/** The kinds of claim that can be told by number, each with what it makes of a pass. */
const TOLD_CLAIMS: Readonly<Partial<Record<string, PlayFigures["pass"]>>> = {
  tackle: null,
  touchdown: null,
  "out-of-bounds": null,
  downed: null,
  sack: "sacked",
  catch: "complete",
  "catch-runs": "complete",
  pick: "intercepted",
  "pick-runs": "intercepted",
};

/** call.play: a claim in words such as "22 is tackled by 54 at the 43.", or null if it names nobody or was countered. */
export function callInNumbers({ rosters, field }: Pick<Game, "rosters" | "field">, question: Question): string | null {
  const { kind, spot = null } = question.first;
  const pass = TOLD_CLAIMS[kind];
  if (pass === undefined || question.version > 1) return null;
  return inNumbers({ result: kind, pass, spot, players: playersInCall(rosters, question) }, field);
}
