/** Puts a typed or imported roster in its one stored spelling, and says what is wrong with it. */
import { normalizeName } from "../../../competition/names.js";
import { MAX_NAME_LETTERS } from "../../messages/setup-limits.js";
import { TEAM_LIMITS } from "../../messages/team-limits.js";
import type { PlayerEntry } from "../../messages/teams.js";
import { whyNotName } from "../../platform/sheets/read-sheet.js";
import { quoted, type LineFault } from "../../platform/sheets/sheet-error.js";
import { isPosition, positionsIn } from "./positions.js";

/** Reads "#7", "07" and a spreadsheet's "7.0" as 7. The number 00 stays apart from 0. */
function normalizeNumber(text: string): string {
  const digits = /^['#]?\s*(\d+)(?:[.,]0+)?$/.exec(text.normalize("NFKC").trim())?.[1];
  if (digits === undefined) return text.trim();
  return digits === "00" ? digits : digits.replace(/^0+(?=\d)/, "");
}

export const normalizePlayer = (player: PlayerEntry): PlayerEntry => ({
  ...player,
  number: normalizeNumber(player.number),
  name: normalizeName(player.name),
  positions: [...new Set(player.positions.flatMap(positionsIn))],
});

/** `what` is "team" or "season". */
export function whyNotTitle(name: string, what: string): string | null {
  if (name === "") return `the ${what} has no name`;
  return whyNotName(name, MAX_NAME_LETTERS);
}

function whyNotNumber(number: string, earlier: string | undefined): string | null {
  if (number === "") return "the player has no number";
  if (!/^\d\d?$/.test(number)) return `${quoted(number)} is not a number from 0 to 99, or 00`;
  if (earlier === undefined) return null;
  const hint = number === "0" ? ", and a spreadsheet turns 00 into 0 unless it is typed as #00" : "";
  return `number ${number} is also ${earlier}${hint}`;
}

/** Each player comes with his line, and `place` names a line, as in "on line 3". */
export function faultsOfPlayers(
  players: readonly (readonly [line: number, player: PlayerEntry])[],
  place: (line: number) => string,
): LineFault[] {
  const seen = new Map<string, string>();
  return players.flatMap(([line, { number, name, positions }]) => {
    const unknown = positions.find((position) => !isPosition(position));
    const found = [
      whyNotNumber(number, seen.get(number)),
      whyNotName(name, TEAM_LIMITS.playerNameLetters),
      unknown === undefined ? null : `${quoted(unknown)} is not a position, so write it in short, such as QB`,
      positions.length > TEAM_LIMITS.positions ? `a player can have ${TEAM_LIMITS.positions} positions at most` : null,
    ];
    if (!seen.has(number)) seen.set(number, place(line));
    return found.flatMap((fault): LineFault[] => (fault === null ? [] : [[line, fault]]));
  });
}
