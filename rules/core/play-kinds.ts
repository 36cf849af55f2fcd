/** What kind of play a line of the score sheet holds, as the teams' and the players' figures both count it. */
import type { PlayFigures } from "./report.js";
import { opponentOf, type Coach } from "./seats.js";

export const isScrimmage = ({ type }: PlayFigures): boolean => type === "run" || type === "pass";
export const isThrown = ({ pass }: PlayFigures): boolean => pass !== null && pass !== "sacked" && pass !== "kept";
export const isSack = ({ pass }: PlayFigures): boolean => pass === "sacked";
export const isRush = (play: PlayFigures): boolean => isScrimmage(play) && !isThrown(play) && !isSack(play);
export const isReturn = ({ type, toYards }: PlayFigures): boolean => type === "kickoff" && toYards !== null;
export const isOwnScore = ({ scores, offense }: PlayFigures): boolean => scores?.coach === offense;
export const isPuntReturn = ({ puntReturnYards }: PlayFigures): boolean => puntReturnYards !== undefined;
export const hasFumble = ({ fumbles }: PlayFigures): boolean => fumbles !== undefined;

/** The side that had the ball when the play ended. */
export function lastHolderOf({ offense, pass, puntYards, fumbles }: PlayFigures): Coach {
  const fumble = fumbles?.at(-1);
  if (fumble !== undefined) return fumble.isLost ? opponentOf(fumble.coach) : fumble.coach;
  return pass === "intercepted" || puntYards !== undefined ? opponentOf(offense) : offense;
}
