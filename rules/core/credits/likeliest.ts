import { POSITIONS } from "../positions.js";
import type { RosteredTeam, RosterPlayer } from "../rosters.js";
import type { Credit } from "./credits.js";
import type { CreditRole } from "./roles.js";

const { quarterbacks, backs, receivers, defensiveLine, linebackers, secondary, kickers, returners } = POSITIONS;

/** The positions that usually fill each role, likeliest first. */
const USUAL_POSITIONS: Readonly<Record<CreditRole, readonly string[]>> = {
  kicker: [...kickers, ...quarterbacks],
  passer: quarterbacks,
  rusher: [...backs, ...quarterbacks, ...receivers],
  receiver: [...receivers, ...backs],
  returner: [...returners, ...backs, ...receivers],
  interceptor: [...secondary, ...linebackers],
  recoverer: [],
  tackler: [...linebackers, ...secondary, ...defensiveLine],
};

/**
 * Orders a roster for a question: by the camera's candidates, then by how often each player has filled the role in
 * the `earlier` credits, and then by position.
 */
export function likeliestFirst(
  { players }: RosteredTeam,
  { role, candidates }: Credit,
  earlier: readonly Credit[],
): RosterPlayer[] {
  const placeIn = (list: readonly string[], wanted: readonly string[]): number =>
    Math.min(list.length, ...wanted.map((each) => list.indexOf(each)).filter((index) => index >= 0));
  const ranked = players.map((player) => ({
    player,
    seen: placeIn(candidates, [player.id]),
    times: earlier.filter((credit) => credit.role === role && credit.player?.id === player.id).length,
    usual: placeIn(USUAL_POSITIONS[role], player.positions),
  }));
  return ranked.sort((a, b) => a.seen - b.seen || b.times - a.times || a.usual - b.usual).map(({ player }) => player);
}
