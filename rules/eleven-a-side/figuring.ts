/** Which bases figure in a play of eleven-a-side football. */
import type { Call } from "../core/call.js";
import type { CreditRole, Figuring, RoleBases } from "../core/credits/roles.js";
import type { Move } from "../core/move.js";
import { placesOf } from "./lineup/places.js";
import { isIn, type LivePlay, type Now } from "./position.js";
import { boardOf } from "./roles.js";

const CARRIERS_ROLE: Readonly<Record<LivePlay["by"], CreditRole | null>> = {
  snap: "rusher",
  handoff: "rusher",
  keep: "rusher",
  "forced-keep": "rusher",
  pitch: "rusher",
  kick: "returner",
  throw: null,
  catch: "receiver",
  interception: "interceptor",
  punt: "returner",
  recovery: "recoverer",
};

const CATCHERS_ROLE: Readonly<Partial<Record<string, CreditRole>>> = {
  catch: "receiver",
  "catch-runs": "receiver",
  pick: "interceptor",
  "pick-runs": "interceptor",
};

const RECOVERIES = ["own-recovery", "lost-fumble"];
const CONTACTS = ["tackle", "sack"];

function carrierIn({ by, carrier }: LivePlay): RoleBases {
  const role = CARRIERS_ROLE[by];
  return role === null ? {} : { [role]: carrier };
}

function inPlay(now: Now): RoleBases {
  const { play } = now.position;
  if (play?.snapped !== true) return {};
  // Whoever had the ball before a fumble keeps his role.
  const holders =
    play.fumbles === undefined
      ? { passer: play.quarterback, target: play.target?.id ?? null, ...carrierIn(play) }
      : { recoverer: play.carrier };
  return {
    ...holders,
    // Whoever touched a carrier who runs on has not tackled him.
    ...(isIn(now, "snap", "decide", "pivots", "carry") && { tackler: null }),
  };
}

/** A claim of a dead catch names nobody. An unclear touch may be a tie, which the rules can give to another base. */
function catcherIn({ target }: LivePlay, claim: Move, source: Call | Move): string | null {
  if (claim.player !== undefined) return claim.player;
  if ("bases" in source) return source.certainty === "clear" ? source.bases[0] : null;
  return source.player ?? (source.kind === "hit-target" ? (target?.id ?? null) : null);
}

function inClaim({ position: { play } }: Now, claim: Move, source: Call | Move): RoleBases {
  if (play?.snapped !== true) return {};
  if (RECOVERIES.includes(claim.kind)) return { recoverer: catcherIn(play, claim, source) };
  if (claim.kind === "fumble" || claim.kind === "broken-tackle" || claim.kind === "nobody-recovers") return {};
  const catchersRole = CATCHERS_ROLE[claim.kind];
  if (catchersRole !== undefined) return { passer: play.quarterback, [catchersRole]: catcherIn(play, claim, source) };
  if (claim.thrown === true) return {};
  const tackler = "bases" in source && CONTACTS.includes(source.kind) ? source.bases.at(1) : undefined;
  return { ...carrierIn(play), tackler: tackler ?? null };
}

export const figuring: Figuring<Now> = {
  // With no relay, the board may have run before the roles were read from it.
  isWatching: (now) => now.hasRelay && boardOf(now) !== null,
  placesOf,
  isRenaming: ({ kind }) => kind === "carrier",
  inPlay,
  inClaim,
};
