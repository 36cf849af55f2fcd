/** Rosters for a `Match`, with one player for each of its bases. */
import { expect } from "vitest";
import type { RosteredTeam } from "../../../rules/core/rosters.js";
import { COACHES, opponentOf, type Coach } from "../../../rules/core/seats.js";
import { gameRecordOf } from "../../../rules/statistics/game-record.js";
import { sumOfFigures, type PlayerFigures } from "../../../rules/statistics/player-figures.js";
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

/** The figures that a team's line and its players' lines both have. */
const SHARED = [
  ...["rushes", "rushingYards", "passes", "completions", "passingYards", "interceptionsThrown", "timesSacked"],
  ...["kickReturns", "puntReturns", "puntReturnYards", "punts", "fieldGoals", "fieldGoalsMade"],
] as const;

export function expectSums({ scorekeeper }: Match): void {
  const { players = {}, boxScore } = gameRecordOf(scorekeeper.log.events, scorekeeper.rulebook);
  for (const coach of COACHES) {
    const sum = sumOfFigures((players[coach] ?? []).map(({ figures }) => figures));
    const [own, other] = [boxScore.teams[coach], boxScore.teams[opponentOf(coach)]];
    expect(sum).toMatchObject({
      ...Object.fromEntries(SHARED.map((key) => [key, own[key]])),
      receptions: own.completions,
      receivingYards: own.passingYards,
      receivingTouchdowns: sum.passingTouchdowns,
      interceptions: other.interceptionsThrown,
      sacks: other.timesSacked,
    });
    expect(sum.rushingTouchdowns + sum.receivingTouchdowns + sum.returnTouchdowns).toBe(own.touchdowns);
  }
}
