import { yardsFromOwnGoal } from "../../core/scrimmage.js";
import type { Fault } from "../../core/view.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { areTouching, stanceOf, type StillBoard } from "../stance.js";
import { areShaded, fault, pairsOf } from "./faults.js";

const DEEPEST_YARDS = 40;
const PINNED_YARDS = 5;

/** form.defense, form.pinned */
export function defenseFaults(board: StillBoard): Fault[] {
  const { field, house, lineOfScrimmage, attacking } = board;
  const defenders = board.tracks
    .filter(({ jersey }) => jersey !== board.offense)
    .map((track) => stanceOf(track, board));
  const toGoalYards = field.lengthYards - yardsFromOwnGoal(lineOfScrimmage, attacking, field);
  const endLineMm = (toGoalYards + field.endZoneYards) * field.yardMm;
  const isStrict = leagueRulesOf(house).strict.formations;
  const faults: Fault[] = [];
  if (defenders.length !== house.line.players)
    faults.push(fault("house.line", `The defense has ${defenders.length} players, not ${house.line.players}.`));
  for (const defender of defenders) {
    const { frontMm, rearMm, nearMm, farMm, doubtMm } = defender;
    if (rearMm < -doubtMm) faults.push(fault("house.line", "He is across the line.", defender));
    if (isStrict && frontMm > DEEPEST_YARDS * field.yardMm + doubtMm)
      faults.push(fault("form.defense", `He is over ${DEEPEST_YARDS} yards deep.`, defender));
    const overEndLine = (toGoalYards <= PINNED_YARDS ? rearMm : frontMm) > endLineMm + doubtMm;
    if (overEndLine || Math.max(farMm, -nearMm) > field.widthMm / 2 + doubtMm)
      faults.push(fault("form.pinned", "He is not inbounds.", defender));
  }
  for (const pair of isStrict ? pairsOf(defenders) : []) {
    if (areTouching(pair[0].track, pair[1].track, board))
      faults.push(fault("form.defense", "They are touching.", ...pair));
    else if (areShaded(...pair, board)) faults.push(fault("form.defense", "One is in the other's shade.", ...pair));
  }
  return faults;
}
