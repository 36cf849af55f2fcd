import { roundName, roundsFor } from "../bracket.js";
import { known, type TournamentMatch, type Slot, type Tournament } from "./tournament.js";

export const slotName = ({ coaches }: Tournament, slot: Slot): string =>
  slot === null ? "someone yet to be decided" : slot === "bye" ? "nobody" : known(coaches, slot).entry.name;

/** Returns a label such as "Prelim 2, game 5", "Semifinal 1", "Final" or "Custom final". */
export function labelOf({ seeds }: Tournament, { stage, round, index }: TournamentMatch): string {
  if (stage === "prelim") return `Prelim ${round}, game ${index + 1}`;
  const name = roundName(round, roundsFor(seeds[stage].length));
  const label = name === "Final" ? name : `${name}${name.endsWith("final") ? "" : ", game"} ${index + 1}`;
  return stage === "custom" ? `Custom ${label.toLowerCase()}` : label;
}

export const pairingInWords = (event: Tournament, { sides }: Pick<TournamentMatch, "sides">): string =>
  `${slotName(event, sides[0])} against ${slotName(event, sides[1])}`;

export function resultInWords(event: Tournament, { sides, result }: Pick<TournamentMatch, "sides" | "result">): string {
  if (result === null) return "no result";
  const { how, winner, score } = result;
  if (how === "played") return `${slotName(event, sides[0])} ${score[0]}, ${slotName(event, sides[1])} ${score[1]}`;
  if (winner === null) return "a forfeit by both";
  return `${how === "bye" ? "a bye" : "a win by forfeit"} for ${slotName(event, sides[winner])}`;
}
