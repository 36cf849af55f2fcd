/** Rosters for a `Match`, with one player for each of its bases. */
import type { RosteredTeam } from "../../../rules/core/rosters.js";
import { COACHES, opponentOf, type Coach } from "../../../rules/core/seats.js";
import type { PlayerFigures } from "../../../rules/statistics/player-figures.js";
import { playerLinesOf } from "../../../rules/statistics/player-lines.js";
import { KICKOFF, SCRIMMAGE, type Match } from "../buzzball/match.js";

const BASES = Object.keys({ ...SCRIMMAGE, ...KICKOFF });
const NUMBERS: Readonly<Partial<Record<string, string>>> = {
  qb: "7",
  back: "22",
  end: "81",
  slot: "88",
  returner: "30",
  d10: "54",
  d0: "24",
  kicker: "3",
};

export const teamOf = (coach: Coach): RosteredTeam => ({
  id: coach,
  name: coach === "home" ? "Hawks" : "Bears",
  colors: { primary: "#112233", secondary: "#ffffff" },
  players: [...BASES, "kicker"].map((base, index) => ({
    id: `${coach} ${base}`,
    number: NUMBERS[base] ?? String(55 + index),
    name: "",
    positions: base === "kicker" ? ["K"] : [],
  })),
});

/** Has the camera know every base, and be sure of all but the `doubtful`. */
export function identify(match: Match, offense: Coach, doubtful: readonly string[] = []): Match {
  match.matches = Object.fromEntries(
    BASES.map((base) => {
      const coach = /^d\d/.test(base) ? opponentOf(offense) : offense;
      return [base, { coach, candidates: [`${coach} ${base}`], isSure: !doubtful.includes(base) }];
    }),
  );
  return match;
}

export function rostered(match: Match, doubtful: readonly string[] = []): Match {
  for (const coach of COACHES) match.scorekeeper.pickTeam(coach, teamOf(coach));
  return identify(match, "home", doubtful);
}

/** Every figure that is not 0, by the player's id. What is not credited is under the side's own name. */
export const linesOf = ({ game }: Match): Record<string, Partial<PlayerFigures>> =>
  Object.fromEntries(
    Object.entries(playerLinesOf(game)).flatMap(([coach, lines]) =>
      lines.map(({ player, figures }) => [
        player?.id ?? coach,
        Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== 0)),
      ]),
    ),
  );
