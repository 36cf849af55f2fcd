import { COACHES, opponentOf, type Coach } from "../../../rules/core/seats.js";
import { PLAYER_FIGURE_KEYS } from "../../../rules/statistics/player-figures.js";
import { NOT_CREDITED, type PlayerLine } from "../../../rules/statistics/player-lines.js";
import type { CsvFile, GameReport } from "../../messages/game-report.js";
import { writeSheet, type Cell, type Columns } from "../../platform/sheets/write-sheet.js";

const csv = <Row>({ id }: GameReport, rows: readonly Row[], columns: Columns<Row>): string =>
  writeSheet(rows, { game: () => id, ...columns });

const nameIn = ({ teams }: GameReport, coach: Coach | undefined): Cell => coach && teams[coach];

const plays = (report: GameReport): string =>
  csv(report, report.lines, {
    line: ({ line }) => line,
    play_number: ({ playNumber }) => playNumber,
    period: ({ play }) => play?.period,
    offense: ({ play }) => play?.offense,
    offense_name: ({ play }) => nameIn(report, play?.offense),
    type: ({ play, isAmendment }) => play?.type ?? (isAmendment ? "amendment" : "note"),
    result: ({ play }) => play?.result,
    down: ({ play }) => play?.down,
    to_go_yards: ({ play }) => play?.toGoYards,
    from_yards: ({ play }) => play?.fromYards,
    to_yards: ({ play }) => play?.toYards,
    gain_yards: ({ play }) => play?.gainYards,
    pass: ({ play }) => play?.pass,
    first_down: ({ play }) => play?.firstDown,
    counts: ({ play }) => play?.counts,
    scored_by: ({ play }) => play?.scores?.coach,
    points: ({ play }) => play?.scores?.points,
    penalty_on: ({ play }) => play?.penalty?.coach,
    penalty: ({ play }) => play?.penalty?.kind,
    penalty_yards: ({ play }) => play?.penalty?.yards,
    home_score: ({ play }) => play?.score.home,
    visitor_score: ({ play }) => play?.score.visitor,
    summary: ({ summary }) => summary,
    rulings: ({ rulings }) => rulings.join(" "),
    players: ({ named }) => named,
  });

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** The file has a row for each team, so that a season's files can be concatenated. */
function boxScore(report: GameReport): string {
  const { scoreboard, boxScore: box, teams } = report;
  const figures = (Object.keys(box.teams.home) as (keyof typeof box.teams.home)[]).map(
    (name) => [snakeCase(name), (coach: Coach): Cell => box.teams[coach][name]] as const,
  );
  return csv(report, COACHES, {
    started_at: () => report.startedAt,
    simulated: () => report.simulated,
    final: () => scoreboard.result !== null,
    team: (coach) => coach,
    team_name: (coach) => teams[coach],
    opponent_name: (coach) => teams[opponentOf(coach)],
    won: (coach) => scoreboard.result && scoreboard.result.winner === coach,
    points: (coach) => scoreboard.score[coach],
    amended_points: (coach) => box.amendedPoints[coach],
    ...Object.fromEntries(figures),
  });
}

/** The file has a row for each player who has a figure, and one for whatever a team has not credited. */
function players(report: GameReport): string {
  const rows = COACHES.flatMap((coach) => (report.players?.[coach] ?? []).map((line) => ({ coach, ...line })));
  const figures = PLAYER_FIGURE_KEYS.map(
    (key) => [snakeCase(key), (line: PlayerLine): Cell => line.figures[key]] as const,
  );
  return csv(report, rows, {
    team: ({ coach }) => coach,
    team_name: ({ coach }) => nameIn(report, coach),
    player: ({ player }) => player?.id,
    number: ({ player }) => player?.number,
    name: ({ player }) => player?.name ?? NOT_CREDITED,
    ...Object.fromEntries(figures),
  });
}

const drives = (report: GameReport): string =>
  csv(report, report.drives, {
    period: ({ period }) => period,
    offense: ({ offense }) => offense,
    offense_name: ({ offense }) => nameIn(report, offense),
    from_yards: ({ fromYards }) => fromYards,
    to_yards: ({ toYards }) => toYards,
    net_yards: ({ netYards }) => netYards,
    plays: ({ plays: count }) => count,
    result: ({ result }) => result,
    first_line: ({ firstLine }) => firstLine,
    last_line: ({ lastLine }) => lastLine,
  });

const calls = (report: GameReport): string =>
  csv(report, report.rulings, {
    line: ({ line }) => line,
    source: ({ source }) => source,
    claimed: ({ claimed }) => claimed,
    outcome: ({ outcome }) => outcome,
    fate: ({ fate }) => fate,
    settled_by: ({ by }) => by,
    bystander: ({ bystander }) => bystander,
    disputed: ({ wasDisputed }) => wasDisputed,
    certainty: ({ camera }) => camera?.certainty,
    rule: ({ camera }) => camera?.rule,
    margin_mm: ({ camera }) => camera?.marginMm,
    uncertainty_mm: ({ camera }) => camera?.uncertaintyMm,
    run: ({ run }) => run,
    cites: ({ cites }) => cites,
  });

export const CSV_OF: Readonly<Record<CsvFile, (report: GameReport) => string>> = {
  "plays.csv": plays,
  "box-score.csv": boxScore,
  "players.csv": players,
  "drives.csv": drives,
  "calls.csv": calls,
};
