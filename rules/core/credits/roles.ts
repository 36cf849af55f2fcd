/** The roles for which a player is credited, and the bases that were seen to fill them. */
import type { Call } from "../call.js";
import type { Move } from "../move.js";
import type { LineUpPlaces } from "../positions.js";
import type { PlayerMatch } from "../rosters.js";

/** The roles are in the order in which a play is told. */
export const CREDIT_ROLES = [
  "kicker",
  "passer",
  "rusher",
  "receiver",
  "returner",
  "interceptor",
  "recoverer",
  "tackler",
] as const;

export type CreditRole = (typeof CREDIT_ROLES)[number];

/** A base that filled a role, and who he was taken to be at that moment. */
export interface Sighting {
  readonly track: string;
  readonly match: PlayerMatch | null;
  /** The coaches changed the claim that named this base, so another may have filled the role. */
  readonly isInDoubt?: true;
}

/** The target of a pass is credited with nothing, but he is its likeliest receiver. */
export type SightedRole = CreditRole | "target";

export type RoleSightings = Readonly<Partial<Record<SightedRole, Sighting>>>;

/** The track id of the base in each role. Null says that the role is filled by a base that the camera does not know. */
export type RoleBases = Readonly<Partial<Record<SightedRole, string | null>>>;

/** How a rulebook says which bases figure in a play. */
export interface Figuring<Now> {
  /** Whether the position's track ids are still those of the camera's scene. */
  isWatching(now: Now): boolean;
  /** Where each base stands before a play. */
  placesOf(now: Now): LineUpPlaces;
  /** Whether a move only gives the same players other track ids. */
  isRenaming(move: Move): boolean;
  /** The roles that the position shows. A role that is left out stays with the base that last had it. */
  inPlay(now: Now): RoleBases;
  /** The roles of those whom a claim is about. It comes from the camera's call, or from the move that a person entered. */
  inClaim(now: Now, claim: Move, source: Call | Move): RoleBases;
}
