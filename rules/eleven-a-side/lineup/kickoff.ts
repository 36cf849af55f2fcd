/** The line-ups for a kickoff. The receivers are the board's `offense`, and `attacking` is the way that they go. */
import { otherJersey, type Jersey } from "../../../geometry/track.js";
import type { Fault } from "../../core/view.js";
import { ONSIDE } from "../game/kicks.js";
import type { Terms } from "../game/standing.js";
import { FULL_FIELD_YARDS } from "../open/full-field.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { stanceOf, type StillBoard } from "../stance.js";
import { areShaded, fault, pairsOf } from "./faults.js";

/** kick.lineup, onside.setup, house.kickoff: each side's line, in yards from its own goal line. */
export function kickoffLinesOf(
  { field, house }: Terms,
  isOnside = false,
): { readonly receivers: number; readonly kickers: number } {
  if (isOnside) return { receivers: ONSIDE.fromYards, kickers: ONSIDE.fromYards };
  const rules = leagueRulesOf(house);
  const scaled = (yards: number): number => Math.round((yards * rules.field.lengthYards) / FULL_FIELD_YARDS);
  return {
    receivers: scaled(rules.kickoff.receiversYards),
    kickers: Math.min(scaled(rules.kickoff.kickersYards), field.lengthYards / 2),
  };
}

/** `returner` is the one receiver who may stand on or behind the goal line. */
export type Kickoff = { readonly onside: true } | { readonly onside: false; readonly returner: string | null };

function faultsOfSide(board: Omit<StillBoard, "lineOfScrimmage">, jersey: Jersey, kickoff: Kickoff): Fault[] {
  const { field, house, tracks } = board;
  const receives = jersey === board.offense;
  const rule = kickoff.onside ? "onside.setup" : "kick.lineup";
  const yards = kickoffLinesOf(board, kickoff.onside)[receives ? "receivers" : "kickers"];
  const isStrict = leagueRulesOf(house).strict.formations;
  const goesRight = (board.attacking === "right") === receives;
  const lineOfScrimmage = goesRight ? yards : field.lengthYards - yards;
  const side: StillBoard = { ...board, attacking: goesRight ? "right" : "left", lineOfScrimmage };
  const players = tracks.filter((track) => track.jersey === jersey).map((track) => stanceOf(track, side));
  const across = players.filter(({ frontMm, doubtMm }) => frontMm > doubtMm);
  const faults = [
    ...across.map((player) => fault(rule, `He must be on or behind his ${yards}.`, player)),
    ...pairsOf(players).flatMap((pair) =>
      isStrict && areShaded(...pair, board) ? [fault(rule, "One is in the other's shade.", ...pair)] : [],
    ),
  ];
  if (kickoff.onside) return faults;
  if (players.length !== house.line.players) {
    const side = receives ? "receivers" : "kickers";
    faults.push(fault("house.line", `The ${side} have ${players.length} players, not ${house.line.players}.`));
  }
  if (!isStrict) return faults;
  const returner = players.find(({ track }) => track.id === kickoff.returner);
  if (returner !== undefined && -returner.rearMm < yards * field.yardMm - returner.doubtMm)
    faults.push(fault("kick.returner", "The returner starts on the goal line.", returner));
  if (!players.some(({ frontMm, doubtMm }) => -frontMm < house.line.onLineYards * field.yardMm + doubtMm))
    faults.push(fault(rule, `At least one ${receives ? "receiver" : "kicker"} must be on the ${yards}.`));
  const tooDeep = players.filter(
    ({ track, rearMm, doubtMm }) =>
      receives && track.id !== kickoff.returner && -rearMm > yards * field.yardMm + doubtMm,
  );
  return [
    ...faults,
    ...tooDeep.map((player) => fault(rule, "Only the returner may be on or behind the goal line.", player)),
  ];
}

/** kick.lineup, onside.setup */
export const kickoffFaults = (board: Omit<StillBoard, "lineOfScrimmage">, kickoff: Kickoff): Fault[] =>
  [board.offense, otherJersey(board.offense)].flatMap((jersey) => faultsOfSide(board, jersey, kickoff));
