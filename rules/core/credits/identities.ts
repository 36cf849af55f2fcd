/** Works out who the bases in a line-up are, from their places and from the bases that the coaches have named. */
import { lookAlike, lookDifferent } from "../../../geometry/look.js";
import type { Game } from "../game.js";
import { mayPlayIn, usuallyPlaysIn } from "../positions.js";
import type { LinedUpBase, PlayerMatch, RosteredTeam, RosterPlayer } from "../rosters.js";
import { CREDIT_ROLES } from "./roles.js";

/** A base that a coach has said to be one of his players. */
export interface NamedBase extends LinedUpBase {
  readonly team: string;
  readonly player: string;
}

/** Each list has the oldest first. Figures may be put on other bases between games, so `earlier` only suggests. */
export interface NamedBases {
  readonly inGame: readonly NamedBase[];
  readonly earlier: readonly NamedBase[];
}

/** What each kind of evidence adds to a candidate's score. */
const WEIGHTS = { look: 4, mayPlay: 2, usuallyPlays: 1, place: 2.5, elsewhere: 0.5 };
/** The evidence of a place falls to about a third at this distance from it. */
const PLACE_YARDS = 4;

/** The bases that the score sheet's answers name. They follow undo and corrections, as the sheet does. */
export const namedBasesIn = ({ sheet, rosters }: Pick<Game, "sheet" | "rosters">): NamedBase[] =>
  sheet.flatMap(({ credited, sightings }) =>
    CREDIT_ROLES.flatMap((role) => {
      const [player, sighting] = [credited?.[role], sightings?.[role]];
      const base = sighting?.isInDoubt === true ? undefined : sighting?.match?.linedUp;
      const team = base && rosters?.[base.coach];
      return team && typeof player === "string" ? [{ ...base, team: team.id, player }] : [];
    }),
  );

/** What is known of one player who wears a base's jersey. */
interface Candidate {
  readonly player: RosterPlayer;
  readonly inGame: readonly NamedBase[];
  readonly ever: readonly NamedBase[];
}

/** A look counts for less the more `twins` share it, since it fits each of them as well. */
function scoreOf({ player, ever }: Candidate, base: LinedUpBase, twins: number): number {
  const { look = {} } = ever.at(-1) ?? {};
  const byLook = lookAlike(look, base.look) ? 1 / (1 + twins) ** 2 : -Number(lookDifferent(look, base.look));
  const nearness = ever
    .filter(({ group }) => group === base.group)
    .map(({ depthYards, leftYards }) => Math.hypot(depthYards - base.depthYards, leftYards - base.leftYards))
    .map((yards) => Math.exp(-yards / PLACE_YARDS));
  return (
    WEIGHTS.look * byLook +
    WEIGHTS.mayPlay * Number(mayPlayIn(base.group, player.positions) || nearness.length > 0) +
    WEIGHTS.usuallyPlays * Number(usuallyPlaysIn(base.group, player.positions)) +
    WEIGHTS.place * Math.max(0, ...nearness) -
    WEIGHTS.elsewhere * Number(ever.length > 0)
  );
}

/**
 * A base is certainly a player if a coach has named him in this part of the line-up during this game, and everyone else
 * who could stand there is known to look different. The base must also have a look of its own that is the player's.
 * Only a quarterback needs none, since a line-up has just one.
 */
function certainAmong(candidates: readonly Candidate[], base: LinedUpBase, twins: number): Candidate | undefined {
  const isQuarterback = base.group === "quarterback";
  const wasNamedHere = ({ inGame }: Candidate): boolean => inGame.some(({ group }) => group === base.group);
  const couldBeHim = (each: Candidate): boolean => {
    const hasLook = each.inGame.some(({ look }) => !lookDifferent(look, base.look));
    const fitsPlace = mayPlayIn(base.group, each.player.positions) || wasNamedHere(each);
    return each.inGame.length === 0 ? fitsPlace : hasLook && (fitsPlace || !isQuarterback);
  };
  const possible = candidates.filter(couldBeHim);
  if (possible.length !== 1 || !wasNamedHere(possible[0])) return undefined;
  const hasOwnLook = twins === 0 && lookAlike(possible[0].inGame.at(-1)?.look ?? {}, base.look);
  return isQuarterback || hasOwnLook ? possible[0] : undefined;
}

/** Matches one base to a roster. `lineUp` has every base on the board, and `base` is one of them. */
export function matchOf(
  base: LinedUpBase,
  lineUp: readonly LinedUpBase[],
  team: RosteredTeam,
  named: NamedBases,
): PlayerMatch {
  // Under some rules a player has a figure in each jersey, and they do not look alike.
  const isInKit = (each: NamedBase): boolean => each.team === team.id && each.jersey === base.jersey;
  const [earlier, inGame] = [named.earlier.filter(isInKit), named.inGame.filter(isInKit)];
  const candidates = team.players.map((player): Candidate => {
    const isHis = (each: NamedBase): boolean => each.player === player.id;
    return { player, inGame: inGame.filter(isHis), ever: [...earlier, ...inGame].filter(isHis) };
  });
  const twins = lineUp.filter(
    (other) => other !== base && other.coach === base.coach && !lookDifferent(other.look, base.look),
  ).length;
  const certain = certainAmong(candidates, base, twins);
  const ranked = candidates
    .map((each) => ({ id: each.player.id, score: each === certain ? Infinity : scoreOf(each, base, twins) }))
    .sort((a, b) => b.score - a.score);
  return { coach: base.coach, candidates: ranked.map(({ id }) => id), isSure: certain !== undefined, linedUp: base };
}
