import type { ReactNode } from "react";
import type { MissingPlayType } from "../../../rules/core/rulebook.js";
import { COACHES } from "../../../rules/core/seats.js";
import type { TeamFigures as Figures } from "../../../rules/statistics/box-score.js";
import { rounded } from "../../../rules/statistics/sheet.js";
import { ReportPanel, type ReportProps } from "./panel.js";

const forYards = (count: number, yards: number): string => (count === 0 ? "0" : `${count} for ${yards}`);

const ROWS: Readonly<Record<string, (team: Figures) => string | number>> = {
  "First downs": (team) => team.firstDowns,
  "Total yards": (team) => team.totalYards,
  "Yards a play": (team) => (team.scrimmagePlays === 0 ? "–" : rounded(team.totalYards / team.scrimmagePlays)),
  Rushing: (team) => forYards(team.rushes, team.rushingYards),
  "Passes complete": (team) => `${team.completions} of ${team.passes}`,
  "Passing yards": (team) => team.passingYards,
  "Interceptions thrown": (team) => team.interceptionsThrown,
  Sacked: (team) => forYards(team.timesSacked, team.sackYardsLost),
  "Third downs": (team) => `${team.thirdDownsMade} of ${team.thirdDowns}`,
  "Fourth downs": (team) => `${team.fourthDownsMade} of ${team.fourthDowns}`,
  Touchdowns: (team) => team.touchdowns,
  "Field goals": (team) => `${team.fieldGoalsMade} of ${team.fieldGoals}`,
  Tries: (team) => `${team.triesMade} of ${team.tries}`,
  Punts: (team) => team.punts,
  "Kick returns": (team) => team.kickReturns,
  "Punt returns": (team) => forYards(team.puntReturns, team.puntReturnYards),
  Fumbles: (team) => (team.fumbles === 0 ? "0" : `${team.fumbles}, ${team.fumblesLost} lost`),
  Penalties: (team) => forYards(team.penalties, team.penaltyYards),
  "Plays with the ball": (team) => team.playsUsed,
};

/** The rows that count one type of play, which not every rulebook has. */
const TYPE_OF: Readonly<Partial<Record<string, MissingPlayType>>> = {
  Sacked: "sack",
  "Field goals": "field-goal",
  Tries: "try",
  Punts: "punt",
  "Kick returns": "kickoff",
  Penalties: "penalty",
};

/** Few leagues have these, so they are shown only once they have happened. */
const RARE_ROWS = ["Punt returns", "Fumbles"];

export function TeamFiguresTable({ report: { teams, boxScore, lacks = [] } }: ReportProps): ReactNode {
  const rows = Object.entries(ROWS)
    .filter(([label]) => !lacks.some((type) => type === TYPE_OF[label]))
    .filter(
      ([label, cellOf]) => !RARE_ROWS.includes(label) || COACHES.some((coach) => cellOf(boxScore.teams[coach]) !== "0"),
    );
  return (
    <ReportPanel id="box-score" title="Box score">
      <table className="figures">
        <thead>
          <tr>
            <td />
            {COACHES.map((coach) => (
              <th key={coach} data-team={coach}>
                <bdi>{teams[coach]}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, cellOf]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {COACHES.map((coach) => (
                <td key={coach}>{cellOf(boxScore.teams[coach])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ReportPanel>
  );
}
