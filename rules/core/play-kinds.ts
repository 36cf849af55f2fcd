/** What kind of play a line of the score sheet holds, as the teams' and the players' figures both count it. */
import type { PlayFigures } from "./report.js";

export const isScrimmage = ({ type }: PlayFigures): boolean => type === "run" || type === "pass";
export const isThrown = ({ pass }: PlayFigures): boolean => pass !== null && pass !== "sacked" && pass !== "kept";
export const isSack = ({ pass }: PlayFigures): boolean => pass === "sacked";
export const isRush = (play: PlayFigures): boolean => isScrimmage(play) && !isThrown(play) && !isSack(play);
export const isReturn = ({ type, toYards }: PlayFigures): boolean => type === "kickoff" && toYards !== null;
export const isOwnScore = ({ scores, offense }: PlayFigures): boolean => scores?.coach === offense;
